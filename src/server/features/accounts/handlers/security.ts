import { inTransaction } from '@/server/platform/context';
import { hashSecret } from '@/server/platform/credentials/secret-hash';
import type { Handlers } from '@/server/platform/http/feature';
import { checkNewSecret } from '@/shared/features/accounts/registration/check-registration';
import { fieldContextOf, refuseProblems, validField } from '../form-checks';
import { checkCode, type CodeUse, sendCode } from '../proofs/codes';
import { confirmedOwner, confirmSecret, mayHavePassword } from '../proofs/passwords';
import { callingMember, describeMember, updateMember } from '../store/members';
import { callingSession } from '../store/sessions';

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
      recoveryCodesLeft: member.recoveryCodeHashes.length,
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
} satisfies Partial<Handlers>;
