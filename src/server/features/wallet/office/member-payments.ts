import { desc } from 'drizzle-orm';
import { memberById } from '@/server/features/accounts/public';
import type { CallContext } from '@/server/platform/context';
import { dateText } from '@/server/platform/date-text';
import { rowsOf } from '@/server/platform/db/rows';
import type { Handlers } from '@/server/platform/http/feature';
import { paged, type Paging } from '@/server/platform/http/paging';
import { FINANCE } from '@/shared/office/roles';
import { describeDeposit } from '../deposits/deposits';
import { deposits, withdrawals } from '../tables';
import { describeWithdrawal } from '../withdrawals/withdrawals';

type Payments = typeof deposits | typeof withdrawals;

/** Newest first, as each table's index on its member has them. */
async function pageOf<T extends Payments>(
  context: CallContext,
  table: T,
  { memberId, ...paging }: Paging & { memberId: string },
): Promise<Record<'pageNum' | 'totalPages' | 'total', number> & { rows: T['$inferSelect'][] }> {
  await memberById(context, memberId);
  const theirs = rowsOf(table, context, { memberId });
  const { offset, limit, ...page } = paged(paging, await context.db.$count(table, theirs));
  const rows = await context.db
    .select()
    .from<Payments>(table)
    .where(theirs)
    .orderBy(desc(table.position))
    .offset(offset)
    .limit(limit);
  return { ...page, rows };
}

function paidOn(context: CallContext, { paidAtMs }: { paidAtMs: number | null }): string | undefined {
  return paidAtMs === null ? undefined : dateText(paidAtMs, context);
}

export const memberPaymentHandlers = {
  async memberDeposits(input, context) {
    const { rows, ...page } = await pageOf(context, deposits, input);
    const content = rows.map((row) => ({
      ...describeDeposit(context, row),
      reported: row.reported ?? undefined,
      paidStr: paidOn(context, row),
    }));
    return { ...page, content };
  },

  async memberWithdrawals(input, context) {
    const { rows, ...page } = await pageOf(context, withdrawals, input);
    const paysOut = FINANCE.some((role) => role === context.staff?.role);
    const content = rows.map((row) => ({
      ...describeWithdrawal(context, row),
      ...(paysOut && { payTo: row.payTo }),
      paidStr: paidOn(context, row),
    }));
    return { ...page, content };
  },
} satisfies Partial<Handlers>;
