import { and, eq, lte, sql } from 'drizzle-orm';
import type { Output } from '../../../shared/api/endpoints';
import type { ReportFigures } from '../../../shared/api/reports';
import { MOVEMENTS, OWED_PARTS, type ReportFigure } from '../../../shared/money/movements';
import { recordOf } from '../../../shared/schema-parts';
import { sumOf } from '../../platform/db/rows';
import { fineMajor } from '../../platform/http/amounts';
import type { BrandContext } from '../../platform/http/feature';
import { reportDays } from './tables';

interface Change {
  /** Null for the sum of all days before the first that was asked for. */
  day: string | null;
  figure: ReportFigure;
  amount: bigint;
}

interface Days {
  /** Oldest first. */
  days: (ReportFigures & { day: string })[];
  totals: ReportFigures;
  owed: Output<'report'>['owed'];
  counts: Record<'deposits' | 'withdrawals', number>;
}

function total(changes: readonly Change[], ...figures: readonly ReportFigure[]): bigint {
  return changes.reduce((sum, { figure, amount }) => (figures.includes(figure) ? sum + amount : sum), 0n);
}

/** What is owed at the end comes from the balances, and not from the movements that have to explain it. */
function describe(context: BrandContext, owedAtStartFine: bigint, changes: readonly Change[]): ReportFigures {
  const added = (...figures: ReportFigure[]): string => fineMajor(context, total(changes, ...figures));
  const taken = (...figures: ReportFigure[]): string => fineMajor(context, -total(changes, ...figures));
  return {
    bets: Number(total(changes, 'betCount')),
    stakes: taken('stakes'),
    wins: added('wins'),
    revenue: taken('stakes', 'wins'),
    deposits: added('deposits'),
    withdrawals: taken('payouts', 'withdrawalFees'),
    owedAtStart: fineMajor(context, owedAtStartFine),
    movements: recordOf(MOVEMENTS, (movement) => added(movement)),
    owedAtEnd: fineMajor(context, owedAtStartFine + total(changes, ...OWED_PARTS)),
  };
}

/** The figures of one or more days in a row, oldest first, as far as they have been rolled up. */
export async function readDays(context: BrandContext, days: readonly string[]): Promise<Days> {
  const { tenantId, day, figure, amount } = reportDays;
  const changes: Change[] = await context.db
    .select({
      day: sql<string | null>`case when ${day} >= ${days[0]}::date then to_char(${day}, 'YYYY-MM-DD') end`,
      figure,
      amount: sumOf(amount),
    })
    .from(reportDays)
    .where(and(eq(tenantId, context.tenant.id), lte(day, days.at(-1) ?? '')))
    .groupBy(sql`1`, figure);
  const on = (wanted: string | null): Change[] => changes.filter((change) => change.day === wanted);
  const [openingFine, within] = [
    total(on(null), ...OWED_PARTS),
    changes.filter((change) => change.day !== null),
  ];
  let owedFine = openingFine;
  return {
    days: days.map((each) => {
      const [startFine, own] = [owedFine, on(each)];
      owedFine += total(own, ...OWED_PARTS);
      return { day: each, ...describe(context, startFine, own) };
    }),
    totals: describe(context, openingFine, within),
    owed: {
      ...recordOf(OWED_PARTS, (part) => fineMajor(context, total(changes, part))),
      total: fineMajor(context, total(changes, ...OWED_PARTS)),
    },
    counts: {
      deposits: Number(total(within, 'depositCount')),
      withdrawals: Number(total(within, 'withdrawalCount')),
    },
  };
}
