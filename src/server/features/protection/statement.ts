import { sql } from 'drizzle-orm';
import { Temporal } from 'temporal-polyfill';
import { betRows } from '@/server/features/bets/public';
import { cashFlow } from '@/server/ledger/read';
import { callerId } from '@/server/platform/context';
import { at, found, queryRows } from '@/server/platform/db/rows';
import { majorFromSubMinor } from '@/server/platform/http/amounts';
import { spanOf, today } from '@/server/platform/http/days';
import type { Handler } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { MAX_STATEMENT_MONTHS } from '@/shared/features/protection/kinds';
import { subMinorPerMinor } from '@/shared/money/sub-minor';

const DEFAULT_MONTHS = 3;

export const playStatement: Handler<'playStatement'> = async (
  { months = DEFAULT_MONTHS, ...days },
  context,
) => {
  spanOf(context, days);
  const last = days.to ? Temporal.PlainDate.from(days.to) : today(context);
  const firstOf = (length: number): string => last.subtract({ months: length }).add({ days: 1 }).toString();
  const [from, to] = [days.from ?? firstOf(months), last.toString()];
  if (from > to) throw new Refusal(400, 'days_reversed');
  if (from < firstOf(MAX_STATEMENT_MONTHS))
    throw new Refusal(400, 'too_many_months', { 0: MAX_STATEMENT_MONTHS });

  const memberId = callerId(context);
  const { fromMs = 0, untilMs = 0 } = spanOf(context, { from, to });
  const unit = subMinorPerMinor(context.tenant.currency.decimals);
  const { inMinor, outMinor } = await cashFlow(context, memberId, { fromMs, untilMs });
  const { staked, won } = found(
    await queryRows<Record<'staked' | 'won', string>>(
      context,
      sql`select coalesce(sum(stake_fine), 0)::text as staked, coalesce(sum(win_fine), 0)::text as won
        from ${betRows(context, {})} b
        where member_id = ${memberId} and status <> 'rolledBack' and placed_at >= ${at(fromMs)} and placed_at < ${at(untilMs)}`,
    ),
  );
  const shown = (subMinor: bigint): string => majorFromSubMinor(context, subMinor);
  return {
    from,
    to,
    deposited: shown(inMinor * unit),
    withdrawn: shown(outMinor * unit),
    netDeposits: shown((inMinor - outMinor) * unit),
    staked: shown(BigInt(staked)),
    won: shown(BigInt(won)),
    netResult: shown(BigInt(won) - BigInt(staked)),
  };
};
