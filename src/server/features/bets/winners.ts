import { and, desc, eq, gte, notLike, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { memberLabels } from '@/server/features/accounts/public';
import { catalogueOf } from '@/server/features/games/public';
import type { CallContext } from '@/server/platform/context';
import { rowsOf } from '@/server/platform/db/rows';
import { majorFromSubMinor } from '@/server/platform/http/amounts';
import type { Handler } from '@/server/platform/http/feature';
import type { Input, Output } from '@/shared/api/endpoints';
import { maskedName } from '@/shared/features/accounts/masked-name';
import type { Ranked } from '@/shared/features/bets/endpoints/bets';
import { type BetRow, bets } from './tables';

/** Starts the ids of the sandbox's made-up history, which is nobody's win. */
export const SAMPLE_BET_PREFIX = 'sample ';

const MAX_LISTED = 20;

const WEEK_MS = 7 * 86_400_000;

const LEADERS_FRESH_MS = 60_000;

/** Finding the leaders reads a week of wins, so a full board is kept for a minute. */
const leaderboards = new LRUCache<string, { atMs: number; rows: BetRow[] }>({ max: 1000 });

async function rankedBets(
  context: CallContext,
  category: Input<'rankList'>['gameCategory'] = 'ALL',
): Promise<Record<keyof Output<'rankList'>, BetRow[]>> {
  const { db, tenant, nowMs } = context;
  // A prize that is no more than its stake is no win.
  const isWin = and(
    rowsOf(bets, context),
    sql`${bets.winSubMinor} > ${bets.stakeSubMinor}`,
    eq(bets.status, 'settled'),
    notLike(bets.id, `${SAMPLE_BET_PREFIX}%`),
    gte(bets.settledAtMs, nowMs - WEEK_MS),
    category === 'ALL' ? undefined : eq(bets.gameType, category),
  );
  const winners = await db
    .select()
    .from(bets)
    .where(isWin)
    .orderBy(desc(bets.settledAtMs), desc(bets.position))
    .limit(MAX_LISTED);
  const key = `${tenant.id} ${category}`;
  const kept = leaderboards.get(key);
  if (kept && Math.abs(nowMs - kept.atMs) < LEADERS_FRESH_MS) return { winners, leaders: kept.rows };
  const best = db
    .selectDistinctOn([bets.memberId])
    .from(bets)
    .where(isWin)
    .orderBy(bets.memberId, desc(bets.winSubMinor))
    .as('best');
  const leaders = await db
    .select()
    .from(best)
    .orderBy(desc(best.winSubMinor), best.position)
    .limit(MAX_LISTED);
  if (leaders.length === MAX_LISTED) leaderboards.set(key, { atMs: nowMs, rows: leaders });
  return { winners, leaders };
}

export const rankList: Handler<'rankList'> = async ({ gameCategory, limitNum }, context) => {
  const { winners, leaders } = await rankedBets(context, gameCategory);
  const labels = await memberLabels(
    context,
    [...winners, ...leaders].map(({ memberId }) => memberId),
  );
  const { byCode } = await catalogueOf(context);
  const describe = (rows: BetRow[]): Ranked =>
    rows.slice(0, limitNum).map(({ memberId, winSubMinor, stakeSubMinor, gameName, gameCode }) => ({
      vo: {
        account: maskedName(labels.get(memberId)?.account ?? ''),
        winAmount: majorFromSubMinor(context, winSubMinor),
        betAmount: majorFromSubMinor(context, stakeSubMinor),
        gameName,
      },
      game: byCode(gameCode),
    }));
  return { winners: describe(winners), leaders: describe(leaders) };
};
