import { and, between, eq, sql } from 'drizzle-orm';
import { dayFields } from '@/server/platform/date-text';
import { at, queryRows } from '@/server/platform/db/rows';
import { majorFromSubMinor } from '@/server/platform/http/amounts';
import type { Handler } from '@/server/platform/http/feature';
import type { Output } from '@/shared/api/endpoints';
import { teamDays } from '../tables';
import { isBelow, membersWhere, viewOf } from './view';

export const teamOverview: Handler<'teamOverview'> = async (query, context) => {
  const { db, tenant } = context;
  const view = await viewOf(context, query);
  const { from, to, path, memberId, fromMs, untilMs } = view;
  const rows = await db
    .select()
    .from(teamDays)
    .where(
      and(eq(teamDays.tenantId, tenant.id), eq(teamDays.memberId, memberId), between(teamDays.day, from, to)),
    );
  const joinings = await queryRows<{ day: string | null; members: number; agents: number }>(
    context,
    sql`select to_char(joined, 'YYYY-MM-DD') as day, count(*)::int as members, count(*) filter (where is_agent)::int as agents
      from (select is_agent, case when created_at >= ${at(fromMs)} and created_at < ${at(untilMs)}
        then (created_at at time zone ${tenant.identity.timeZone}::text)::date end as joined
        from ${membersWhere(context, isBelow(view))}) team group by joined`,
  );
  const figuresOn = (isCounted: (day: string | null) => boolean): Output<'teamOverview'>['totals'] => {
    const counted = rows.filter(({ day }) => isCounted(day));
    const sum = (figure: (row: (typeof rows)[number]) => bigint): string =>
      majorFromSubMinor(
        context,
        counted.reduce((total, row) => total + figure(row), 0n),
      );
    return {
      joined: joinings.reduce((total, { day, members }) => total + (isCounted(day) ? members : 0), 0),
      bets: counted.reduce((total, { bets }) => total + bets, 0),
      validBet: sum((row) => row.stakeSubMinor),
      netLoss: sum((row) => row.stakeSubMinor - row.winSubMinor - row.rewardSubMinor),
      deposits: sum((row) => row.depositSubMinor),
      withdrawals: sum((row) => row.withdrawalSubMinor),
    };
  };
  return {
    ...{ from, to, path },
    members: joinings.reduce((total, { members }) => total + members, 0),
    agents: joinings.reduce((total, { agents }) => total + agents, 0),
    totals: figuresOn((day) => day !== null),
    days: view.days.map((day) => ({
      ...dayFields(day, context),
      ...figuresOn((each) => each === day),
      players: rows.find((row) => row.day === day)?.players ?? 0,
    })),
  };
};
