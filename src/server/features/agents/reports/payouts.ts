import { sql } from 'drizzle-orm';
import type { CallContext } from '@/server/platform/context';
import { at } from '@/server/platform/db/rows';
import type { Handlers } from '@/server/platform/http/feature';
import type { Input } from '@/shared/api/endpoints';
import { CONTRACT_KINDS } from '@/shared/features/agents/kinds';
import { recordOf } from '@/shared/records';
import { MEMBER, runReport, type Table } from './run-report';
import { isBelow, membersWhere, viewOf } from './view';

/** A statement belongs to the last day of its period. */
async function income(
  { whose, kind, ...query }: Input<'income'>,
  context: CallContext,
): Promise<Table<'payouts'>> {
  const view = await viewOf(context, query);
  const rows = sql`
    select contract_id::text || period_start::text as key, ${MEMBER}, 'purpose.' || kind as kind,
      period_start as "periodStart", period_end as "periodEnd", valid_bet_fine as "validBet", net_loss_fine as "netLoss",
      carry_in_fine as "carryIn", base_fine as base, active_members as "activeMembers",
      active_min_valid_bet_fine as "activeMinValidBet", coalesce((tier->>'rate')::numeric, 0) as rate,
      coalesce(round((tier->>'from')::numeric * 100000), 0) as "tierFrom",
      coalesce((tier->>'activeMembers')::int, 0) as "tierActiveMembers", gross_fine as gross, deductions_fine as deductions,
      debt_in_fine as "debtIn", payout_fine as payout, carry_out_fine as "carryOut", debt_out_fine as "debtOut"
    from statements s join ${membersWhere(context, whose === 'team' ? isBelow(view) : sql`m.id = ${view.memberId}`)}
      on m.id = s.member_id
    where s.tenant_id = ${context.tenant.id} and ${kind ? sql`kind = ${kind}` : sql`true`}
      and period_end > ${at(view.fromMs)} and period_end <= ${at(view.untilMs)}`;
  return runReport(context, 'payouts', view, query, { rows });
}

export const payoutHandlers = {
  income,
  ...recordOf(
    CONTRACT_KINDS,
    (kind) => (query: Input<typeof kind>, context: CallContext) => income({ ...query, kind }, context),
  ),
} satisfies Partial<Handlers>;
