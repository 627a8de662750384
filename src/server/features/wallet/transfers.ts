import { randomUUID } from 'node:crypto';
import { memberById, payingMember, teamMember } from '@/server/features/accounts/public';
import { post } from '@/server/ledger/post';
import { readBalance } from '@/server/ledger/read';
import { type CallContext, callerId } from '@/server/platform/context';
import { withScope } from '@/server/platform/db/scope';
import { major, readAmount } from '@/server/platform/http/amounts';
import type { Handlers } from '@/server/platform/http/feature';
import { idempotently } from '@/server/platform/http/idempotency';
import { Refusal } from '@/server/platform/http/refusal';
import type { Input, Output } from '@/shared/api/endpoints';
import { brandTerms } from './terms';

async function send(
  tx: CallContext,
  toId: string,
  { amount, expectedFee }: Input<'transferToUpline'>,
): Promise<Output<'transferToUpline'>> {
  const memberId = callerId(tx);
  const { amountMinor, feeMinor } = readAmount(tx, amount, brandTerms(tx, 'transfer'), expectedFee);
  const id = await post(tx, {
    purpose: 'transfer',
    reference: randomUUID(),
    legs: [
      { memberId, account: 'available', amountMinor: -amountMinor },
      { memberId: toId, account: 'available', amountMinor: amountMinor - feeMinor },
      { account: 'fees', amountMinor: feeMinor },
    ],
  });
  return {
    id,
    amount: major(tx, amountMinor),
    fee: major(tx, feeMinor),
    ...(await readBalance(tx, memberId)),
  };
}

export const transferHandlers = {
  async transferToUpline(input, context) {
    const { uplineId } = await payingMember(context, input.paymentPassword);
    const towardsUpline = withScope(context, { subjectId: uplineId ?? undefined });
    return idempotently(towardsUpline, 'transferToUpline', { amount: input.amount }, async (tx) => {
      if (!uplineId || (await memberById(tx, uplineId)).suspended)
        throw new Refusal(409, 'upline_unavailable');
      return send(tx, uplineId, input);
    });
  },

  async transferToDownline({ memberId, ...input }, context) {
    await payingMember(context, input.paymentPassword);
    return idempotently(context, 'transferToDownline', { memberId, amount: input.amount }, async (tx) => {
      if ((await teamMember(tx, memberId)).suspended) throw new Refusal(409, 'downline_unavailable');
      return send(tx, memberId, input);
    });
  },
} satisfies Partial<Handlers>;
