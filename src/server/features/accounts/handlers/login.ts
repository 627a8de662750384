import type { CallContext } from '@/server/platform/context';
import { secretMatches } from '@/server/platform/credentials/secret-hash';
import { enforceGate } from '@/server/platform/http/dispatch';
import type { Handlers } from '@/server/platform/http/feature';
import { required } from '@/server/platform/http/field-refusals';
import { Refusal } from '@/server/platform/http/refusal';
import {
  incrementCounter,
  countAttempt,
  limitGuesses,
  networkOf,
  readCount,
} from '@/server/platform/rate-limits';
import { providerFor } from '@/server/providers/brand-providers';
import type { Input } from '@/shared/api/endpoints';
import type { CodeSent, SignedIn } from '@/shared/features/accounts/endpoints/parts';
import { LOGIN_GATES } from '@/shared/features/accounts/gates';
import { matchKey } from '@/shared/forms/typed-text';
import { audienceOf } from '@/shared/member-types';
import { TRIAL_GATE } from '@/shared/tenant/gate';
import { forgetFailedLogins } from '../credentials';
import { ensureDemoAccounts } from '../demo-accounts';
import { existingPhone } from '../form-checks';
import { LIMITS } from '../limits';
import { verifyBotCheck } from '../proofs/bot-check';
import { issueCaptcha, verifyCaptcha } from '../proofs/captcha';
import { reasonToChange } from '../proofs/passwords';
import { provePhoneOwner, sendCodeToOwner } from '../proofs/phone-owner';
import { signIn, signInWithChanges } from '../sign-in';
import { findByName, findMember } from '../store/members';
import { recordSignIn } from '../store/sign-ins';
import type { Member } from '../tables';

async function passwordOwner(
  context: CallContext,
  input: Input<'login'>,
  name: string,
  password: string,
): Promise<Member> {
  await ensureDemoAccounts(context, name);
  const member = await (input.type === 'mobile'
    ? findMember(context, 'phone', name)
    : findByName(context, name));

  // A name with no account is counted like any other, so the replies do not tell them apart.
  const subject = member?.id ?? name;
  const needsCaptcha = (failures: number): boolean =>
    Boolean(context.tenant.flags.CAPTCHA3) && failures >= LIMITS.failuresBeforeCaptcha.max;
  // Before the account's own limit, so that locking someone out takes solving captchas.
  if (needsCaptcha(await readCount(context, LIMITS.failuresBeforeCaptcha, subject)))
    await verifyCaptcha(context, input.captcha);
  return limitGuesses(context, [[LIMITS.failedLoginsPerAccount, subject]], async () => {
    if ((await secretMatches(member?.passwordHash, password)) && member) return member;
    if (member) await recordSignIn(context, member, 'wrongPassword');
    const { count } = await incrementCounter(context, LIMITS.failuresBeforeCaptcha, subject);
    throw new Refusal(401, 'wrong_credentials', undefined, { captcha: needsCaptcha(count) });
  });
}

async function loginByPassword(input: Input<'login'>, context: CallContext): Promise<SignedIn> {
  const name =
    input.type === 'mobile'
      ? existingPhone(context, input)
      : matchKey(required(context, 'username', input.username));
  const password = required(context, 'password', input.password);
  await verifyBotCheck(context, input);
  const member = await limitGuesses(context, [[LIMITS.failedLoginsPerNetwork, networkOf(context.ip)]], () =>
    passwordOwner(context, input, name, password),
  );
  await forgetFailedLogins(context, member);
  if (audienceOf(member.type) === 'trial') enforceGate(TRIAL_GATE, context);
  const forcedChange = audienceOf(member.type) === 'trial' ? null : reasonToChange(context, member, password);
  return signIn(context, member, 'password', { remembered: input.remember, forcedChange });
}

async function loginBySms(input: Input<'login'>, context: CallContext): Promise<SignedIn> {
  const { owner, spend } = await provePhoneOwner(context, 'login', input);
  const terms = { remembered: input.remember };
  // Anyone can register an unverified number. When its holder proves it, everyone else is signed out.
  if (!owner.phoneVerified)
    return signInWithChanges(context, owner, 'sms', { changes: { phoneVerified: true }, spend, terms });
  await spend(context);
  return signIn(context, owner, 'sms', terms);
}

export const loginHandlers = {
  login(input, context) {
    enforceGate(LOGIN_GATES[input.type ?? 'username'], context);
    return (input.type === 'sms' ? loginBySms : loginByPassword)(input, context);
  },

  loginCode: (input, context): Promise<CodeSent> => sendCodeToOwner(context, 'login', input),

  async captcha(_input, context) {
    await countAttempt(context, LIMITS.lookUpsPerNetwork, networkOf(context.ip));
    return issueCaptcha(context);
  },

  botChallenge: async (_input, context) =>
    (await providerFor(context, 'botCheck'))?.challenge(context.nowMs) ?? {},
} satisfies Partial<Handlers>;
