import { getCountries } from 'libphonenumber-js/mobile';
import {
  screenRegistration,
  setFirstLimits,
  updateProtectionRecord,
} from '@/server/features/protection/public';
import { type CallContext, inTransaction } from '@/server/platform/context';
import { hashSecret } from '@/server/platform/credentials/secret-hash';
import type { Handlers } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { countAttempt, networkOf } from '@/server/platform/rate-limits';
import type { Input } from '@/shared/api/endpoints';
import type { SignedIn } from '@/shared/features/accounts/endpoints/parts';
import type { RegistrationMethod } from '@/shared/features/accounts/gates';
import { PROFILE_FIELDS } from '@/shared/features/accounts/profile-fields';
import { checkRegistration } from '@/shared/features/accounts/registration/check-registration';
import { diallingCodeOf } from '@/shared/features/accounts/registration/phone';
import { MEMBER_TYPE } from '@/shared/member-types';
import { recordOf } from '@/shared/records';
import { withAnswers } from '../custom-answers';
import { ensureDemoAccounts } from '../demo-accounts';
import { policyOf, refuseProblems, validField } from '../form-checks';
import { readInvitations, requireInviter } from '../invitations';
import { LIMITS } from '../limits';
import { verifyBotCheck } from '../proofs/bot-check';
import { verifyCaptcha } from '../proofs/captcha';
import { checkCode, sendCode } from '../proofs/codes';
import { refuseWeak } from '../proofs/passwords';
import { rememberDeviceAndNetwork } from '../store/known-devices';
import { createMember, findMember, readableCode, readablePassword } from '../store/members';
import { openSession } from '../store/sessions';
import { spendTicket } from '../store/tickets';
import { type Member, socialIdentities } from '../tables';

interface Extras {
  generatedPassword?: string;
  /** Runs in the transaction that makes the account. */
  alongside?: (context: CallContext, member: Member) => Promise<void>;
}

async function register(
  method: RegistrationMethod,
  input: Input<'register'>,
  context: CallContext,
  { generatedPassword, alongside }: Extras = {},
): Promise<SignedIn> {
  const { values, custom, problems } = checkRegistration(method, input, policyOf(context), context.nowMs);
  const { username, mobileNum, email, captcha, paymentPassword, password = generatedPassword } = values;
  refuseProblems(context, problems);
  if (password) refuseWeak(context, password, 'password');
  await verifyBotCheck(context, input);
  await countAttempt(context, LIMITS.registrationsPerNetwork, networkOf(context.ip));
  if (captcha) await verifyCaptcha(context, captcha);
  await ensureDemoAccounts(context, username);
  const invitations = await readInvitations(context, input, values);
  const spendCode =
    mobileNum && context.tenant.flags.REGMOBVERF3
      ? await checkCode(context, { purpose: 'register', channel: 'sms', to: mobileNum }, input)
      : undefined;
  const profile = recordOf(PROFILE_FIELDS, (name) => values[name]);
  const noteVetted = await screenRegistration(context, { email, phone: mobileNum, profile });
  const [passwordHash, paymentPasswordHash] = await Promise.all(
    [password, paymentPassword].map(async (secret) => secret && hashSecret(secret)),
  );

  return inTransaction(context, async (tx) => {
    await spendCode?.(tx);
    const member = await createMember(tx, {
      ...invitations,
      type: MEMBER_TYPE.member,
      origin: method,
      account: (method === 'mobile' ? mobileNum : username) ?? `p${readableCode(9)}`,
      passwordHash,
      paymentPasswordHash,
      ...(method === 'mobile' || spendCode
        ? { phone: mobileNum, phoneVerified: Boolean(spendCode) }
        : { claimedPhone: mobileNum }),
      email,
      profile,
      customAnswers: withAnswers(context, [], custom),
      termsAcceptedAtMs: context.nowMs,
    });
    await noteVetted(tx, member.id);
    if (input.marketing !== undefined)
      await updateProtectionRecord(tx, member.id, { marketing: input.marketing });
    await setFirstLimits(tx, member.id, values);
    await alongside?.(tx, member);
    await rememberDeviceAndNetwork(tx, member);
    return openSession(tx, member, { provedAtMs: context.nowMs });
  });
}

export const registrationHandlers = {
  register: (input, context) => register('username', input, context),
  registerMobile: (input, context) => register('mobile', input, context),

  async registerOneClick(input, context) {
    const password = readablePassword();
    const alongside: Extras['alongside'] = (tx, member) => rememberDeviceAndNetwork(tx, member, ['oneClick']);
    return {
      ...(await register('oneClick', input, context, { generatedPassword: password, alongside })),
      password,
    };
  },

  registerSocial: (input, context) =>
    register('social', input, context, {
      async alongside(tx, { tenantId, id: memberId }) {
        const identity = await spendTicket(tx, 'socialSignUp', input.ticket);
        const linked = identity
          ? await tx.db
              .insert(socialIdentities)
              .values({ tenantId, memberId, ...identity })
              .onConflictDoNothing()
              .returning()
          : [];
        if (linked.length === 0) throw new Refusal(400, 'social_failed');
      },
    }),

  async registerCode({ mobileNo, countryDialingCode, ...input }, context) {
    const to = validField(context, 'mobileNum', mobileNo, { countryDialingCode });
    await verifyBotCheck(context, input);
    await countAttempt(context, LIMITS.lookUpsPerNetwork, networkOf(context.ip));
    if (await findMember(context, 'phone', to)) throw new Refusal(409, 'mobile_taken').about('mobileNum');
    return sendCode(context, { purpose: 'register', channel: 'sms', to });
  },

  async checkAffiliate({ code }, context) {
    await countAttempt(context, LIMITS.lookUpsPerNetwork, networkOf(context.ip));
    await requireInviter(context, 'affiliateCode', code);
    return {};
  },

  countries(_input, { language }) {
    const [names, collator] = [
      new Intl.DisplayNames(language, { type: 'region' }),
      new Intl.Collator(language),
    ];
    return getCountries()
      .map((code) => ({
        countryCode: code,
        countryDialingCode: diallingCodeOf(code),
        name: names.of(code) ?? code,
      }))
      .sort((a, b) => collator.compare(a.name, b.name));
  },
} satisfies Partial<Handlers>;
