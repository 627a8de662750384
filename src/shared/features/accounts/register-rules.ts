import type { TenantConfig } from '@/shared/definitions/config';
import { recordOf } from '@/shared/records';
import type { DUTIES } from '@/shared/tenant/schemas/jurisdiction';
import { DEFAULT_RULES, FIELD_NAMES, type FieldName, type RegisterRules } from './registration/fields';
import type { RegisterFile } from './schemas';

const FIELDS_BY_DUTY: Partial<Record<(typeof DUTIES)[number], FieldName[]>> = {
  verifiedIdentityBeforePlay: ['fullname', 'birthday'],
  cpf: ['idNumber', 'birthday'],
  limitsAtRegistration: ['lossLimit', 'timeLimit'],
};

const MATCHED_FIELDS = ['email', 'mobileNum', 'idNumber'] as const;

/** What decides a brand's registration form, besides its site files. */
export interface RegisterBasis {
  duties: readonly (typeof DUTIES)[number][];
  live: boolean;
  hasRealExclusionRegister: boolean;
  hasSocialSignIn: boolean;
}

type Flags = TenantConfig['flags'];
type BasisSource = Pick<TenantConfig, 'identity' | 'providers' | 'operations'>;

export function registerBasisOf(
  { identity, providers, operations }: BasisSource,
  duties: RegisterBasis['duties'] = [],
): RegisterBasis {
  return {
    duties,
    live: Boolean(identity.live),
    hasRealExclusionRegister: providers.exclusionRegister?.sandbox === false,
    hasSocialSignIn: Boolean(operations.google ?? operations.facebook),
  };
}

/** Whether every way of registering asks for a detail by which exclusions and limits can recognise the person. */
function collectsIdentifier(basis: RegisterBasis, rules: RegisterRules, flags: Flags): boolean {
  if (MATCHED_FIELDS.some((name) => rules[name].required)) return true;
  const hasOtherWay = flags.USERNAMEREG3 || flags.ONECLICKREG3 || basis.hasSocialSignIn;
  return Boolean(flags.MOBILENUMREG3) && !hasOtherWay;
}

export function fieldsOfJurisdiction({ duties, live, hasRealExclusionRegister }: RegisterBasis): FieldName[] {
  const demanded = duties.flatMap((duty) => FIELDS_BY_DUTY[duty] ?? []);
  // The sandbox's exclusion register matches by e-mail address, so it needs no postcode.
  return duties.includes('postcode') && (live || hasRealExclusionRegister)
    ? [...demanded, 'postcode']
    : demanded;
}

/** The fields that a brand must ask for, whatever its register.json says. */
export function fieldsDemandedBy(
  basis: RegisterBasis,
  file: RegisterFile | undefined,
  flags: Flags,
): FieldName[] {
  const demanded = fieldsOfJurisdiction(basis);
  if (!basis.live) return demanded;
  const isKnown = collectsIdentifier(basis, rulesOf(file, demanded), flags);
  return [...demanded, 'birthday', ...(isKnown ? [] : ['email' as const])];
}

export function fieldsDemanded(config: TenantConfig): FieldName[] {
  const basis = registerBasisOf(config, config.profile?.requires);
  return fieldsDemandedBy(basis, config.files['register.json'], config.flags);
}

export const REQUIRED_WHEN_SHOWN: readonly FieldName[] = [
  'username',
  'password',
  'paymentPassword',
  'captcha',
];

function rulesOf(file: RegisterFile = {}, demanded: readonly FieldName[] = []): RegisterRules {
  return recordOf(FIELD_NAMES, (name) => {
    const [defaults, given] = [DEFAULT_RULES[name], file[name]];
    const rule = { ...defaults, ...(given && { enabled: true }), ...given };
    const isDemanded = demanded.includes(name);
    return {
      ...rule,
      enabled: isDemanded || rule.enabled,
      required: isDemanded || (rule.enabled && (rule.required || REQUIRED_WHEN_SHOWN.includes(name))),
      // If only one bound is given, the other's default is widened so that they do not conflict.
      minLength: given?.minLength ?? Math.min(defaults.minLength, rule.maxLength),
      maxLength: given?.maxLength ?? Math.max(defaults.maxLength, rule.minLength),
    };
  });
}

export function registerRulesOf(
  basis: RegisterBasis,
  file: RegisterFile | undefined,
  flags: Flags,
): RegisterRules {
  const offered = basis.duties.includes('postcode') && { postcode: {} };
  return rulesOf({ ...offered, ...file }, fieldsDemandedBy(basis, file, flags));
}

export function resolveRegisterRules(config: TenantConfig): RegisterRules {
  const basis = registerBasisOf(config, config.profile?.requires);
  return registerRulesOf(basis, config.files['register.json'], config.flags);
}
