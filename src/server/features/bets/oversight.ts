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
import { bets, type WatchRow } from './tables';

/** How often we look while play alone can reach a limit. */
const CLOSE_WATCH_MS = 30_000;

/** A close watch ends after this long with no play, and so the money cannot stay. */
const CLOSE_WATCH_MINUTES = 60;

/** Nor can it stay if the aggregator has not listed bets for this long. */
const LONGEST_UNHEARD_MS = 5 * 60_000;

export interface Oversight {
  mustRecall: boolean;
  /** The latest moment for the next look, if there is one. */
  lookByMs?: number;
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
export async function oversee(
  context: BrandContext,
  { memberId, activeAtMs, fetchedUntilMs }: WatchRow,
): Promise<Oversight> {
  const { tenant, nowMs } = context;
  // A brand that has turned seamless has no page on which its members could recall their money.
  if (tenant.settings.walletType === 'seamless') return { mustRecall: true };
  const protection = await readProtectionState(context, memberId);
  const mustRecall = await isBarred(context, protection);
  const signOutMinutes = tenant.jurisdiction?.idleSignOutMinutes ?? Infinity;
  const needsCloseWatch =
    protection.realityMinutes !== null ||
    signOutMinutes < Infinity ||
    protection.limits.some(({ kind }) => kind === 'time' || kind === 'stake');
  if (!needsCloseWatch && !mustRecall) return { mustRecall };
  if (nowMs - activeAtMs >= Math.min(CLOSE_WATCH_MINUTES, signOutMinutes) * 60_000)
    return { mustRecall: true };
  const checkAtMs = realityCheckAtMs(protection);
  return {
    mustRecall: mustRecall || nowMs - fetchedUntilMs >= LONGEST_UNHEARD_MS,
    // It goes on after a recall, since a round that was under way pays into the vendor's wallet.
    lookByMs: Math.min(nowMs + CLOSE_WATCH_MS, checkAtMs > nowMs ? checkAtMs : Infinity),
  };
}
