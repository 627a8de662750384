import { checkField, type FieldContext } from '../../../shared/registration/check-field';
import type { FieldName } from '../../../shared/registration/fields';
import { readPhone } from '../../../shared/registration/phone';
import type { CallContext } from '../../platform/http/feature';
import { policyOf, refusalFor, required } from '../../platform/http/field-refusals';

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
