import { Temporal } from 'temporal-polyfill';
import type { Input, Output } from '../../../shared/api/endpoints';
import { toCsv } from '../../../shared/csv';
import { finePerMinor } from '../../../shared/money/fine';
import { owedAt } from '../../ledger/read';
import { onDay } from '../../platform/date-text';
import { fineMajor, major } from '../../platform/http/amounts';
import { spanOf, today } from '../../platform/http/days';
import type { CallContext, ServerFeature } from '../../platform/http/feature';
import { Refusal } from '../../platform/http/refusal';
import { moneyInGames, settledByDay } from '../play/queries';
import { paidByDay } from '../wallet/queries';

const MAX_DAYS = 366;

const DEFAULT_DAYS = 30;

type Report = Output<'report'>;

/** Newest first. */
function daysOf(context: CallContext, given: Input<'report'>): string[] {
  spanOf(context, given);
  const last = given.to ? Temporal.PlainDate.from(given.to) : today(context);
  const length = given.from ? last.since(given.from).days + 1 : DEFAULT_DAYS;
  if (length < 1) throw new Refusal(400, 'invalid_field', { 0: 'from', 1: 'must not be after the last day' });
  if (length > MAX_DAYS)
    throw new Refusal(400, 'invalid_field', {
      0: 'from',
      1: `must be within ${MAX_DAYS} days of the last day`,
    });
  return Array.from({ length }, (_, days) => last.subtract({ days }).toString());
}

async function readReport(context: CallContext, days: string[]): Promise<Report> {
  const [from = '', to = ''] = [days.at(-1), days[0]];
  const span = spanOf(context, { from, to });
  const { untilMs = context.nowMs } = span;
  const played = await settledByDay(context, span);
  const [deposits, withdrawals] = [
    await paidByDay(context, 'deposits', span),
    await paidByDay(context, 'withdrawals', span),
  ];
  const figuresOn = (only?: string): Report['totals'] => {
    const sum = <Row extends { day: string }>(rows: Row[], figure: (row: Row) => bigint): bigint =>
      rows.reduce((total, row) => total + (row.day === (only ?? row.day) ? figure(row) : 0n), 0n);
    const [stakes, wins] = [sum(played, (row) => row.stakeFine), sum(played, (row) => row.winFine)];
    return {
      bets: Number(sum(played, (row) => BigInt(row.count))),
      stakes: fineMajor(context, stakes),
      wins: fineMajor(context, wins),
      revenue: fineMajor(context, stakes - wins),
      deposits: major(
        context,
        sum(deposits, (row) => row.amountMinor),
      ),
      withdrawals: major(
        context,
        sum(withdrawals, (row) => row.amountMinor),
      ),
    };
  };
  const inWallets = (await owedAt(context, untilMs)) * finePerMinor(context.tenant.currency.decimals);
  const { atVendors, onOpenBets } = await moneyInGames(context, { atMs: untilMs });
  return {
    from,
    to,
    days: days.map((day) => ({ ...onDay(day, context), ...figuresOn(day) })),
    totals: figuresOn(),
    owed: {
      wallets: fineMajor(context, inWallets),
      gameWallets: fineMajor(context, atVendors),
      openBets: fineMajor(context, onOpenBets),
      total: fineMajor(context, inWallets + atVendors + onOpenBets),
    },
  };
}

/** From one snapshot, so that money on its way between a wallet and a bet is counted once. */
function report(given: Input<'report'>, context: CallContext): Promise<Report> {
  const days = daysOf(context, given);
  return context.db.transaction((db) => readReport({ ...context, db }, days), {
    isolationLevel: 'repeatable read',
    accessMode: 'read only',
  });
}

export const reportsFeature: ServerFeature = {
  handlers: {
    report,
    async exportReport(given, context) {
      const { id, identity, currency } = context.tenant;
      const { from, to, days, totals, owed } = await report(given, context);
      const line = (name: string, row: Report['totals'], owing = ''): string[] => [
        ...[name, String(row.bets), row.stakes, row.wins, row.revenue, row.deposits, row.withdrawals],
        ...[owing, currency.code],
      ];
      const heads = [
        `Day (${identity.timeZone})`,
        'Bets',
        'Stakes',
        'Wins',
        'Revenue',
        'Deposits',
        'Withdrawals',
        'Owed to members at the end',
        'Currency',
      ];
      return {
        fileName: `${id}-report-${from}-${to}.csv`,
        csv: toCsv([heads, ...days.map((row) => line(row.day, row)), line('Total', totals, owed.total)]),
      };
    },
  },
};
