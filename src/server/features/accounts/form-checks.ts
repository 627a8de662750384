import { textOf } from '@/server/platform/content/reader';
import type { CallContext } from '@/server/platform/context';
import { refusalFor, required } from '@/server/platform/http/field-refusals';
import { wordingFor } from '@/server/platform/wording';
import { customName, isCustomName } from '@/shared/features/accounts/custom-fields/custom-field';
import {
  type AccountPolicy,
  checkField,
  type FieldContext,
  isCpf,
} from '@/shared/features/accounts/registration/check-field';
import type { FieldName } from '@/shared/features/accounts/registration/fields';
import { readPhone } from '@/shared/features/accounts/registration/phone';
import type { Problems } from '@/shared/forms/problem';
import { recordOf } from '@/shared/records';

export function policyOf({ tenant }: CallContext): AccountPolicy {
  return { ...tenant, timeZone: tenant.identity.timeZone };
}

export function refuseProblems(context: CallContext, problems: Problems): void {
  if (Object.keys(problems).length === 0) return;
  const { tenant, language } = context;
  throw refusalFor(context, problems, {
    ...(isCpf('idNumber', policyOf(context)) && { idNumber: wordingFor(tenant, language)('field.cpf') }),
    ...recordOf(Object.keys(problems).filter(isCustomName), (name) => name),
    ...Object.fromEntries(
      tenant.customFields.map(({ id, label }) => [customName(id), textOf(label, context)]),
    ),
  });
}

export function fieldContextOf(context: CallContext, countryDialingCode?: string): FieldContext {
  return { policy: policyOf(context), nowMs: context.nowMs, countryDialingCode };
}

/** A new value, checked by the brand's rule for that field. `as` is its name in the request, if that differs. */
export function validField(
  context: CallContext,
  name: FieldName,
  typed: string | undefined,
  { as = name, countryDialingCode }: { as?: string; countryDialingCode?: string } = {},
): string {
  const result = checkField(name, typed ?? '', fieldContextOf(context, countryDialingCode));
  if (typeof result !== 'string') throw refusalFor(context, { [as]: result });
  return required(context, as, result);
}

/** A number that may already have an account, so today's rule for new numbers does not apply to it. */
export function existingPhone(
  context: CallContext,
  input: { mobileNum?: string; countryDialingCode?: string },
): string {
  const typed = required(context, 'mobileNum', input.mobileNum);
  const phone = readPhone(typed, input.countryDialingCode, context.tenant.phoneCountry);
  if (!phone) throw refusalFor(context, { mobileNum: { key: 'problem.invalidMobile' } });
  return phone.number;
}
