import {
  DEFAULT_RULES,
  FIELD_NAMES,
  type FieldName,
  type RegisterRules,
} from '../../../shared/registration/fields';
import { recordOf } from '../../../shared/schema-parts';
import { flagValues, resolveFlags } from '../../../shared/tenant/resolve-flags';
import type { DUTIES } from '../../../shared/tenant/schemas/jurisdiction';
import type { RegisterFile } from '../../../shared/tenant/schemas/register';
import { flagSourcesOf, profileOf, type TenantSource } from './tenant-source';

const FIELDS_BY_DUTY: Partial<Record<(typeof DUTIES)[number], FieldName[]>> = {
  verifiedIdentityBeforePlay: ['fullname', 'birthday'],
  cpf: ['idNumber', 'birthday'],
  limitsAtRegistration: ['lossLimit', 'timeLimit'],
};

const MATCHED_FIELDS = ['email', 'mobileNum', 'idNumber'] as const;

/** Whether every way of registering gives something that an exclusion or a limit can know the person again by. */
function collectsMatch(source: TenantSource, demanded: FieldName[]): boolean {
  const { 'register.json': file, 'operations.json': operations } = source.files;
  const rules = rulesOf(file, demanded);
  if (MATCHED_FIELDS.some((name) => rules[name].required)) return true;
  const { listed, forced } = flagSourcesOf(source);
  const flags = flagValues(resolveFlags(listed, forced));
  const hasOtherWay = flags.USERNAMEREG3 || flags.ONECLICKREG3 || operations?.google || operations?.facebook;
  return Boolean(flags.MOBILENUMREG3) && !hasOtherWay;
}

/** The fields that a brand must ask for, whatever its register.json says. */
export function fieldsDemanded(source: TenantSource): FieldName[] {
  const { 'tenant.json': identity, 'operations.json': operations } = source.files;
  const duties = profileOf(source)?.requires ?? [];
  const demanded = duties.flatMap((duty) => FIELDS_BY_DUTY[duty] ?? []);
  // The sandbox's register goes by the e-mail address alone.
  if (duties.includes('postcode') && (identity?.live || operations?.exclusionRegister?.provider === 'http'))
    demanded.push('postcode');
  if (!identity?.live) return demanded;
  return [...demanded, 'birthday', ...(collectsMatch(source, demanded) ? [] : ['email' as const])];
}

const REQUIRED_WHEN_SHOWN: readonly FieldName[] = ['username', 'password', 'paymentPassword', 'captcha'];

function rulesOf(file: RegisterFile = {}, demanded: readonly FieldName[] = []): RegisterRules {
  return recordOf(FIELD_NAMES, (name) => {
    const [usual, given] = [DEFAULT_RULES[name], file[name]];
    const rule = { ...usual, ...(given && { enabled: true }), ...given };
    const isDemanded = demanded.includes(name);
    return {
      ...rule,
      enabled: isDemanded || rule.enabled,
      required: isDemanded || (rule.enabled && (rule.required || REQUIRED_WHEN_SHOWN.includes(name))),
      // One bound that is given moves the default of the other out of its way.
      minLength: given?.minLength ?? Math.min(usual.minLength, rule.maxLength),
      maxLength: given?.maxLength ?? Math.max(usual.maxLength, rule.minLength),
    };
  });
}

export function resolveRegisterRules(source: TenantSource): RegisterRules {
  const offered = profileOf(source)?.requires?.includes('postcode') && { postcode: {} };
  return rulesOf({ ...offered, ...source.files['register.json'] }, fieldsDemanded(source));
}
