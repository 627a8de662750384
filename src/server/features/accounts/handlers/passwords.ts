import { type CallContext, inTransaction } from '@/server/platform/context';
import { hashSecret, secretMatches } from '@/server/platform/credentials/secret-hash';
import type { Handlers } from '@/server/platform/http/feature';
import { required } from '@/server/platform/http/field-refusals';
import { Refusal } from '@/server/platform/http/refusal';
import { visitedOrigin } from '@/server/platform/http/visit';
import { wordingFor } from '@/server/platform/wording';
import type { Input } from '@/shared/api/endpoints';
import { checkCustom } from '@/shared/features/accounts/custom-fields/check-custom';
import { checkNewSecret } from '@/shared/features/accounts/registration/check-registration';
import { matchKey } from '@/shared/forms/typed-text';
import { ticketHolder, replaceCredentials } from '../credentials';
import { withAnswers } from '../custom-answers';
import { fieldContextOf, refuseProblems, validField } from '../form-checks';
import { verifyBotCheck } from '../proofs/bot-check';
import type { Spend } from '../proofs/codes';
import { pretendToSend, sendMessage } from '../proofs/messages';
import { confirmedOwner, isJustProved, mayHavePassword, refuseWeak } from '../proofs/passwords';
import { provePhoneOwner, sendCodeToOwner } from '../proofs/phone-owner';
import { signInWithChanges } from '../sign-in';
import { rememberDeviceAndNetwork } from '../store/known-devices';
import { findByName } from '../store/members';
import { callingSession, openSession } from '../store/sessions';
import { type Changes, issueTicket, readTicket, spendTicket } from '../store/tickets';
import type { Member } from '../tables';

function newPasswordOf(context: CallContext, typed: string): string {
  const password = validField(context, 'password', typed, { as: 'newPassword' });
  refuseWeak(context, password, 'newPassword');
  return password;
}

async function withPassword(context: CallContext, member: Member, password: string): Promise<Changes> {
  if (!mayHavePassword(context, member)) throw new Refusal(403, 'not_available');
  return { passwordHash: await hashSecret(password), passwordSetAtMs: context.nowMs };
}

/** Whoever made an account could not answer for its holder, who does so at the first sign-in. */
function holderAnswers(
  context: CallContext,
  member: Member,
  { termsAccepted, custom }: Pick<Input<'changePassword'>, 'termsAccepted' | 'custom'>,
): Pick<Member, 'termsAcceptedAtMs' | 'customAnswers'> {
  const { values, problems } = checkCustom(context.tenant.customFields, custom);
  refuseProblems(context, {
    ...problems,
    ...(!termsAccepted && { termsAccepted: { key: 'problem.terms' } }),
  });
  return {
    termsAcceptedAtMs: context.nowMs,
    customAnswers: withAnswers(context, member.customAnswers, values),
  };
}

export const passwordHandlers = {
  async changePassword({ oldPassword, newPassword, confirmNewPassword, termsAccepted, custom }, context) {
    const names = ['newPassword', 'confirmNewPassword'] as const;
    refuseProblems(
      context,
      checkNewSecret('password', names, [newPassword, confirmNewPassword], fieldContextOf(context)),
    );
    const password = newPasswordOf(context, newPassword);
    const { session, member } = await callingSession(context);
    if (!session.forcedChange || !isJustProved(context, session))
      await confirmedOwner(context, oldPassword, 'oldPassword');
    if (await secretMatches(member.passwordHash, password))
      throw new Refusal(400, 'same_password').about('newPassword');
    const isGiven = session.forcedChange === 'given';
    const changes = {
      ...(isGiven && holderAnswers(context, member, { termsAccepted, custom })),
      ...(await withPassword(context, member, password)),
    };
    const changed = await inTransaction(context, (tx) => replaceCredentials(tx, member, changes));
    await rememberDeviceAndNetwork(context, changed);
    return openSession(context, changed, { remembered: session.remembered, provedAtMs: context.nowMs });
  },

  async forgotByEmail(input, context) {
    const { tenant, language } = context;
    const name = required(context, 'username', input.username);
    const address = matchKey(required(context, 'email', input.email));
    await verifyBotCheck(context, input);
    const member = await findByName(context, name);
    if (!member?.email || matchKey(member.email) !== address || !mayHavePassword(context, member)) {
      await pretendToSend(context, address, name);
      if (tenant.operations.accounts?.revealUnknownAccounts) throw new Refusal(404, 'account_unknown');
      return {};
    }
    const code = await issueTicket(context, 'resetLink', {
      memberId: member.id,
      epoch: member.epoch,
      email: member.email,
    });
    // After the "#", where no proxy logs it.
    const values = {
      0: tenant.identity.name,
      1: member.account,
      2: `${visitedOrigin(context)}/reset#${code}`,
    };
    const t = wordingFor(tenant, language);
    await sendMessage(context, {
      channel: 'email',
      to: member.email,
      memberId: member.id,
      purpose: 'resetLink',
      subject: t('message.reset.subject', values),
      text: t('message.reset.text', values),
    });
    return {};
  },

  async resetByLink({ code, newPassword }, context) {
    const ticket = await readTicket(context, 'resetLink', code);
    const owner = await ticketHolder(context, ticket);
    const byEmail = ticket?.email !== undefined;
    if (!owner || (byEmail && owner.email !== ticket.email)) throw new Refusal(400, 'link_expired');
    const spend: Spend = async (tx) => {
      if (!(await spendTicket(tx, 'resetLink', code))) throw new Refusal(400, 'link_expired');
    };
    const changes = await withPassword(context, owner, newPasswordOf(context, newPassword));
    return signInWithChanges(context, owner, byEmail ? 'email' : 'password', {
      changes: { ...changes, ...(byEmail && { emailVerified: true }) },
      // The link has to survive a reload while the member looks for their authenticator. The change itself voids it.
      spend: owner.authenticatorSecret ? undefined : spend,
    });
  },

  resetCode: (input, context) => sendCodeToOwner(context, 'reset', input),

  async resetByPhone(input, context) {
    const password = newPasswordOf(context, input.newPassword);
    const { owner, spend } = await provePhoneOwner(context, 'reset', input);
    const changes = { ...(await withPassword(context, owner, password)), phoneVerified: true };
    return signInWithChanges(context, owner, 'sms', { changes, spend });
  },
} satisfies Partial<Handlers>;
