import { type CallContext, inTransaction } from '@/server/platform/context';
import type { Handlers } from '@/server/platform/http/feature';
import { required } from '@/server/platform/http/field-refusals';
import { Refusal } from '@/server/platform/http/refusal';
import { limitGuesses } from '@/server/platform/rate-limits';
import type { Input } from '@/shared/api/endpoints';
import type { CheckMethod } from '@/shared/features/accounts/endpoints/parts';
import { matchKey } from '@/shared/forms/typed-text';
import { ticketHolder, replaceCredentials } from '../credentials';
import { LIMITS } from '../limits';
import { verifyAuthenticator } from '../proofs/authenticator';
import { checkCode, type CodeUse, sendCode } from '../proofs/codes';
import { completeSignIn } from '../sign-in';
import { recognisedKinds, rememberDeviceAndNetwork, USUAL_KINDS } from '../store/known-devices';
import { attemptTicket, type MemberClaim, readTicket, spendTicket } from '../store/tickets';
import type { Member } from '../tables';

const expired = (): Refusal => new Refusal(400, 'extra_check_expired');

async function memberBeingChecked(
  context: CallContext,
  check: (MemberClaim & { methods: CheckMethod[] }) | undefined,
  method: CheckMethod,
): Promise<Member> {
  const member = await ticketHolder(context, check);
  // An authenticator that was added or removed since changes what has to be asked.
  if (!member || !check || check.methods.includes('authenticator') !== Boolean(member.authenticatorSecret))
    throw expired();
  if (!check.methods.includes(method)) throw new Refusal(403, 'not_available');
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
  if (method === 'authenticator') return verifyAuthenticator(context, member, answer.verificationCode);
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
    // A code that was sent counts its own tries, and the check has to outlast it for another to be asked for.
    const isSent = input.method === 'sms' || input.method === 'email';
    const member = await memberBeingChecked(
      context,
      await (isSent ? readTicket : attemptTicket)(context, 'extraCheck', input.ticket),
      input.method,
    );
    await limitGuesses(context, [[LIMITS.failedChecksPerAccount, member.id]], () =>
      pass(context, member, input),
    );
    const [admitted, terms] = await inTransaction(context, async (tx) => {
      const check = await spendTicket(tx, 'extraCheck', input.ticket);
      if (!check) throw expired();
      return [
        check.changes ? await replaceCredentials(tx, member, check.changes) : member,
        check.terms,
      ] as const;
    });
    const trust = input.method === 'authenticator' ? (['trusted'] as const) : [];
    const kinds = (input.trustDevice ?? true) ? [...USUAL_KINDS, ...trust] : [];
    await rememberDeviceAndNetwork(context, admitted, [
      ...(await recognisedKinds(context, admitted)),
      ...kinds,
    ]);
    return completeSignIn(context, admitted, terms);
  },
} satisfies Partial<Handlers>;
