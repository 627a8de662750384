import { and, eq, lte, sql } from 'drizzle-orm';
import type { BrandContext } from '@/server/platform/context';
import { sumOf } from '@/server/platform/db/rows';
import { majorFromSubMinor } from '@/server/platform/http/amounts';
import type { Output } from '@/shared/api/endpoints';
import type { ReportFigures } from '@/shared/features/reports/endpoints';
import { MOVEMENTS, OWED_PARTS, type ReportFigure } from '@/shared/features/reports/movements';
import { recordOf } from '@/shared/records';
import { reportDays } from './tables';

export interface Change {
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
function describe(
  context: Pick<BrandContext, 'tenant'>,
  owedAtStartSubMinor: bigint,
  changes: readonly Change[],
): ReportFigures {
  const added = (...figures: ReportFigure[]): string =>
    majorFromSubMinor(context, total(changes, ...figures));
  const taken = (...figures: ReportFigure[]): string =>
    majorFromSubMinor(context, -total(changes, ...figures));
  return {
    bets: Number(total(changes, 'betCount')),
    stakes: taken('stakes'),
    wins: added('wins'),
    revenue: taken('stakes', 'wins'),
    deposits: added('deposits'),
    withdrawals: taken('payouts', 'withdrawalFees'),
    owedAtStart: majorFromSubMinor(context, owedAtStartSubMinor),
    movements: recordOf(MOVEMENTS, (movement) => added(movement)),
    owedAtEnd: majorFromSubMinor(context, owedAtStartSubMinor + total(changes, ...OWED_PARTS)),
  };
}

/** The changes may be those of several brands with one currency. */
export function totalsOf(context: Pick<BrandContext, 'tenant'>, changes: readonly Change[]): ReportFigures {
  const before = changes.filter(({ day }) => day === null);
  const within = changes.filter(({ day }) => day !== null);
  return describe(context, total(before, ...OWED_PARTS), within);
}

export async function readChanges(context: BrandContext, days: readonly string[]): Promise<Change[]> {
  const { tenantId, day, figure, amount } = reportDays;
  return context.db
    .select({
      day: sql<string | null>`case when ${day} >= ${days[0]}::date then to_char(${day}, 'YYYY-MM-DD') end`,
      figure,
      amount: sumOf(amount),
    })
    .from(reportDays)
    .where(and(eq(tenantId, context.tenant.id), lte(day, days.at(-1) ?? '')))
    .groupBy(sql`1`, figure);
}

/** The figures of one or more days in a row, oldest first, as far as they have been rolled up. */
export async function readDays(context: BrandContext, days: readonly string[]): Promise<Days> {
  const changes = await readChanges(context, days);
  const on = (wanted: string | null): Change[] => changes.filter((change) => change.day === wanted);
  const within = changes.filter((change) => change.day !== null);
  let owedSubMinor = total(on(null), ...OWED_PARTS);
  return {
    days: days.map((each) => {
      const [startSubMinor, own] = [owedSubMinor, on(each)];
      owedSubMinor += total(own, ...OWED_PARTS);
      return { day: each, ...describe(context, startSubMinor, own) };
    }),
    totals: totalsOf(context, changes),
    owed: {
      ...recordOf(OWED_PARTS, (part) => majorFromSubMinor(context, total(changes, part))),
      total: majorFromSubMinor(context, total(changes, ...OWED_PARTS)),
    },
    counts: {
      deposits: Number(total(within, 'depositCount')),
      withdrawals: Number(total(within, 'withdrawalCount')),
    },
  };
}
