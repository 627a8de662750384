import { and, eq } from 'drizzle-orm';
import { withMembers } from '@/server/features/accounts/public';
import {
  addPoints,
  lockEarnings,
  readAccounts,
  sendDecision,
  takeStock,
} from '@/server/features/promotions/public';
import { guardAction } from '@/server/features/protection/public';
import { credit, post } from '@/server/ledger/post';
import { reasonGiven } from '@/server/platform/audit';
import type { CallContext } from '@/server/platform/context';
import { found, rowsOf } from '@/server/platform/db/rows';
import type { Handlers } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { MAX_QUEUED } from '@/shared/office/queues';
import { describeRedemption, itemKey } from './handlers';
import { type RedemptionRow, redemptions } from './tables';

async function readRedemption(context: CallContext, id: string): Promise<RedemptionRow> {
  return found(
    await context.db
      .select()
      .from(redemptions)
      .where(rowsOf(redemptions, context, { id })),
  );
}

export const officeHandlers = {
  async redemptionQueue(_input, context) {
    const rows = await context.db
      .select()
      .from(redemptions)
      .where(and(rowsOf(redemptions, context), eq(redemptions.status, 'process')))
      .orderBy(redemptions.position)
      .limit(MAX_QUEUED);
    const accounts = await readAccounts(
      context,
      rows.map(({ memberId }) => memberId),
    );
    return (await withMembers(context, rows)).map(([row, member], index) => ({
      ...describeRedemption(context, row),
      member,
      overdrawn: (accounts[index]?.points ?? 0) < 0,
    }));
  },
  async decideRedemption({ id, decision, reason: typed }, tx) {
    const account = await lockEarnings(tx, (await readRedemption(tx, id)).memberId);
    const row = await readRedemption(tx, id);
    const { memberId, title, points, amountMinor } = row;
    if (row.status !== 'process') throw new Refusal(409, 'already_decided');
    const isApproved = decision === 'approve';
    if (isApproved && account.points < 0) throw new Refusal(409, 'points_overdrawn');
    if (isApproved) await guardAction(tx, memberId, 'bonus');
    const reason = isApproved ? typed?.trim() || null : reasonGiven(typed);
    await tx.db
      .update(redemptions)
      .set({ status: isApproved ? 'approved' : 'rejected', reason })
      .where(rowsOf(redemptions, tx, { id }));
    if (!isApproved) {
      await addPoints(tx, { memberId, reason: 'refund', reference: id, points, detail: title });
      await takeStock(tx, itemKey(row.itemId), -row.quantity);
    } else if (amountMinor > 0n)
      await post(tx, {
        purpose: 'redemption',
        reference: id,
        note: title,
        legs: credit(memberId, amountMinor, 'rewards'),
      });
    await sendDecision(tx, { ...row, reason }, isApproved ? 'redemptionApproved' : 'redemptionRejected');
    return { memberId };
  },
} satisfies Partial<Handlers>;
