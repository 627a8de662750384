import type { BrandContext } from '@/server/platform/context';
import type { Output } from '@/shared/api/endpoints';
import { readDays } from './figures';
import { whenRolledUp } from './roll-up';

export { queuePlay } from './queue';

/** The report's line for today. */
export async function moneyToday(
  context: BrandContext,
): Promise<Pick<Output<'figures'>, 'deposits' | 'withdrawals' | 'refunds' | 'owed'>> {
  const { totals, counts } = await whenRolledUp(context, (tx, currentDay) => readDays(tx, [currentDay]));
  return {
    deposits: { count: counts.deposits, amount: totals.deposits },
    withdrawals: { count: counts.withdrawals, amount: totals.withdrawals },
    refunds: totals.movements.refunds,
    owed: totals.owedAtEnd,
  };
}
