import { and, sql } from 'drizzle-orm';
import { dayOf, rowsOf, sumOf, within } from '../../platform/db/rows';
import type { Span } from '../../platform/http/days';
import type { BrandContext } from '../../platform/http/feature';
import { deposits, withdrawals } from './tables';

/** By the day of payment, before fees. A refund lowers its withdrawal. */
export function paidByDay(
  context: BrandContext,
  what: 'deposits' | 'withdrawals',
  span: Span,
): Promise<{ day: string; amountMinor: bigint }[]> {
  const table = { deposits, withdrawals }[what];
  const refunded = what === 'deposits' ? sql`0` : sql`coalesce(${withdrawals.refundedMinor}, 0)`;
  return context.db
    .select({
      day: dayOf(table.paidAtMs, context),
      amountMinor: sumOf(sql`${table.amountMinor} - ${refunded}`),
    })
    .from(table)
    .where(and(rowsOf(table, context), within(table.paidAtMs, span)))
    .groupBy(sql`1`);
}
