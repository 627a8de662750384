import { sql } from 'drizzle-orm';
import { memberRows } from '@/server/features/accounts/public';
import type { ActivityHook } from '@/server/platform/activity';
import { FIVE_MINUTES_MS } from '@/server/platform/calendar';
import { toExactJson } from '@/server/platform/db/statement';
import { lockSettlement } from './settlement/progress';

const FIGURES = ['bets', 'stake_fine', 'win_fine', 'reward_fine', 'deposit_fine', 'withdrawal_fine'];

const NAMES = sql.raw(FIGURES.join());

const SUMS = sql.raw(FIGURES.map((name) => `sum(${name}) as ${name}`).join());

function added(...names: string[]): ReturnType<typeof sql.raw> {
  return sql.raw(names.map((name) => `${name} = kept.${name} + excluded.${name}`).join());
}

/** Adds activity to its member's slot and day, and to the day of every agent above. Members who are in no team are skipped. */
export const rollUp: ActivityHook = async (tx, batch) => {
  const { db, tenant } = tx;
  const closedUntilMs = await lockSettlement(tx);
  const rows = batch.map((each) => [
    each.memberId,
    (Math.floor(Math.max(each.atMs, closedUntilMs) / FIVE_MINUTES_MS) * FIVE_MINUTES_MS) / 1000,
    ...[
      each.bets,
      each.stakeSubMinor,
      each.winSubMinor,
      each.rewardSubMinor,
      each.depositSubMinor,
      each.withdrawalSubMinor,
    ],
  ]);
  const figures = FIGURES.map((name, index) => `(given->>${index + 2})::numeric as ${name}`).join();
  await db.execute(sql`
    with news as (
      select m.id as member_id, m.uplines, to_timestamp((given->>1)::float8) as slot_start, ${sql.raw(figures)}
      from jsonb_array_elements(${toExactJson(rows)}::text::jsonb) given
      join ${memberRows(tx)} m on m.id = (given->>0)::uuid where m.upline_id is not null),
    slots as (
      insert into play_slots as kept (tenant_id, slot_start, member_id, stake_fine, net_loss_fine)
      select ${tenant.id}, slot_start, member_id, sum(stake_fine), sum(stake_fine - win_fine - reward_fine) from news
      where (stake_fine, win_fine, reward_fine) <> (0, 0, 0) group by 2, 3
      on conflict (tenant_id, slot_start, member_id) do update set ${added('stake_fine', 'net_loss_fine')}),
    days as (
      select member_id, uplines, (slot_start at time zone ${tenant.identity.timeZone}::text)::date as day, ${SUMS}
      from news group by 1, 2, 3),
    own as (
      insert into member_days as kept (tenant_id, member_id, day, ${NAMES}) select ${tenant.id}, member_id, day, ${NAMES} from days
      on conflict (tenant_id, member_id, day) do update set ${added(...FIGURES)}),
    counted as materialized (
      select *, coalesce((select bets from member_days d
        where d.tenant_id = ${tenant.id} and d.member_id = days.member_id and d.day = days.day), 0) as bets_before
      from days)
    insert into team_days as kept (tenant_id, member_id, day, players, ${NAMES})
    select ${tenant.id}, upline, day, sum((bets_before + bets > 0)::int - (bets_before > 0)::int), ${SUMS}
    from counted, unnest(uplines) upline group by 2, 3
    on conflict (tenant_id, member_id, day) do update set ${added('players', ...FIGURES)}`);
};
