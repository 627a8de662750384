import { and, desc, eq, max, type SQL, sql } from 'drizzle-orm';
import { type BrandContext, type CallContext, callerId } from '@/server/platform/context';
import { rowsOf } from '@/server/platform/db/rows';
import { type BetRow, bets, gameSessions } from './tables';

export { moneyInGamesNow } from './money-in-games';

const MAX_RECENT = 36;

export async function recentGameCodes(context: CallContext): Promise<string[]> {
  const { tenantId, memberId, gameCode, createdAtMs } = gameSessions;
  const rows = await context.db
    .select({ gameCode })
    .from(gameSessions)
    .where(and(eq(tenantId, context.tenant.id), eq(memberId, callerId(context))))
    .groupBy(gameCode)
    .orderBy(desc(max(createdAtMs)), gameCode)
    .limit(MAX_RECENT);
  return rows.map((row) => row.gameCode);
}

/** A subquery of the tenant's bets, for a report to select from. */
export function betRows(
  context: BrandContext,
  { gameType, status }: Partial<Pick<BetRow, 'gameType' | 'status'>>,
): SQL {
  const where = and(
    rowsOf(bets, context),
    gameType && eq(bets.gameType, gameType),
    status && eq(bets.status, status),
  );
  return sql`(select position, member_id, game_name, status, stake_fine, win_fine, placed_at from bets where ${where})`;
}
