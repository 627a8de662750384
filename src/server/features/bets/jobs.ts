import { and, eq, lte, or, sql } from 'drizzle-orm';
import { isNewlyRestrictedSql } from '@/server/features/protection/public';
import type { BrandContext } from '@/server/platform/context';
import { at } from '@/server/platform/db/rows';
import { forEachRow, type Job, type JobContext } from '@/server/platform/jobs';
import { fetchBets, fetchOf, SOONEST_FETCH_MS } from './fetch-bets';
import { recallAll } from './game-wallets';
import { oversee } from './oversight';
import { moneyInGames } from './public';
import { betFetches, gameTransfers, type WatchRow } from './tables';
import { ASK_AGAIN_MS, pressTransfer } from './transfers';

const HOUR_MS = 3_600_000;

const DAY_MS = 24 * HOUR_MS;

/** A supplier can pay a tournament's prize into its wallet long after the play. */
const FOLLOWED_FOR_MS = 90 * DAY_MS;

const RECALL_AGAIN_MS = 5 * 60_000;

const AT_ONCE = 4;

/** Each row waits on the aggregator, and one slow answer should not keep every other member's game running. */
async function forEachAtOnce<Row extends { tenantId: string }>(
  job: JobContext,
  rows: readonly Row[],
  work: (context: BrandContext, row: Row) => Promise<unknown>,
): Promise<void> {
  const waiting = rows.values();
  const takeTurns = async (): Promise<void> => {
    for (const row of waiting) await forEachRow(job, [row], work);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, takeTurns));
}

export const pressPendingTransfers: Job = {
  everyMs: 5000,
  async run(job) {
    const now = at(job.nowMs);
    // Each wait is half the transfer's age, up to an hour.
    const wait = sql`greatest((${now} - ${gameTransfers.createdAtMs}) / 2, ${ASK_AGAIN_MS} * interval '1 millisecond')`;
    const claimed = await job.db
      .update(gameTransfers)
      .set({ dueAtMs: sql`${now} + least(${wait}, interval '1 hour')` })
      .where(lte(gameTransfers.dueAtMs, job.nowMs))
      .returning();
    await forEachAtOnce(job, claimed, pressTransfer);
  },
};

/** The longer since they played, the longer the wait. Undefined once there is nothing more to hear. */
async function usualWaitMs(context: BrandContext, watched: WatchRow): Promise<number | undefined> {
  const { memberId, activeAtMs, fetchedUntilMs } = watched;
  const idleMs = context.nowMs - activeAtMs;
  if (idleMs <= DAY_MS || fetchedUntilMs < context.nowMs)
    return Math.min(Math.max(Math.round(idleMs / 4), SOONEST_FETCH_MS), HOUR_MS);
  const { atVendors, onOpenBets } = await moneyInGames(context, memberId);
  if (atVendors > 0n || onOpenBets > 0n) return HOUR_MS;
  return idleMs < FOLLOWED_FOR_MS && context.tenant.settings.walletType === 'transfer' ? DAY_MS : undefined;
}

/** Recalls a member's money if that is due, and decides when to look again. */
async function review(context: BrandContext, { memberId, dueAtMs }: WatchRow): Promise<void> {
  const { db, nowMs } = context;
  const [watched] = await db.select().from(betFetches).where(fetchOf(context, memberId));
  if (!watched) return;
  const { mustRecall, lookByMs = Infinity } = await oversee(context, watched);
  const isRecallLeft = mustRecall && !(await recallAll(context, memberId));
  const waitMs = (await usualWaitMs(context, watched)) ?? Infinity;
  // A vendor that has gone for good is not pressed for a wallet that we know to be empty.
  const isUrgent = isRecallLeft && waitMs < DAY_MS;
  const nextMs = Math.min(nowMs + waitMs, lookByMs, isUrgent ? nowMs + RECALL_AGAIN_MS : Infinity);
  // A launch, a transfer or a new limit may have asked for an earlier look meanwhile.
  const isUnchanged = and(fetchOf(context, memberId), eq(betFetches.dueAtMs, dueAtMs));
  await (nextMs === Infinity
    ? db.delete(betFetches).where(isUnchanged)
    : db.update(betFetches).set({ dueAtMs: nextMs }).where(isUnchanged));
}

async function follow(context: BrandContext, claimed: WatchRow): Promise<void> {
  try {
    await fetchBets(context, claimed.memberId);
  } finally {
    // A fault in the records must not leave a game running.
    await review(context, claimed);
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
    await forEachAtOnce(job, claimed, follow);
  },
};
