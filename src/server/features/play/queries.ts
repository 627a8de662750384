import { and, count, desc, eq, gte, isNull, lt, max, or, type SQL, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { dayOf, found, rowsOf, sumOf, within } from '../../platform/db/rows';
import type { Span } from '../../platform/http/days';
import { type BrandContext, type CallContext, callerId } from '../../platform/http/feature';
import { bets, gameSessions, gameTransfers } from './tables';

const MAX_RECENT = 36;

export interface Sums {
  count: number;
  stakeFine: bigint;
  winFine: bigint;
}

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

/** Members' money that is outside their wallets, now or at a moment, as far as we have heard. */
export async function moneyInGames(
  context: BrandContext,
  { memberId, atMs }: { memberId?: string; atMs?: number },
): Promise<Record<'atVendors' | 'onOpenBets', bigint>> {
  const { db } = context;
  const had = (column: PgColumn): SQL => (atMs === undefined ? sql`${column} is not null` : lt(column, atMs));
  const hadNot = (column: PgColumn): SQL | undefined =>
    or(isNull(column), atMs === undefined ? undefined : gte(column, atMs));
  const { direction, amountFine, status, decidedAtMs } = gameTransfers;
  const moved = found(
    await db
      .select({ into: sumOf(amountFine, eq(direction, 'in')), back: sumOf(amountFine, eq(direction, 'out')) })
      .from(gameTransfers)
      .where(and(rowsOf(gameTransfers, context, { memberId }), eq(status, 'done'), had(decidedAtMs))),
  );
  const { stakeFine, winFine, atVendor, placedAtMs, settledAtMs, rolledBackAtMs } = bets;
  const played = found(
    await db
      .select({
        staked: sumOf(stakeFine, eq(atVendor, true)),
        won: sumOf(winFine, and(eq(atVendor, true), had(settledAtMs))),
        open: sumOf(stakeFine, hadNot(settledAtMs)),
      })
      .from(bets)
      .where(and(rowsOf(bets, context, { memberId }), had(placedAtMs), hadNot(rolledBackAtMs))),
  );
  return { atVendors: moved.into - moved.back - played.staked + played.won, onOpenBets: played.open };
}

export const SUMS = { count: count(), stakeFine: sumOf(bets.stakeFine), winFine: sumOf(bets.winFine) };

/** The brand's bets by the day on which they settled. */
export function settledByDay(context: BrandContext, span: Span): Promise<(Sums & { day: string })[]> {
  return context.db
    .select({ day: dayOf(bets.settledAtMs, context), ...SUMS })
    .from(bets)
    .where(and(rowsOf(bets, context), sql`${bets.status} = 'settled'`, within(bets.settledAtMs, span)))
    .groupBy(sql`1`);
}
