import { and, count, desc, eq, or, type SQL, sql } from 'drizzle-orm';
import { memberIdNamed, memberLabels } from '@/server/features/accounts/public';
import { catalogueOf } from '@/server/features/games/public';
import { type CallContext, callerId } from '@/server/platform/context';
import { localTime, dayFields, timestampFields } from '@/server/platform/date-text';
import { dayOf, found, rowsOf, sumOf, within } from '@/server/platform/db/rows';
import { majorFromSubMinor } from '@/server/platform/http/amounts';
import { MAX_EXPORT_ROWS, spanOf } from '@/server/platform/http/days';
import type { Handler, Handlers } from '@/server/platform/http/feature';
import { paged, type Paging } from '@/server/platform/http/paging';
import { Refusal } from '@/server/platform/http/refusal';
import { wordingFor } from '@/server/platform/wording';
import type { Input, Output } from '@/shared/api/endpoints';
import { toCsv } from '@/shared/csv';
import type { Bet, Totals } from '@/shared/features/bets/endpoints/bets';
import { fetchBets } from './fetch-bets';
import { type BetRow, bets } from './tables';

interface Sums {
  count: number;
  stakeSubMinor: bigint;
  winSubMinor: bigint;
}

const SUMS = {
  count: count(),
  stakeSubMinor: sumOf(bets.stakeSubMinor),
  winSubMinor: sumOf(bets.winSubMinor),
};

type Filter = Input<'bets'>;

function matching(
  context: CallContext,
  { gameType, status, ...days }: Filter,
  memberId?: string,
): SQL | undefined {
  return and(
    rowsOf(bets, context, { memberId }),
    within(bets.placedAtMs, spanOf(context, days)),
    gameType && eq(bets.gameType, gameType),
    status && eq(bets.status, status),
  );
}

/** Under a transfer wallet their latest bets are fetched first, so that the page is as fresh as the game. */
async function callersBets(context: CallContext, filter: Filter): Promise<{ where?: SQL; stale?: true }> {
  const where = matching(context, filter, callerId(context));
  return { where, stale: !(await fetchBets(context, callerId(context))) || undefined };
}

function totalsOf(context: CallContext, { count: number, stakeSubMinor, winSubMinor }: Sums): Totals {
  const [stake = '', win = '', net = ''] = [stakeSubMinor, winSubMinor, winSubMinor - stakeSubMinor].map(
    (subMinor) => majorFromSubMinor(context, subMinor),
  );
  return { count: number, stake, win, net };
}

function describeBet(context: CallContext, row: BetRow): Bet {
  const { id, round, gameCode, gameName, vassalage, gameType, status, stakeSubMinor } = row;
  const winSubMinor = status === 'settled' ? row.winSubMinor : 0n;
  const [stake = '', win = '', net = ''] = [
    stakeSubMinor,
    winSubMinor,
    status === 'settled' ? winSubMinor - stakeSubMinor : 0n,
  ].map((subMinor) => majorFromSubMinor(context, subMinor));
  return {
    id,
    round,
    gameCode,
    gameName,
    vassalage,
    gameType,
    draw: row.draw ?? undefined,
    pick: row.pick ?? undefined,
    status,
    stake,
    win,
    net,
    ...timestampFields(row.placedAtMs, context),
  };
}

async function pageOfBets(
  context: CallContext,
  where: SQL | undefined,
  paging: Paging,
): Promise<Omit<Output<'bets'>, 'content'> & { rows: BetRow[] }> {
  const { db } = context;
  const isSettled = eq(bets.status, 'settled');
  const { total, openSubMinor, ...settled } = found(
    await db
      .select({
        total: count(),
        count: sumOf(sql`1`, isSettled).mapWith(Number),
        stakeSubMinor: sumOf(bets.stakeSubMinor, isSettled),
        winSubMinor: sumOf(bets.winSubMinor, isSettled),
        openSubMinor: sumOf(bets.stakeSubMinor, eq(bets.status, 'open')),
      })
      .from(bets)
      .where(where),
  );
  const { offset, limit, ...page } = paged(paging, total);
  const rows = await db
    .select()
    .from(bets)
    .where(where)
    .orderBy(desc(bets.placedAtMs), desc(bets.position))
    .offset(offset)
    .limit(limit);
  return {
    rows,
    ...page,
    totals: totalsOf(context, settled),
    openStake: majorFromSubMinor(context, openSubMinor),
  };
}

const profitAndLoss = (async (period, context) => {
  const { where, stale } = await callersBets(context, { ...period, status: 'settled' });
  const sumsBy = <T>(key: SQL<T>): Promise<(Sums & { key: T })[]> =>
    context.db
      .select({ key, ...SUMS })
      .from(bets)
      .where(where)
      .groupBy(sql`1`)
      .orderBy(sql`1 desc`);
  const days = await sumsBy(dayOf(bets.placedAtMs, context));
  const types = await sumsBy(sql<BetRow['gameType']>`${bets.gameType}`);
  return {
    stale,
    days: days.map(({ key, ...sums }) => ({ ...dayFields(key, context), ...totalsOf(context, sums) })),
    types: types.map(({ key, ...sums }) => ({ gameType: key, ...totalsOf(context, sums) })),
    totals: totalsOf(context, found(await context.db.select(SUMS).from(bets).where(where))),
  };
}) satisfies Handler<'profitAndLoss'>;

export const recordHandlers = {
  async bets(filter, context) {
    const { where, stale } = await callersBets(context, filter);
    const { rows, ...page } = await pageOfBets(context, where, filter);
    return { ...page, stale, content: rows.map((row) => describeBet(context, row)) };
  },

  async exportBets(filter, context) {
    const { tenant, language } = context;
    const { where } = await callersBets(context, filter);
    const { rows, total } = await pageOfBets(context, where, { pageSize: MAX_EXPORT_ROWS });
    if (total > MAX_EXPORT_ROWS) throw new Refusal(400, 'export_too_large', { 0: MAX_EXPORT_ROWS });
    const t = wordingFor(tenant, language);
    const { timeZone } = tenant.identity;
    const heads = (
      [
        'column.game',
        'bets.vendor',
        'column.status',
        'column.stake',
        'bets.win',
        'column.result',
        'history.currency',
        'history.reference',
        'lottery.drawName',
        'sandbox.pick',
      ] as const
    ).map((key) => t(key));
    const { anyByCode } = await catalogueOf(context);
    const lines = rows.map((row) => {
      const { gameName, vassalage, status, stake, win, net, id } = describeBet(context, row);
      return [
        localTime(row.placedAtMs, timeZone),
        gameName,
        anyByCode(row.gameCode)?.vendorName ?? vassalage,
        t(`bets.status.${status}`),
        stake,
        ...(status === 'settled' ? [win, net] : ['', '']),
        tenant.currency.code,
        id,
        row.draw ?? '',
        row.pick ?? '',
      ];
    });
    return {
      fileName: `${tenant.id}-bets.csv`,
      csv: toCsv([[`${t('column.date')} (${timeZone})`, ...heads], ...lines]),
    };
  },

  profitAndLoss,

  async exportProfitAndLoss(period, context) {
    const { tenant, language } = context;
    const t = wordingFor(tenant, language);
    const heads = (
      ['bets.count', 'column.stake', 'bets.win', 'column.result', 'history.currency'] as const
    ).map((key) => t(key));
    const lines = (await profitAndLoss(period, context)).days.map((day) => [
      day.day,
      String(day.count),
      day.stake,
      day.win,
      day.net,
      tenant.currency.code,
    ]);
    return {
      fileName: `${tenant.id}-profit-and-loss.csv`,
      csv: toCsv([[`${t('column.date')} (${tenant.identity.timeZone})`, ...heads], ...lines]),
    };
  },

  async findBets({ search, memberId, ...filter }, context) {
    const namedId = search && (await memberIdNamed(context, search));
    const isFound = search
      ? or(
          eq(bets.id, search),
          eq(bets.round, search),
          eq(bets.gameCode, search),
          namedId ? eq(bets.memberId, namedId) : undefined,
        )
      : undefined;
    const { rows, ...page } = await pageOfBets(
      context,
      and(matching(context, filter, memberId), isFound),
      filter,
    );
    const labels = await memberLabels(
      context,
      rows.map((row) => row.memberId),
    );
    const content = rows.map((row) => ({
      ...describeBet(context, row),
      member: { id: row.memberId, account: labels.get(row.memberId)?.account ?? '' },
    }));
    return { ...page, content };
  },
} satisfies Partial<Handlers>;
