import { sql } from 'drizzle-orm';
import { Temporal } from 'temporal-polyfill';
import { finePerMinor } from '../../../shared/money/fine';
import { MAX_STATEMENT_MONTHS } from '../../../shared/protection/kinds';
import { cashFlow } from '../../ledger/read';
import { at, found, queryRows } from '../../platform/db/rows';
import { fineMajor } from '../../platform/http/amounts';
import { spanOf, today } from '../../platform/http/days';
import { callerId, type Handler } from '../../platform/http/feature';
import { Refusal } from '../../platform/http/refusal';
import { betRows } from '../play/queries';

const USUAL_MONTHS = 3;

export const playStatement: Handler<'playStatement'> = async (
  { months = USUAL_MONTHS, ...days },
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
  const unit = finePerMinor(context.tenant.currency.decimals);
  const { inMinor, outMinor } = await cashFlow(context, memberId, { fromMs, untilMs });
  const { staked, won } = found(
    await queryRows<Record<'staked' | 'won', string>>(
      context,
      sql`select coalesce(sum(stake_fine), 0)::text as staked, coalesce(sum(win_fine), 0)::text as won
        from ${betRows(context, {})} b
        where member_id = ${memberId} and status <> 'rolledBack' and placed_at >= ${at(fromMs)} and placed_at < ${at(untilMs)}`,
    ),
  );
  const shown = (fine: bigint): string => fineMajor(context, fine);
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
