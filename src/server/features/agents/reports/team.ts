import { type SQL, sql } from 'drizzle-orm';
import { memberRows } from '@/server/features/accounts/public';
import { betRows } from '@/server/features/bets/public';
import { balanceRows, entryRows } from '@/server/ledger/read';
import { at } from '@/server/platform/db/rows';
import type { Handlers } from '@/server/platform/http/feature';
import { TEAM_ENTRY_KINDS } from '@/shared/money/purposes';
import { MEMBER, runReport } from './run-report';
import { isBelow, membersWhere, onDays, teamOf, type View, viewOf } from './view';

const RESULTS = sql`coalesce(sum(stake_fine), 0) as "validBet", coalesce(sum(win_fine), 0) as wins,
  coalesce(sum(reward_fine), 0) as rewards, coalesce(sum(stake_fine - win_fine - reward_fine), 0) as "netLoss"`;

const FIGURES = sql`stake_fine, win_fine, reward_fine, deposit_fine, withdrawal_fine`;

function during(column: string, { fromMs, untilMs }: View): SQL {
  return sql`${sql.raw(column)} >= ${at(fromMs)} and ${sql.raw(column)} < ${at(untilMs)}`;
}

export const teamHandlers = {
  async downline({ search, role, ...query }, context) {
    const view = await viewOf(context, query);
    const listed = search ? isBelow(view) : sql`m.upline_id = ${view.memberId}`;
    const rows = sql`
      select m.id as key, ${MEMBER}, case when m.is_agent then 'role.agent' else 'role.member' end as role,
        m.created_at as joined, coalesce(available_fine, 0) as balance,
        (select account from ${memberRows(context)} above where above.id = m.upline_id) as upline,
        case when m.is_agent then (select count(*) from ${memberRows(context)} below where below.uplines @> array[m.id])
          else 0 end as "teamSize"
      from ${membersWhere(context, listed, search)} left join ${balanceRows(context)} b on b.member_id = m.id
      where ${role ? sql`m.is_agent = ${role === 'agent'}` : sql`true`}`;
    return runReport(context, 'downline', view, query, { rows });
  },

  async teamBets({ search, gameType, status, ...query }, context) {
    const view = await viewOf(context, query);
    const rows = sql`
      select position as key, ${MEMBER}, game_name as game, placed_at as date, 'bets.status.' || status as status,
        stake_fine as stake, case when status = 'settled' then win_fine else 0 end as wins,
        case when status = 'settled' then win_fine - stake_fine else 0 end as result
      from ${betRows(context, { gameType, status })} b join ${teamOf(context, view, search)} on m.id = b.member_id
      where ${during('placed_at', view)}`;
    return runReport(context, 'teamBets', view, query, {
      rows,
      counted: sql`status = 'bets.status.settled'`,
    });
  },

  async teamProfit({ search, ...query }, context) {
    const view = await viewOf(context, query);
    const isDirect = sql`m.upline_id = ${view.memberId}`;
    const listed = view.isCaller ? isDirect : sql`${isDirect} or m.id = ${view.memberId}`;
    const ofMember = sql`tenant_id = ${context.tenant.id} and member_id = m.id and ${onDays(view)}`;
    // Those found by a search stand alone, since one may be in another's team and would count twice.
    const rows = sql`
      select m.id as key, ${MEMBER}, sums.*
      from ${search ? teamOf(context, view, search) : membersWhere(context, listed)}, lateral (
        select ${RESULTS}, coalesce(sum(deposit_fine), 0) as deposits, coalesce(sum(withdrawal_fine), 0) as withdrawals
        from (select ${FIGURES} from member_days where ${ofMember}
          union all select ${FIGURES} from team_days where ${ofMember} and ${search ? sql`false` : isDirect}) days) sums`;
    return runReport(context, 'teamProfit', view, query, { rows });
  },

  async teamRevenue(query, context) {
    const view = await viewOf(context, query);
    const isTheirs = sql`tenant_id = ${context.tenant.id} and member_id = ${view.memberId}`;
    const lastDay = sql`((period_end - interval '1 second') at time zone ${context.tenant.identity.timeZone}::text)::date`;
    const rows = sql`
      select day as key, day, sum(players) as players, ${RESULTS}, sum(payout_fine) as payout
      from (select day, players, stake_fine, win_fine, reward_fine, 0 as payout_fine from team_days where ${isTheirs}
        union all select ${lastDay}, 0, 0, 0, 0, payout_fine from statements
          where ${isTheirs} and period_end > ${at(view.fromMs)} and period_end <= ${at(view.untilMs)}) days
      where ${onDays(view)} group by day`;
    return runReport(context, 'teamRevenue', view, query, { rows });
  },

  async teamTransactions({ search, kind, ...query }, context) {
    const view = await viewOf(context, query);
    const rows = sql`
      select position as key, ${MEMBER}, 'purpose.' || purpose as type, posted_at as date, amount_fine as amount,
        balance_fine as balance
      from ${entryRows(context, kind ? [kind] : TEAM_ENTRY_KINDS)} e join ${teamOf(context, view, search)} on m.id = e.member_id
      where ${during('posted_at', view)}`;
    return runReport(context, 'teamTransactions', view, query, { rows });
  },
} satisfies Partial<Handlers>;
