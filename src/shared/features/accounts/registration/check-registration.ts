import { type Problems, REQUIRED } from '@/shared/forms/problem';
import { cleanPassword } from '@/shared/forms/typed-text';
import { checkCustom, type CheckedCustom } from '../custom-fields/check-custom';
import type { CustomInput } from '../custom-fields/custom-field';
import type { RegistrationMethod } from '../gates';
import { type AccountPolicy, checkField, type FieldContext } from './check-field';
import { FIELD_NAMES, type FieldName } from './fields';

export type RegistrationInput = Partial<
  Record<FieldName | 'confirmPassword' | 'countryDialingCode', string>
> & { termsAccepted?: boolean; custom?: CustomInput };

export interface AskedField {
  name: FieldName;
  required: boolean;
}

/** One-click and social sign-up ask only for required fields. */
function isQuick(method: RegistrationMethod): boolean {
  return method === 'oneClick' || method === 'social';
}

export function askedCustomFields<Field extends { required: boolean }>(
  method: RegistrationMethod,
  fields: readonly Field[],
): Field[] {
  return fields.filter(({ required }) => required || !isQuick(method));
}

/** The built-in fields of one registration method, in order. */
export function askedFields(method: RegistrationMethod, { register, flags }: AccountPolicy): AskedField[] {
  const fixed: Partial<Record<FieldName, boolean>> = {
    username: method === 'username',
    password: method === 'username' || (method === 'mobile' && Boolean(flags.MOBILENUMPASSREG3)),
    captcha: register.captcha.enabled && Boolean(flags.CAPTCHA3),
    ...(method === 'mobile' && { mobileNum: true }),
  };
  return FIELD_NAMES.flatMap((name) => {
    const { enabled, required } = register[name];
    return (fixed[name] ?? (isQuick(method) ? required : enabled))
      ? { name, required: fixed[name] ?? required }
      : [];
  });
}

/** Where marketing is opt-in, the form has a box for it, unticked. */
export function asksForMarketing({ jurisdiction }: Pick<AccountPolicy, 'jurisdiction'>): boolean {
  return jurisdiction?.requires.includes('marketingOptIn') ?? false;
}

/** Checks a new secret against its rule and its confirmation. `names` are the two fields that hold them. */
export function checkNewSecret(
  rule: 'password' | 'paymentPassword',
  [name, confirmName]: readonly [string, string],
  [secret = '', confirmation = '']: readonly (string | undefined)[],
  context: FieldContext,
): Problems {
  const result = checkField(rule, secret, context);
  if (typeof result !== 'string' || result === '') return { [name]: result || REQUIRED };
  if (result === cleanPassword(confirmation)) return {};
  return { [confirmName]: confirmation.trim() ? { key: 'problem.mismatch' } : REQUIRED };
}

/** `values` holds only fields that were asked for and filled in. */
export function checkRegistration(
  method: RegistrationMethod,
  input: RegistrationInput,
  policy: AccountPolicy,
  nowMs: number,
): { values: Partial<Record<FieldName, string>>; custom: CheckedCustom['values']; problems: Problems } {
  const context = { policy, nowMs, countryDialingCode: input.countryDialingCode };
  const values: Partial<Record<FieldName, string>> = {};
  const problems: Problems = {};
  for (const { name, required } of askedFields(method, policy)) {
    const result = checkField(name, input[name] ?? '', context);
    if (typeof result !== 'string') problems[name] = result;
    else if (result) values[name] = result;
    else if (required) problems[name] = REQUIRED;
    if (name === 'password') {
      const pair = [input.password, input.confirmPassword];
      Object.assign(problems, checkNewSecret(name, [name, 'confirmPassword'], pair, context));
    }
  }
  const custom = checkCustom(policy.customFields, input.custom);
  Object.assign(problems, custom.problems);
  if (!input.termsAccepted) problems.termsAccepted = { key: 'problem.terms' };
  return { values, custom: custom.values, problems };
}
