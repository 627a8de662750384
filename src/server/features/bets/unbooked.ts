import { and, isNull, type SQL, sql } from 'drizzle-orm';
import { withMembers } from '@/server/features/accounts/public';
import { catalogueOf } from '@/server/features/games/public';
import { reasonGiven } from '@/server/platform/audit';
import type { BrandContext } from '@/server/platform/context';
import { timestampFields } from '@/server/platform/date-text';
import { rowsOf } from '@/server/platform/db/rows';
import { majorFromSubMinor } from '@/server/platform/http/amounts';
import type { Handlers } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import type { UnreadTransaction } from '@/server/providers/aggregator/contract';
import { asPrize } from '@/server/providers/aggregator/past-transactions';
import { MAX_QUEUED } from '@/shared/office/queues';
import { recordMovement, unlistedGame } from './bookkeeping';
import { unbookedTransactions as unbooked } from './tables';

function isOpen(context: BrandContext, which?: Parameters<typeof rowsOf>[2]): SQL | undefined {
  return and(rowsOf(unbooked, context, which), isNull(unbooked.closedAtMs));
}

/** Queues these for staff, and takes off the queue whatever has since been booked or rolled back. */
export async function queueUnbooked(
  context: BrandContext,
  memberId: string,
  transactions: UnreadTransaction[],
): Promise<void> {
  const { db, tenant, nowMs } = context;
  for (const { id, gameCode, amountSubMinor, problem, atMs = nowMs } of transactions) {
    const added = await db
      .insert(unbooked)
      .values({ tenantId: tenant.id, id, memberId, gameCode, amountSubMinor, problem, createdAtMs: atMs })
      .onConflictDoNothing()
      .returning();
    if (added.length > 0)
      context.warn(`The aggregator's transaction ${JSON.stringify(id)} waits for staff. ${problem}`);
  }
  const isBooked = sql`exists (select from game_transactions t where t.tenant_id = ${tenant.id}
    and (t.id = ${unbooked.id} or t.kind = 'rollback' and t.reference_id = ${unbooked.id}))`;
  await db
    .update(unbooked)
    .set({ closedAtMs: nowMs })
    .where(and(isOpen(context, { memberId }), isBooked));
}

export const unbookedHandlers = {
  async unbookedTransactionQueue(_input, context) {
    const rows = await context.db
      .select()
      .from(unbooked)
      .where(isOpen(context))
      .orderBy(unbooked.createdAtMs, unbooked.id)
      .limit(MAX_QUEUED);
    return (await withMembers(context, rows)).map(([row, member]) => ({
      id: row.id,
      member,
      gameCode: row.gameCode,
      amount: row.amountSubMinor === null ? undefined : majorFromSubMinor(context, row.amountSubMinor),
      problem: row.problem,
      ...timestampFields(row.createdAtMs, context),
    }));
  },

  async decideUnbookedTransaction({ id, decision, reason }, tx) {
    reasonGiven(reason);
    const [row] = await tx.db
      .update(unbooked)
      .set({ closedAtMs: tx.nowMs })
      .where(isOpen(tx, { id }))
      .returning();
    if (!row) throw new Refusal(409, 'already_decided');
    const { memberId, gameCode } = row;
    if (decision === 'dismiss') return { memberId };
    if (row.amountSubMinor === null) throw new Refusal(409, 'amount_unknown');
    const amountSubMinor = row.amountSubMinor < 0n ? -row.amountSubMinor : row.amountSubMinor;
    // It is filed under today, as a correction, so that a day which has closed stays as it was.
    const facts = { id, gameCode, amountSubMinor, round: id, roundClosed: true, atMs: tx.nowMs };
    const game = (await catalogueOf(tx)).anyByCode(gameCode) ?? unlistedGame(gameCode);
    const parts =
      decision === 'win'
        ? asPrize({ ...facts, kind: 'win' })
        : [{ ...facts, kind: 'bet' as const, isRecordOnly: true }];
    for (const part of parts) await recordMovement(tx, { ...part, memberId, game, atVendor: true });
    return { memberId, amount: majorFromSubMinor(tx, amountSubMinor) };
  },
} satisfies Partial<Handlers>;
