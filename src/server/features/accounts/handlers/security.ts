import { checkNewSecret } from '../../../../shared/registration/check-registration';
import { qrCodeOf } from '../../../platform/credentials/qr-code';
import { hashSecret } from '../../../platform/credentials/secret-hash';
import { type Handlers, inTransaction } from '../../../platform/http/feature';
import { refuseProblems } from '../../../platform/http/field-refusals';
import { Refusal } from '../../../platform/http/refusal';
import { claimant } from '../credentials';
import { fieldContextOf, validField } from '../form-checks';
import { newAuthenticator, passAuthenticator } from '../proofs/authenticator';
import { checkCode, type CodeUse, sendCode } from '../proofs/codes';
import { confirmedOwner, confirmSecret, mayHavePassword } from '../proofs/passwords';
import { callingMember, describeMember, updateMember } from '../store/members';
import { callingSession } from '../store/sessions';
import { attemptTicket, issueTicket, spendTicket } from '../store/tickets';

function contactCode(channel: CodeUse['channel'], to: string, memberId: string | undefined): CodeUse {
  return { purpose: 'contact', channel, to, memberId };
}

export const securityHandlers = {
  async security(_input, context) {
    const member = await callingMember(context);
    const phone = member.phone ?? member.claimedPhone;
    return {
      hasPassword: member.passwordHash !== null,
      mayHavePassword: mayHavePassword(context, member),
      hasPaymentPassword: member.paymentPasswordHash !== null,
      hasAuthenticator: member.authenticatorSecret !== null,
      phone: phone ? { address: phone, verified: member.phoneVerified } : undefined,
      email: member.email ? { address: member.email, verified: member.emailVerified } : undefined,
    };
  },

  async setPaymentPassword(
    { password, oldPaymentPassword: typed, paymentPassword, confirmPaymentPassword },
    context,
  ) {
    const names = ['paymentPassword', 'confirmPaymentPassword'] as const;
    refuseProblems(
      context,
      checkNewSecret(
        'paymentPassword',
        names,
        [paymentPassword, confirmPaymentPassword],
        fieldContextOf(context),
      ),
    );
    const member = await confirmedOwner(context, password);
    const stored = member.paymentPasswordHash;
    if (stored)
      await confirmSecret(context, member, {
        stored,
        typed,
        field: 'oldPaymentPassword',
        ifWrong: 'wrong_payment_password',
      });
    await updateMember(context, member, { paymentPasswordHash: await hashSecret(paymentPassword) });
    return {};
  },

  phoneCode: (input, context) =>
    sendCode(
      context,
      contactCode(
        'sms',
        validField(context, 'mobileNum', input.mobileNum, { countryDialingCode: input.countryDialingCode }),
        context.caller?.memberId,
      ),
    ),

  async verifyPhone(input, context) {
    const phone = validField(context, 'mobileNum', input.mobileNum, {
      countryDialingCode: input.countryDialingCode,
    });
    const member = await confirmedOwner(context, input.password);
    const spend = await checkCode(context, contactCode('sms', phone, member.id), input);
    // A mobile account is named by its number, and the old one must be free for its next holder.
    const renamed = member.origin === 'mobile' && { account: phone, accountKey: phone };
    return inTransaction(context, async (tx) => {
      await spend(tx);
      const { session } = await callingSession(tx);
      return describeMember(
        await updateMember(tx, member, { phone, phoneVerified: true, claimedPhone: null, ...renamed }),
        session,
      );
    });
  },

  emailCode: ({ email }, context) =>
    sendCode(context, contactCode('email', validField(context, 'email', email), context.caller?.memberId)),

  async verifyEmail(input, context) {
    const email = validField(context, 'email', input.email);
    const member = await confirmedOwner(context, input.password);
    const spend = await checkCode(context, contactCode('email', email, member.id), input);
    await spend(context);
    const { session } = await callingSession(context);
    return describeMember(await updateMember(context, member, { email, emailVerified: true }), session);
  },

  async startAuthenticator({ password }, context) {
    const { id: memberId, epoch, account } = await confirmedOwner(context, password);
    const { secret, uri } = newAuthenticator(context.tenant.identity.name, account);
    const ticket = await issueTicket(context, 'authenticator', { memberId, epoch, secret });
    return { ticket, secret, uri, qrCode: qrCodeOf(uri) };
  },

  async confirmAuthenticator({ ticket, verificationCode }, context) {
    const pending = await attemptTicket(context, 'authenticator', ticket);
    const member = await claimant(context, pending);
    if (!pending || !member || member.id !== context.caller?.memberId)
      throw new Refusal(400, 'setup_expired');
    await passAuthenticator(context, member, pending.secret, verificationCode);
    await spendTicket(context, 'authenticator', ticket);
    await updateMember(context, member, { authenticatorSecret: pending.secret });
    return {};
  },

  async removeAuthenticator({ password }, context) {
    await updateMember(context, await confirmedOwner(context, password), {
      authenticatorSecret: null,
      authenticatorStep: 0,
    });
    return {};
  },
} satisfies Partial<Handlers>;
