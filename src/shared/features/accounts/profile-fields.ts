import type { FieldName, RegisterRules } from './registration/fields';

/** They say who the member is, so once given they cannot be edited. */
export const LOCKED_FIELDS = ['fullname', 'payeeName', 'birthday', 'idNumber'] as const;

export const PROFILE_FIELDS = [
  'nickname',
  ...LOCKED_FIELDS,
  'nationality',
  'address',
  'postcode',
  'occupation',
  'sourceOfIncome',
  'qqNum',
  'line',
  'whatsapp',
  'facebook',
  'wechat',
  'zalo',
  'telegram',
] as const satisfies readonly FieldName[];

export type ProfileField = (typeof PROFILE_FIELDS)[number];

export type Profile = Partial<Record<ProfileField, string>>;

/** The nickname, the fields that the brand asks for, and any that the member gave when it still did. */
export function profileFieldsOf(rules: RegisterRules, profile: Profile): ProfileField[] {
  return PROFILE_FIELDS.filter((name) => name === 'nickname' || rules[name].enabled || profile[name]);
}

export function isLocked(name: ProfileField, profile: Profile): boolean {
  return Boolean(profile[name]) && LOCKED_FIELDS.some((locked) => locked === name);
}
