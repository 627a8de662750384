import { and, count, desc, eq, gte, isNull, lt, max, or, type SQL, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { dayOf, found, queryRows, rowsOf, sumOf, within } from '../../platform/db/rows';
import type { Span } from '../../platform/http/days';
import { type BrandContext, type CallContext, callerId } from '../../platform/http/feature';
import { type BetRow, bets, gameSessions, gameTransfers } from './tables';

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
  const moved = db
    .select({
      memberId: gameTransfers.memberId,
      atVendors: sql`sum(case when ${direction} = 'in' then ${amountFine} else -${amountFine} end)`.as(
        'at_vendors',
      ),
      open: sql`0`.as('open'),
    })
    .from(gameTransfers)
    .where(and(rowsOf(gameTransfers, context, { memberId }), eq(status, 'done'), had(decidedAtMs)))
    .groupBy(gameTransfers.memberId);
  const { stakeFine, winFine, atVendor, placedAtMs, settledAtMs, rolledBackAtMs } = bets;
  const wonFine = sumOf(winFine, and(eq(atVendor, true), had(settledAtMs)));
  const played = db
    .select({
      memberId: bets.memberId,
      atVendors: sql`${wonFine} - ${sumOf(stakeFine, eq(atVendor, true))}`.as('at_vendors'),
      open: sumOf(stakeFine, hadNot(settledAtMs)).as('open'),
    })
    .from(bets)
    .where(and(rowsOf(bets, context, { memberId }), had(placedAtMs), hadNot(rolledBackAtMs)))
    .groupBy(bets.memberId);
  // Winnings can be recalled before we have heard of them, which leaves a vendor's wallet empty and not below zero.
  const sums = sql`select coalesce(sum(at_vendors), 0)::text as at_vendors, coalesce(sum(open), 0)::text as open from (
    select greatest(sum(at_vendors), 0) as at_vendors, sum(open) as open from (${moved} union all ${played}) parts
    group by member_id) members`;
  const { at_vendors, open } = found(await queryRows<Record<'at_vendors' | 'open', string>>(context, sums));
  return { atVendors: BigInt(at_vendors), onOpenBets: BigInt(open) };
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

/** For a report to select from. */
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
