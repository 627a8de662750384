import { audienceOf } from '../../../../shared/accounts/member-types';
import type { CodeSent, SignedIn } from '../../../../shared/api/account-parts';
import type { Input } from '../../../../shared/api/endpoints';
import { LOGIN_GATES, TRIAL_GATE } from '../../../../shared/registration/methods';
import { matchKey } from '../../../../shared/registration/typed-text';
import { secretMatches } from '../../../platform/credentials/secret-hash';
import { required } from '../../../platform/http/field-refusals';
import { botCheckFor } from '../../../providers/brand-providers';
import { enforceGate } from '../../../platform/http/dispatch';
import { type CallContext, type Handlers, inTransaction } from '../../../platform/http/feature';
import { Refusal } from '../../../platform/http/refusal';
import {
  addToTally,
  clearTally,
  countAttempt,
  forgiveAttempt,
  networkOf,
  readTally,
} from '../../../platform/rate-limits';
import { admit } from '../admit';
import { replaceCredentials } from '../credentials';
import { ensureDemoAccounts } from '../demo-accounts';
import { existingPhone } from '../form-checks';
import { LIMITS } from '../limits';
import { passBotCheck } from '../proofs/bot-check';
import { issueCaptcha, passCaptcha } from '../proofs/captcha';
import { reasonToChange } from '../proofs/passwords';
import { provePhoneOwner, sendCodeToOwner } from '../proofs/phone-owner';
import { findByName, findMember } from '../store/members';
import { recordSignIn } from '../store/sign-ins';

async function loginByPassword(input: Input<'login'>, context: CallContext): Promise<SignedIn> {
  const { flags } = context.tenant;
  const byPhone = input.type === 'mobile';
  const name = byPhone
    ? existingPhone(context, input)
    : matchKey(required(context, 'username', input.username));
  const password = required(context, 'password', input.password);
  await passBotCheck(context, input);
  const network = networkOf(context.ip);
  await countAttempt(context, LIMITS.failedLoginsPerNetwork, network);
  await ensureDemoAccounts(context, name);
  const member = await (byPhone ? findMember(context, 'phone', name) : findByName(context, name));

  // A name with no account is counted like any other, so the replies do not tell them apart.
  const subject = member?.id ?? name;
  const needsCaptcha = (failures: number): boolean =>
    Boolean(flags.CAPTCHA3) && failures >= LIMITS.failuresBeforeCaptcha.max;
  // Before the account's own limit, so that locking someone out takes solving captchas.
  if (needsCaptcha(await readTally(context, LIMITS.failuresBeforeCaptcha, subject)))
    await passCaptcha(context, input.captcha);
  await countAttempt(context, LIMITS.failedLoginsPerAccount, subject);
  if (!(await secretMatches(member?.passwordHash, password)) || !member) {
    if (member) await recordSignIn(context, member, 'wrongPassword');
    const { count } = await addToTally(context, LIMITS.failuresBeforeCaptcha, subject);
    throw new Refusal(401, 'wrong_credentials', undefined, { captcha: needsCaptcha(count) });
  }
  await forgiveAttempt(context, LIMITS.failedLoginsPerNetwork, network);
  await clearTally(context, LIMITS.failedLoginsPerAccount, subject);
  await clearTally(context, LIMITS.failuresBeforeCaptcha, subject);
  if (audienceOf(member.type) === 'trial') enforceGate(TRIAL_GATE, context);
  const forcedChange = audienceOf(member.type) === 'trial' ? null : reasonToChange(context, member, password);
  return admit(context, member, 'password', { remembered: input.remember, forcedChange });
}

async function loginBySms(input: Input<'login'>, context: CallContext): Promise<SignedIn> {
  const { owner, spend } = await provePhoneOwner(context, 'login', input);
  const member = await inTransaction(context, async (tx) => {
    await spend(tx);
    // Anyone can register an unverified number. When its holder turns up, whoever else was signed in is put out.
    return owner.phoneVerified ? owner : replaceCredentials(tx, owner, { phoneVerified: true });
  });
  return admit(context, member, 'sms', { remembered: input.remember });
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

  botChallenge: async (_input, context) => (await botCheckFor(context))?.challenge(context.nowMs) ?? {},
} satisfies Partial<Handlers>;
