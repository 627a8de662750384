import type { CallContext } from '@/server/platform/context';
import { dayFields } from '@/server/platform/date-text';
import { rangeOf } from '@/server/platform/http/days';
import type { ServerFeature } from '@/server/platform/http/feature';
import type { Input, Output } from '@/shared/api/endpoints';
import { toCsv } from '@/shared/csv';
import type { ReportFigures } from '@/shared/features/reports/endpoints';
import { MOVEMENT_TITLES, MOVEMENTS } from '@/shared/features/reports/movements';
import { familyReport } from './family-report';
import { readDays } from './figures';
import { REPORT_INVARIANTS } from './invariants';
import { queuePosting } from './queue';
import { closeDaysBefore, rollUpReports, whenRolledUp } from './roll-up';

/** Past days are closed before they are shown, so that what staff have seen of one never changes. */
async function report(given: Input<'report'>, context: CallContext): Promise<Output<'report'>> {
  const { from, to, days: asked } = rangeOf(context, given);
  const { days, totals, owed } = await whenRolledUp(context, async (tx, currentDay) => {
    await closeDaysBefore(tx, currentDay);
    return readDays(tx, asked);
  });
  const named = days.toReversed().map((each) => ({ ...each, ...dayFields(each.day, context) }));
  return { from, to, days: named, totals, owed };
}

async function exportReport(given: Input<'report'>, context: CallContext): Promise<Output<'exportReport'>> {
  const { id, identity, currency } = context.tenant;
  const { from, to, days, totals } = await report(given, context);
  const heads = [
    ...[`Day (${identity.timeZone})`, 'Bets', 'Stakes', 'Wins', 'Revenue', 'Deposits', 'Withdrawals'],
    ...['Owed to members at the end', 'Currency', 'Owed to members at the start'],
    ...MOVEMENTS.map((movement) => `Movement: ${MOVEMENT_TITLES[movement]}`),
  ];
  const line = (name: string, row: ReportFigures): string[] => [
    ...[name, String(row.bets), row.stakes, row.wins, row.revenue, row.deposits, row.withdrawals],
    ...[row.owedAtEnd, currency.code, row.owedAtStart],
    ...MOVEMENTS.map((movement) => row.movements[movement]),
  ];
  return {
    fileName: `${id}-report-${from}-${to}.csv`,
    csv: toCsv([heads, ...days.map((row) => line(row.day, row)), line('Total', totals)]),
  };
}

export const reportsFeature: ServerFeature = {
  handlers: { report, exportReport, familyReport },
  postingInsert: queuePosting,
  jobs: [rollUpReports],
  invariants: REPORT_INVARIANTS,
};
