import { and, desc, eq, gt, sql } from 'drizzle-orm';
import { memberById } from '@/server/features/accounts/public';
import { catalogueOf } from '@/server/features/games/public';
import {
  mustStopPlay,
  readProtectionState,
  realityCheckAtMs,
  type ProtectionState,
} from '@/server/features/protection/public';
import type { BrandContext } from '@/server/platform/context';
import { rowsOf } from '@/server/platform/db/rows';
import { bets, type BetFetchRow } from './tables';

/** How often we check while play alone can reach a limit. */
const FREQUENT_CHECK_MS = 30_000;

/** Frequent checks end after this long with no play, so the money is recalled then. */
const MAX_IDLE_MINUTES = 60;

/** It is also recalled if the aggregator has not listed bets for this long. */
const MAX_UNFETCHED_MS = 5 * 60_000;

export interface RecallDecision {
  mustRecall: boolean;
  /** The latest moment for the next check, if there is one. */
  checkByMs?: number;
}

/** Whether their last bet since their last top-up was on a game that is now hidden or in maintenance. */
async function isInClosedGame(context: BrandContext, memberId: string): Promise<boolean> {
  const lastTopUp = sql`(select max(created_at) from game_transfers
    where tenant_id = ${context.tenant.id} and member_id = ${memberId} and direction = 'in')`;
  const [last] = await context.db
    .select({ gameCode: bets.gameCode })
    .from(bets)
    .where(and(rowsOf(bets, context, { memberId }), eq(bets.atVendor, true), gt(bets.placedAtMs, lastTopUp)))
    .orderBy(desc(bets.placedAtMs))
    .limit(1);
  const { anyByCode, byCode } = await catalogueOf(context);
  if (!last || !anyByCode(last.gameCode)) return false;
  const offered = byCode(last.gameCode);
  return !offered || offered.maintenance === true;
}

/** Whether a seamless wallet would refuse this member's next stake. */
async function isBarred(context: BrandContext, protection: ProtectionState): Promise<boolean> {
  return (
    (await mustStopPlay(context, protection)) ||
    (await memberById(context, protection.memberId)).suspended ||
    isInClosedGame(context, protection.memberId)
  );
}

/** A stake in a vendor's wallet cannot be refused, so the only way to stop play there is to take the money back. */
export async function decideRecall(
  context: BrandContext,
  { memberId, activeAtMs, fetchedUntilMs }: BetFetchRow,
): Promise<RecallDecision> {
  const { tenant, nowMs } = context;
  // A brand that has turned seamless has no page on which its members could recall their money.
  if (tenant.settings.walletType === 'seamless') return { mustRecall: true };
  const protection = await readProtectionState(context, memberId);
  const mustRecall = await isBarred(context, protection);
  const signOutMinutes = tenant.jurisdiction?.idleSignOutMinutes ?? Infinity;
  const needsFrequentChecks =
    protection.realityMinutes !== null ||
    signOutMinutes < Infinity ||
    protection.limits.some(({ kind }) => kind === 'time' || kind === 'stake');
  if (!needsFrequentChecks && !mustRecall) return { mustRecall };
  if (nowMs - activeAtMs >= Math.min(MAX_IDLE_MINUTES, signOutMinutes) * 60_000) return { mustRecall: true };
  const checkAtMs = realityCheckAtMs(protection);
  return {
    mustRecall: mustRecall || nowMs - fetchedUntilMs >= MAX_UNFETCHED_MS,
    // Checks go on after a recall, since a round that was under way pays into the vendor's wallet.
    checkByMs: Math.min(nowMs + FREQUENT_CHECK_MS, checkAtMs > nowMs ? checkAtMs : Infinity),
  };
}
