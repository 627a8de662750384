import type { TenantConfig } from '@/shared/definitions/config';
import { recordOf } from '@/shared/schema-parts';
import type { DUTIES } from '@/shared/tenant/schemas/jurisdiction';
import { DEFAULT_RULES, FIELD_NAMES, type FieldName, type RegisterRules } from './registration/fields';
import type { RegisterFile } from './schemas';

const FIELDS_BY_DUTY: Partial<Record<(typeof DUTIES)[number], FieldName[]>> = {
  verifiedIdentityBeforePlay: ['fullname', 'birthday'],
  cpf: ['idNumber', 'birthday'],
  limitsAtRegistration: ['lossLimit', 'timeLimit'],
};

const MATCHED_FIELDS = ['email', 'mobileNum', 'idNumber'] as const;

/** Whether every way of registering asks for a detail by which exclusions and limits can recognise the person. */
function collectsIdentifier({ files, operations, flags }: TenantConfig, demanded: FieldName[]): boolean {
  const rules = rulesOf(files['register.json'], demanded);
  if (MATCHED_FIELDS.some((name) => rules[name].required)) return true;
  const hasOtherWay = flags.USERNAMEREG3 || flags.ONECLICKREG3 || operations.google || operations.facebook;
  return Boolean(flags.MOBILENUMREG3) && !hasOtherWay;
}

/** The fields that a brand must ask for, whatever its register.json says. */
export function fieldsDemanded(config: TenantConfig): FieldName[] {
  const { identity, providers, profile } = config;
  const duties = profile?.requires ?? [];
  const demanded = duties.flatMap((duty) => FIELDS_BY_DUTY[duty] ?? []);
  // The sandbox's exclusion register matches by e-mail address, so it needs no postcode.
  if (duties.includes('postcode') && (identity.live || providers.exclusionRegister?.sandbox === false))
    demanded.push('postcode');
  if (!identity.live) return demanded;
  return [...demanded, 'birthday', ...(collectsIdentifier(config, demanded) ? [] : ['email' as const])];
}

const REQUIRED_WHEN_SHOWN: readonly FieldName[] = ['username', 'password', 'paymentPassword', 'captcha'];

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

export function resolveRegisterRules(config: TenantConfig): RegisterRules {
  const offered = config.profile?.requires?.includes('postcode') && { postcode: {} };
  return rulesOf({ ...offered, ...config.files['register.json'] }, fieldsDemanded(config));
}
