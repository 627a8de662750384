import type { CheckMethod } from '../../../../shared/api/account-parts';
import type { Input } from '../../../../shared/api/endpoints';
import { matchKey } from '../../../../shared/registration/typed-text';
import type { CallContext, Handlers } from '../../../platform/http/feature';
import { required } from '../../../platform/http/field-refusals';
import { Refusal } from '../../../platform/http/refusal';
import { countAttempt, forgiveAttempt } from '../../../platform/rate-limits';
import { completeSignIn } from '../admit';
import { claimant } from '../credentials';
import { LIMITS } from '../limits';
import { passAuthenticator } from '../proofs/authenticator';
import { checkCode, type CodeUse, sendCode } from '../proofs/codes';
import { rememberPlace } from '../store/places';
import { attemptTicket, type MemberClaim, readTicket, spendTicket } from '../store/tickets';
import type { Member } from '../tables';

const expired = (): Refusal => new Refusal(400, 'extra_check_expired');

async function memberBeingChecked(
  context: CallContext,
  check: (MemberClaim & { methods: CheckMethod[] }) | undefined,
  method: CheckMethod,
): Promise<Member> {
  const member = await claimant(context, check);
  if (!member) throw expired();
  if (!check?.methods.includes(method)) throw new Refusal(403, 'not_available');
  return member;
}

function codeUse({ id, phone, email }: Member, channel: 'sms' | 'email'): CodeUse {
  return { purpose: 'check', channel, to: (channel === 'sms' ? phone : email) ?? '', memberId: id };
}

async function pass(
  context: CallContext,
  member: Member,
  { method, ...answer }: Input<'extraCheck'>,
): Promise<void> {
  if (method === 'authenticator') {
    if (!member.authenticatorSecret) throw expired();
    const code = required(context, 'verificationCode', answer.verificationCode);
    return passAuthenticator(context, member, member.authenticatorSecret, code);
  }
  if (method !== 'payeeName') return (await checkCode(context, codeUse(member, method), answer))(context);
  if (matchKey(required(context, 'payeeName', answer.payeeName)) !== matchKey(member.profile.payeeName ?? ''))
    throw new Refusal(400, 'wrong_name').about('payeeName');
}

export const extraCheckHandlers = {
  async extraCheckCode({ ticket, method }, context) {
    const member = await memberBeingChecked(context, await readTicket(context, 'extraCheck', ticket), method);
    return sendCode(context, codeUse(member, method));
  },

  async extraCheck(input, context) {
    const member = await memberBeingChecked(
      context,
      await attemptTicket(context, 'extraCheck', input.ticket),
      input.method,
    );
    await countAttempt(context, LIMITS.failedChecksPerAccount, member.id);
    await pass(context, member, input);
    await forgiveAttempt(context, LIMITS.failedChecksPerAccount, member.id);
    const check = await spendTicket(context, 'extraCheck', input.ticket);
    if (!check) throw expired();
    if (input.trustDevice ?? true) await rememberPlace(context, member);
    return completeSignIn(context, member, check.terms);
  },
} satisfies Partial<Handlers>;
