import { and, eq, lte, or, sql } from 'drizzle-orm';
import { isNewlyRestrictedSql } from '@/server/features/protection/public';
import type { BrandContext } from '@/server/platform/context';
import { at } from '@/server/platform/db/rows';
import { forEachRow, type Job, type JobContext } from '@/server/platform/jobs';
import { fetchBets, isFetchRowOf, SOONEST_FETCH_MS } from './fetch-bets';
import { recallAll } from './game-wallets';
import { moneyInGames } from './money-in-games';
import { decideRecall } from './recall-policy';
import { betFetches, gameTransfers, type BetFetchRow } from './tables';
import { RETRY_AFTER_MS, attemptTransfer } from './transfers';

const HOUR_MS = 3_600_000;

const DAY_MS = 24 * HOUR_MS;

/** A supplier can pay a tournament's prize into its wallet long after the play. */
const KEEP_FETCHING_MS = 90 * DAY_MS;

const RECALL_AGAIN_MS = 5 * 60_000;

const CONCURRENCY = 4;

/** Each row waits on the aggregator, and one slow answer should not keep every other member's game running. */
async function forEachConcurrently<Row extends { tenantId: string }>(
  job: JobContext,
  rows: readonly Row[],
  work: (context: BrandContext, row: Row) => Promise<unknown>,
): Promise<void> {
  const waiting = rows.values();
  const worker = async (): Promise<void> => {
    for (const row of waiting) await forEachRow(job, [row], work);
  };
  await Promise.all(Array.from({ length: CONCURRENCY }, worker));
}

export const retryPendingTransfers: Job = {
  everyMs: 5000,
  async run(job) {
    const now = at(job.nowMs);
    // Each wait is half the transfer's age, up to an hour.
    const wait = sql`greatest((${now} - ${gameTransfers.createdAtMs}) / 2, ${RETRY_AFTER_MS} * interval '1 millisecond')`;
    const claimed = await job.db
      .update(gameTransfers)
      .set({ dueAtMs: sql`${now} + least(${wait}, interval '1 hour')` })
      .where(lte(gameTransfers.dueAtMs, job.nowMs))
      .returning();
    await forEachConcurrently(job, claimed, attemptTransfer);
  },
};

/** The longer since they played, the longer the wait. Undefined once there is nothing more to fetch. */
async function usualWaitMs(context: BrandContext, fetchRow: BetFetchRow): Promise<number | undefined> {
  const { memberId, activeAtMs, fetchedUntilMs } = fetchRow;
  const idleMs = context.nowMs - activeAtMs;
  if (idleMs <= DAY_MS || fetchedUntilMs < context.nowMs)
    return Math.min(Math.max(Math.round(idleMs / 4), SOONEST_FETCH_MS), HOUR_MS);
  const { atVendors, onOpenBets } = await moneyInGames(context, memberId);
  if (atVendors > 0n || onOpenBets > 0n) return HOUR_MS;
  return idleMs < KEEP_FETCHING_MS && context.tenant.settings.walletType === 'transfer' ? DAY_MS : undefined;
}

/** Recalls a member's money if that is due, and decides when to check again. */
async function recallOrReschedule(context: BrandContext, { memberId, dueAtMs }: BetFetchRow): Promise<void> {
  const { db, nowMs } = context;
  const [fetchRow] = await db.select().from(betFetches).where(isFetchRowOf(context, memberId));
  if (!fetchRow) return;
  const { mustRecall, checkByMs: lookByMs = Infinity } = await decideRecall(context, fetchRow);
  const isRecallLeft = mustRecall && !(await recallAll(context, memberId));
  const waitMs = (await usualWaitMs(context, fetchRow)) ?? Infinity;
  // A vendor that has gone for good is not asked repeatedly for a wallet that we know to be empty.
  const isUrgent = isRecallLeft && waitMs < DAY_MS;
  const nextMs = Math.min(nowMs + waitMs, lookByMs, isUrgent ? nowMs + RECALL_AGAIN_MS : Infinity);
  // A launch, a transfer or a new limit may have asked for an earlier check meanwhile.
  const isUnchanged = and(isFetchRowOf(context, memberId), eq(betFetches.dueAtMs, dueAtMs));
  await (nextMs === Infinity
    ? db.delete(betFetches).where(isUnchanged)
    : db.update(betFetches).set({ dueAtMs: nextMs }).where(isUnchanged));
}

async function fetchAndReview(context: BrandContext, claimed: BetFetchRow): Promise<void> {
  try {
    await fetchBets(context, claimed.memberId);
  } finally {
    // A fault in the records must not leave a game running.
    await recallOrReschedule(context, claimed);
  }
}

export const fetchVendorsBets: Job = {
  everyMs: 5000,
  async run(job) {
    const claimed = await job.db
      .update(betFetches)
      .set({ dueAtMs: job.nowMs + 5 * 60_000 })
      .where(
        or(
          lte(betFetches.dueAtMs, job.nowMs),
          isNewlyRestrictedSql('bet_fetches.tenant_id', 'bet_fetches.member_id', job.nowMs),
        ),
      )
      .returning();
    await forEachConcurrently(job, claimed, fetchAndReview);
  },
};
