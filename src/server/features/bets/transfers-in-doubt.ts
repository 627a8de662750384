import { and, eq, lte, sql } from 'drizzle-orm';
import { withMembers } from '@/server/features/accounts/public';
import { reasonGiven } from '@/server/platform/audit';
import { timestampFields } from '@/server/platform/date-text';
import { rowsOf } from '@/server/platform/db/rows';
import { majorFromSubMinor } from '@/server/platform/http/amounts';
import type { Handlers } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { MAX_QUEUED } from '@/shared/office/queues';
import { gameTransfers } from './tables';
import { isPending, settleTransfer } from './transfers';

/** Most pending transfers settle by themselves within this time. */
const SHOWN_AFTER_MS = 60_000;

export const transferInDoubtHandlers = {
  async gameTransferQueue(_input, context) {
    const { status, createdAtMs, dueAtMs, id } = gameTransfers;
    // Only a pending one is ever due, and saying so lets the index of those be used.
    const isInDoubt = and(
      sql`${dueAtMs} is not null`,
      eq(status, 'pending'),
      lte(createdAtMs, context.nowMs - SHOWN_AFTER_MS),
    );
    const rows = await context.db
      .select()
      .from(gameTransfers)
      .where(and(rowsOf(gameTransfers, context), isInDoubt))
      .orderBy(createdAtMs, id)
      .limit(MAX_QUEUED);
    return (await withMembers(context, rows)).map(([row, member]) => ({
      id: row.id,
      member,
      vendorName: row.product,
      direction: row.direction,
      amount: majorFromSubMinor(context, row.amountSubMinor),
      tries: row.tries,
      lastAnswer: row.lastAnswer ?? undefined,
      ...timestampFields(row.createdAtMs, context),
    }));
  },

  /** It leaves the call to the vendor to the job, since this runs in the audit log's transaction. */
  async retryGameTransfer({ id }, tx) {
    const [row] = await tx.db
      .update(gameTransfers)
      .set({ dueAtMs: tx.nowMs })
      .where(isPending(tx, id))
      .returning();
    if (!row) throw new Refusal(409, 'already_decided');
    return { memberId: row.memberId, amount: majorFromSubMinor(tx, row.amountSubMinor) };
  },

  async decideGameTransfer({ id, outcome, reason }, tx) {
    reasonGiven(reason);
    const { memberId, amountSubMinor, askingUntilMs } = gameTransfers;
    const [row] = await tx.db
      .select({
        memberId,
        amountSubMinor,
        isBeingAsked: sql<boolean | null>`${askingUntilMs} > clock_timestamp()`,
      })
      .from(gameTransfers)
      .where(isPending(tx, id))
      .for('update');
    if (!row) throw new Refusal(409, 'already_decided');
    // That try could move the money just after staff have said that it did not.
    if (row.isBeingAsked) throw new Refusal(409, 'transfer_being_asked');
    await settleTransfer(tx, id, outcome);
    return { memberId: row.memberId, amount: majorFromSubMinor(tx, row.amountSubMinor) };
  },
} satisfies Partial<Handlers>;
