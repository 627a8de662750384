import type { CallContext } from '@/server/platform/context';
import { Refusal } from '@/server/platform/http/refusal';
import { countAttempt, limitGuesses, networkOf } from '@/server/platform/rate-limits';
import type { Input } from '@/shared/api/endpoints';
import type { CodeSent, PhoneProof } from '@/shared/features/accounts/endpoints/parts';
import { existingPhone } from '../form-checks';
import { LIMITS } from '../limits';
import { findMember } from '../store/members';
import type { Member } from '../tables';
import { verifyBotCheck } from './bot-check';
import { checkCode, sendCode, type Spend } from './codes';

type Purpose = 'login' | 'reset';

const unknownNumber = (): Refusal => new Refusal(404, 'mobile_unknown').about('mobileNum');

export async function sendCodeToOwner(
  context: CallContext,
  purpose: Purpose,
  input: Input<'loginCode'>,
): Promise<CodeSent> {
  const to = existingPhone(context, input);
  await verifyBotCheck(context, input);
  await countAttempt(context, LIMITS.lookUpsPerNetwork, networkOf(context.ip));
  const owner = await findMember(context, 'phone', to);
  if (!owner && context.tenant.operations.accounts?.revealUnknownAccounts) throw unknownNumber();
  return sendCode(context, { purpose, channel: 'sms', to }, owner !== undefined);
}

/** The member whose number the visitor has shown that they hold. */
export async function provePhoneOwner(
  context: CallContext,
  purpose: Purpose,
  input: PhoneProof & { mobileNum?: string; countryDialingCode?: string },
): Promise<{ owner: Member; spend: Spend }> {
  const to = existingPhone(context, input);
  const spend = await limitGuesses(context, [[LIMITS.failedLoginsPerNetwork, networkOf(context.ip)]], () =>
    checkCode(context, { purpose, channel: 'sms', to }, input),
  );
  const owner = await findMember(context, 'phone', to);
  // Only the number's holder gets this far, so there is nothing left to hide.
  if (!owner) throw unknownNumber();
  return { owner, spend };
}
