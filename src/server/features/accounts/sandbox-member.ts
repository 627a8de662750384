import { jurisdictionRequires } from '@/server/features/protection/public';
import { credit, post } from '@/server/ledger/post';
import { type CallContext, inTransaction } from '@/server/platform/context';
import { hashSandboxSecret } from '@/server/platform/credentials/secret-hash';
import type { Handler, SandboxMemberHook } from '@/server/platform/http/feature';
import { refusalFor, required } from '@/server/platform/http/field-refusals';
import { Refusal } from '@/server/platform/http/refusal';
import { DEMO_ACCOUNTS } from '@/shared/features/sandbox/demo-accounts';
import { cleanText } from '@/shared/forms/typed-text';
import { audienceOf, MEMBER_TYPE } from '@/shared/member-types';
import { MAX_AMOUNT_MINOR, toMinor } from '@/shared/money/amount';
import { FORCED_CHANGE_FACTS, kindAmong, type MemberFact } from '@/shared/tenant/member-facts';
import { ensureDemoAccounts } from './demo-accounts';
import { existingPhone, validField } from './form-checks';
import { rememberDeviceAndNetwork } from './store/known-devices';
import { createMember, findByName, findMember, type NewMember, readableCode } from './store/members';
import { openSession } from './store/sessions';

const MAX_NAME_LENGTH = 255;

/** Demo accounts skip these checks, so an account that is asked for with any of these facts is made as an ordinary one. */
const OF_ORDINARY_ACCOUNTS: readonly MemberFact[] = [
  'detailsMissing',
  'identityNeeded',
  'identityUnsent',
  'identityPending',
  'identityRejected',
  'limitsMissing',
  'depositPromptDue',
  'stakePromptDue',
];

/** The details that the brand's rules ask for, unless they are what is to be missing. */
function ownerFor(context: CallContext, facts: readonly MemberFact[]): Partial<NewMember> {
  const { rehearsesLive, register } = context.tenant;
  const isOrdinary = facts.some((fact) => OF_ORDINARY_ACCOUNTS.includes(fact));
  const needsId = isOrdinary && jurisdictionRequires(context, 'cpf');
  const profile = {
    ...((needsId || rehearsesLive) && { birthday: '1970-01-01' }),
    ...(needsId && { idNumber: readableCode(11) }),
    ...(isOrdinary && register.postcode.required && { postcode: 'ZZ1 1ZZ' }),
  };
  return { ...(isOrdinary && { origin: 'username' }), ...(!facts.includes('detailsMissing') && { profile }) };
}

/** The handler of `POST /sandbox/members`. Each feature's hook makes its own facts true of the account. */
export function sandboxMemberWith(hooks: readonly SandboxMemberHook[]): Handler<'sandboxMember'> {
  return async (input, context) => {
    const { role = 'member', facts = [] } = input;
    const account = cleanText(input.username);
    if (!account || account.length > MAX_NAME_LENGTH)
      throw refusalFor(context, { username: { key: 'pattern.any', values: { 0: `1–${MAX_NAME_LENGTH}` } } });
    const balanceMinor = toMinor(input.balance ?? '0', context.tenant.currency.decimals) ?? -1n;
    if (balanceMinor < 0n || balanceMinor > MAX_AMOUNT_MINOR)
      throw new Refusal(400, 'invalid_field', {
        0: 'balance',
        1: `must be an amount of ${context.tenant.currency.code}, as a decimal string`,
      });
    const uplineName = input.upline ?? (facts.includes('hasUpline') ? DEMO_ACCOUNTS[0].username : undefined);
    for (const name of [account, uplineName]) await ensureDemoAccounts(context, name);
    const upline = uplineName ? await findByName(context, uplineName) : undefined;
    if (uplineName && (!upline || audienceOf(upline.type) === 'trial'))
      throw new Refusal(400, 'upline_unknown', { 0: uplineName }).about('upline');
    const verified = !facts.includes('unverified');
    const details: NewMember = {
      account,
      type: MEMBER_TYPE[role],
      origin: 'sandbox',
      passwordHash: await hashSandboxSecret(required(context, 'password', input.password)),
      paymentPasswordHash: input.paymentPassword ? await hashSandboxSecret(input.paymentPassword) : null,
      ...(input.email && { email: validField(context, 'email', input.email), emailVerified: verified }),
      ...(input.mobileNum && { phone: existingPhone(context, input), phoneVerified: verified }),
      uplineId: upline?.id,
      ...(role !== 'trial' && ownerFor(context, facts)),
    };
    const member = await inTransaction(context, async (tx) => {
      const made = await createMember(tx, details);
      if (balanceMinor > 0n)
        await post(tx, {
          purpose: 'openingBalance',
          reference: made.id,
          legs: credit(made.id, balanceMinor, 'adjustments'),
        });
      for (const hook of role === 'trial' ? [] : hooks) await hook(tx, made, input);
      return (await findMember(tx, 'id', made.id)) ?? made;
    });
    await rememberDeviceAndNetwork(context, member);
    return openSession(context, member, {
      provedAtMs: context.nowMs,
      firstLogin: facts.includes('firstLogin'),
      forcedChange: kindAmong(FORCED_CHANGE_FACTS, facts),
    });
  };
}
