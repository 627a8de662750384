import { requireFields, type FormValues } from '@/client/runtime/forms/draft';
import {
  type AccountPolicy,
  checkField,
  type FieldContext,
} from '@/shared/features/accounts/registration/check-field';
import { checkNewSecret } from '@/shared/features/accounts/registration/check-registration';
import type { FieldName } from '@/shared/features/accounts/registration/fields';
import { readPhone } from '@/shared/features/accounts/registration/phone';
import type { Problems } from '@/shared/forms/problem';

function contextOf(policy: AccountPolicy, { countryDialingCode }: FormValues): FieldContext {
  return { policy, nowMs: Date.now(), countryDialingCode };
}

/** Checks a required new value by the brand's rule. `name` is its field, if that is not named after the rule. */
export function byRule(
  values: FormValues,
  policy: AccountPolicy,
  rule: FieldName,
  name: string = rule,
): Problems {
  const result = checkField(rule, values[name] ?? '', contextOf(policy, values));
  return typeof result === 'string' ? requireFields({ [name]: result }, name) : { [name]: result };
}

/** As `byRule`, for a secret that is typed twice, in the two fields named. */
export function typedTwice(
  values: FormValues,
  policy: AccountPolicy,
  rule: 'password' | 'paymentPassword',
  names: [string, string],
): Problems {
  return checkNewSecret(
    rule,
    names,
    names.map((name) => values[name]),
    contextOf(policy, values),
  );
}

export function phoneOf({ mobileNum = '', countryDialingCode }: FormValues): {
  mobileNum: string;
  countryDialingCode?: string;
} {
  return { mobileNum, countryDialingCode };
}

export function e164Of({ mobileNum = '', countryDialingCode }: FormValues, policy: AccountPolicy): string {
  return readPhone(mobileNum, countryDialingCode, policy.phoneCountry)?.number ?? '';
}

/** For a number that may already have an account, so that today's rule for new ones does not apply. */
export function anyPhone(values: FormValues, policy: AccountPolicy): Problems {
  return e164Of(values, policy)
    ? {}
    : { mobileNum: { key: 'problem.invalidMobile' }, ...requireFields(values, 'mobileNum') };
}
