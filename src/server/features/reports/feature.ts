import type { Input, Output } from '../../../shared/api/endpoints';
import { toCsv } from '../../../shared/csv';
import { finePerMinor } from '../../../shared/money/fine';
import { owedAt } from '../../ledger/read';
import { onDay } from '../../platform/date-text';
import { fineMajor, major } from '../../platform/http/amounts';
import { type DayRange, rangeOf } from '../../platform/http/days';
import type { CallContext, ServerFeature } from '../../platform/http/feature';
import { moneyInGames, settledByDay } from '../play/queries';
import { paidByDay } from '../wallet/queries';

type Report = Output<'report'>;

async function readReport(context: CallContext, span: DayRange): Promise<Report> {
  const { from, to, days, untilMs } = span;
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
    days: days.toReversed().map((day) => ({ ...onDay(day, context), ...figuresOn(day) })),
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
  const range = rangeOf(context, given);
  return context.db.transaction((db) => readReport({ ...context, db }, range), {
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
