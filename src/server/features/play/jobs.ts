import { and, eq, lte, or } from 'drizzle-orm';
import type { BrandContext } from '../../platform/http/feature';
import { forEachRow, type Job } from '../../platform/jobs';
import { fetchBets, fetchOf, SOONEST_FETCH_MS } from './fetch-bets';
import { ASK_AGAIN_MS, pressTransfer, recallAll } from './game-wallets';
import { moneyInGames } from './queries';
import { betFetches, gameTransfers } from './tables';
import { isNewlyRestrictedSql } from '../../ledger/protection/restriction';
import { isRestricted } from '../../ledger/protection/standing';

const LATEST_FETCH_MS = 3_600_000;

const IDLE_MS = 86_400_000;

export const pressPendingTransfers: Job = {
  everyMs: 5000,
  async run(job) {
    const claimed = await job.db
      .update(gameTransfers)
      .set({ dueAtMs: job.nowMs + ASK_AGAIN_MS })
      .where(lte(gameTransfers.dueAtMs, job.nowMs))
      .returning();
    await forEachRow(job, claimed, pressTransfer);
  },
};

/** The longer since they played, the longer the wait. It ends once they are idle and have nothing at a vendor. */
async function follow(context: BrandContext, { memberId }: { memberId: string }): Promise<void> {
  const { db, tenant, nowMs } = context;
  // A brand that has turned seamless has no page on which its members could recall their money.
  if (tenant.settings.walletType === 'seamless' || (await isRestricted(context, memberId)))
    await recallAll(context, memberId);
  const isFetched = await fetchBets(context, memberId);
  const [watched] = await db.select().from(betFetches).where(fetchOf(context, memberId));
  if (!watched) return;
  const { atVendors, onOpenBets } = await moneyInGames(context, { memberId });
  const idleMs = nowMs - watched.activeAtMs;
  const isUnchanged = and(fetchOf(context, memberId), eq(betFetches.activeAtMs, watched.activeAtMs));
  const waitMs = Math.min(Math.max(Math.round(idleMs / 4), SOONEST_FETCH_MS), LATEST_FETCH_MS);
  await (isFetched && idleMs > IDLE_MS && atVendors === 0n && onOpenBets === 0n
    ? db.delete(betFetches).where(isUnchanged)
    : db
        .update(betFetches)
        .set({ dueAtMs: nowMs + waitMs })
        .where(isUnchanged));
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
    await forEachRow(job, claimed, follow);
  },
};
