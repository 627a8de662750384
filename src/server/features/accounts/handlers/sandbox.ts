import { DEMO_ACCOUNTS } from '../../../../shared/accounts/demo-accounts';
import { audienceOf, MEMBER_TYPE } from '../../../../shared/accounts/member-types';
import { MAX_AMOUNT_MINOR, toMinor } from '../../../../shared/money/amount';
import { cleanText } from '../../../../shared/registration/typed-text';
import { credit, post } from '../../../ledger/post';
import { hashSandboxSecret } from '../../../platform/credentials/secret-hash';
import { dateText } from '../../../platform/date-text';
import { type Handlers, inTransaction } from '../../../platform/http/feature';
import { refusalFor, required } from '../../../platform/http/field-refusals';
import { Refusal } from '../../../platform/http/refusal';
import { readOutbox } from '../../../providers/outbox/outbox';
import { ensureDemoAccounts } from '../demo-accounts';
import { existingPhone, validField } from '../form-checks';
import { createMember, findByName, type NewMember } from '../store/members';
import { rememberPlace } from '../store/places';
import { openSession } from '../store/sessions';
import { CONTRACT_KINDS } from '../../../../shared/agents/kinds';

const MAX_NAME_LENGTH = 255;

export const sandboxHandlers = {
  async sandboxMember({ role = 'member', facts = [], ...input }, context) {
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
      contractsHeld: CONTRACT_KINDS.filter((kind) => facts.includes(kind)),
    };
    const member = await inTransaction(context, async (tx) => {
      const made = await createMember(tx, details);
      if (balanceMinor > 0n)
        await post(tx, {
          purpose: 'openingBalance',
          reference: made.id,
          legs: credit(made.id, balanceMinor, 'adjustments'),
        });
      return made;
    });
    await rememberPlace(context, member);
    return openSession(context, member, {
      provedAtMs: context.nowMs,
      firstLogin: facts.includes('firstLogin'),
    });
  },

  outbox: async (_input, context) =>
    (await readOutbox(context)).map(({ channel, to, subject, text, sentAtMs }) => ({
      channel,
      to,
      subject: subject ?? undefined,
      text,
      sentDateStr: dateText(sentAtMs, context),
    })),
} satisfies Partial<Handlers>;
