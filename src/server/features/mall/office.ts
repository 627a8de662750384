import { and, eq } from 'drizzle-orm';
import { withMembers } from '@/server/features/accounts/public';
import { sendDecision } from '@/server/features/inbox/public';
import {
  addPoints,
  lockPointsAccount,
  type PointsAccount,
  readPointBalances,
  returnStock,
} from '@/server/features/promotions/public';
import { guardAction } from '@/server/features/protection/public';
import { credit, post } from '@/server/ledger/post';
import { reasonGiven } from '@/server/platform/audit';
import type { CallContext } from '@/server/platform/context';
import { found, rowsOf } from '@/server/platform/db/rows';
import type { Handlers } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { MAX_QUEUED } from '@/shared/office/queues';
import { stockKey } from './items';
import { describeRedemption } from './redemptions';
import { type RedemptionRow, redemptions } from './tables';

async function readRedemption(context: CallContext, id: string): Promise<RedemptionRow> {
  return found(
    await context.db
      .select()
      .from(redemptions)
      .where(rowsOf(redemptions, context, { id })),
  );
}

async function approve(
  tx: CallContext,
  row: RedemptionRow,
  account: PointsAccount,
  note?: string,
): Promise<void> {
  const { id, memberId, title, amountMinor } = row;
  if (account.points < 0) throw new Refusal(409, 'points_overdrawn');
  await guardAction(tx, memberId, 'bonus');
  const reason = note?.trim() || null;
  await tx.db
    .update(redemptions)
    .set({ status: 'approved', reason })
    .where(rowsOf(redemptions, tx, { id }));
  if (amountMinor > 0n)
    await post(tx, {
      purpose: 'redemption',
      reference: id,
      note: title,
      legs: credit(memberId, amountMinor, 'rewards'),
    });
  await sendDecision(tx, { ...row, reason }, 'message.redemptionApproved');
}

async function reject(tx: CallContext, row: RedemptionRow, reason: string): Promise<void> {
  const { id, memberId, itemId, title, points, quantity } = row;
  await tx.db
    .update(redemptions)
    .set({ status: 'rejected', reason })
    .where(rowsOf(redemptions, tx, { id }));
  await addPoints(tx, { memberId, reason: 'refund', reference: id, points, detail: title });
  await returnStock(tx, stockKey(itemId), quantity);
  await sendDecision(tx, { ...row, reason }, 'message.redemptionRejected');
}

export const officeHandlers = {
  async redemptionQueue(_input, context) {
    const rows = await context.db
      .select()
      .from(redemptions)
      .where(and(rowsOf(redemptions, context), eq(redemptions.status, 'process')))
      .orderBy(redemptions.position)
      .limit(MAX_QUEUED);
    const balances = await readPointBalances(
      context,
      rows.map(({ memberId }) => memberId),
    );
    return (await withMembers(context, rows)).map(([row, member]) => ({
      ...describeRedemption(context, row),
      member,
      overdrawn: (balances.get(row.memberId) ?? 0) < 0,
    }));
  },

  async decideRedemption({ id, decision, reason }, tx) {
    const { memberId } = await readRedemption(tx, id);
    const account = await lockPointsAccount(tx, memberId);
    // Read again under the lock, since another member of staff may have just decided it.
    const row = await readRedemption(tx, id);
    if (row.status !== 'process') throw new Refusal(409, 'already_decided');
    if (decision === 'approve') await approve(tx, row, account, reason);
    else await reject(tx, row, reasonGiven(reason));
    return { memberId };
  },
} satisfies Partial<Handlers>;
