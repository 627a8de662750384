import { and, eq, inArray, lt, sql } from 'drizzle-orm';
import { isRestricted } from '@/server/features/protection/public';
import type { Activity, ActivityHook } from '@/server/platform/activity';
import type { BrandContext } from '@/server/platform/context';
import type { Db } from '@/server/platform/db/database';
import { at, rowsOf } from '@/server/platform/db/rows';
import { toExactJson } from '@/server/platform/db/statement';
import { minorOf, parseSubMinor } from '@/server/platform/http/amounts';
import { today } from '@/server/platform/http/days';
import { notifyMembers } from '@/server/platform/live/notices';
import { PROMOTIONS_GATE } from '@/shared/features/promotions/gates';
import { pointEarningOf } from '@/shared/features/promotions/points';
import { REBATE_PERCENT } from '@/shared/features/promotions/rebates';
import { toMinor } from '@/shared/money/amount';
import { subMinorPerMinor } from '@/shared/money/sub-minor';
import { isOffered } from '@/shared/tenant/gate';
import { boundsOf } from '@/shared/tenant/schedule';
import { lockAccounts } from './accounts';
import { wageringOf } from './bonuses';
import { claims, type RewardAccount, rewardDays } from './tables';

/** Missions and raffles look back a month at most. */
const DAYS_KEPT_MS = 70 * 86_400_000;

/** A bet counts from when it was placed, so that undoing it takes back just what it gave. */
const placedAt = (each: Activity): number => each.placedAtMs ?? each.atMs;

function rebateRule({ tenant }: BrandContext): (each: Activity) => bigint {
  const promotion = tenant.rewards.promotions.find(({ offer }) => offer?.kind === 'rebate');
  if (!promotion || !isOffered(PROMOTIONS_GATE, tenant)) return () => 0n;
  const { startMs, endMs } = boundsOf(promotion, tenant.identity.timeZone);
  return (each) => {
    const percent =
      each.gameType && placedAt(each) >= startMs && placedAt(each) < endMs && REBATE_PERCENT[each.gameType];
    return percent ? (each.stakeSubMinor * (toMinor(percent, 2) ?? 0n)) / 10_000n : 0n;
  };
}

/** Changes the locked accounts in place and in the database. */
async function addToAccounts(
  tx: BrandContext,
  accounts: RewardAccount[],
  activities: Activity[],
): Promise<void> {
  const { db, tenant, nowMs } = tx;
  const rebateOn = rebateRule(tx);
  const perPointSubMinor = parseSubMinor(pointEarningOf(tenant)?.validBetPerPoint);
  const byId = new Map(accounts.map((account) => [account.memberId, account]));
  for (const each of activities) {
    const account = byId.get(each.memberId);
    if (!account) continue;
    account.validBetSubMinor += each.stakeSubMinor;
    account.depositSubMinor += each.depositSubMinor;
    account.rebateSubMinor += rebateOn(each);
    if (perPointSubMinor > 0n) account.pointsCarrySubMinor += each.stakeSubMinor;
  }
  const changed = accounts.map((account) => {
    if (perPointSubMinor === 0n) return { ...account, earned: 0n };
    const pointsCarrySubMinor =
      ((account.pointsCarrySubMinor % perPointSubMinor) + perPointSubMinor) % perPointSubMinor;
    return {
      ...account,
      pointsCarrySubMinor,
      earned: (account.pointsCarrySubMinor - pointsCarrySubMinor) / perPointSubMinor,
    };
  });
  await db.execute(sql`
    with given as (
      select * from json_to_recordset(${toExactJson(changed)}::text::json) as given ("memberId" uuid, "validBetSubMinor" numeric,
        "depositSubMinor" numeric, "rebateSubMinor" numeric, "pointsCarrySubMinor" numeric, "earned" bigint)),
    entries as (
      insert into point_entries as kept (tenant_id, member_id, reason, reference, points, created_at)
      select ${tenant.id}, "memberId", 'bets', ${today(tx).toString()}, earned, ${at(nowMs)} from given where earned <> 0
      on conflict on constraint point_entries_key do update
        set points = kept.points + excluded.points, created_at = excluded.created_at)
    insert into reward_accounts as kept (tenant_id, member_id, valid_bet_fine, deposit_fine, rebate_fine, points_carry_fine, points)
    select ${tenant.id}, given.* from given
    on conflict (tenant_id, member_id) do update set valid_bet_fine = excluded.valid_bet_fine,
      deposit_fine = excluded.deposit_fine, rebate_fine = excluded.rebate_fine,
      points_carry_fine = excluded.points_carry_fine, points = kept.points + excluded.points`);
}

/** A deposit starts the oldest match that it is large enough for, and no other. */
async function matchDeposits(tx: BrandContext, deposits: Activity[]): Promise<void> {
  if (deposits.length === 0) return;
  const memberIds = deposits.map(({ memberId }) => memberId);
  const waiting = new Set(
    await tx.db
      .select()
      .from(claims)
      .where(and(rowsOf(claims, tx), eq(claims.status, 'joined'), inArray(claims.memberId, memberIds)))
      .orderBy(claims.position),
  );
  for (const { memberId, depositSubMinor, atMs } of deposits) {
    const depositMinor = depositSubMinor / subMinorPerMinor(tx.tenant.currency.decimals);
    const claim = [...waiting].find(
      (each) =>
        each.memberId === memberId &&
        each.createdAtMs <= atMs &&
        atMs < (each.expiresAtMs ?? Infinity) &&
        depositMinor >= minorOf(tx, each.terms?.minDeposit),
    );
    if (!claim?.terms || (await isRestricted({ ...tx, nowMs: atMs }, memberId))) continue;
    const [matchedMinor, mostMinor] = [
      (depositMinor * BigInt(claim.terms.percent ?? 0)) / 100n,
      minorOf(tx, claim.terms.maxBonus),
    ];
    if (matchedMinor === 0n) continue;
    waiting.delete(claim);
    await tx.db
      .update(claims)
      .set(
        wageringOf({ ...tx, nowMs: atMs }, matchedMinor < mostMinor ? matchedMinor : mostMinor, claim.terms),
      )
      .where(rowsOf(claims, tx, { id: claim.id }));
  }
}

async function addToDaysAndWagering({ db, tenant }: BrandContext, activities: Activity[]): Promise<void> {
  const given = activities.map((each) => ({ ...each, at: placedAt(each) / 1000 }));
  await db.execute(sql`
    with news as (
      select "memberId" as member_id, to_timestamp(at) as at, coalesce("gameType", '') as game_type, bets,
        "stakeSubMinor" as stake_fine, "depositSubMinor" as deposit_fine
      from json_to_recordset(${toExactJson(given)}::text::json) as given
        ("memberId" uuid, "at" float8, "gameType" text, "bets" int, "stakeSubMinor" numeric, "depositSubMinor" numeric)),
    days as (
      insert into reward_days as kept (tenant_id, member_id, day, game_type, bets, valid_bet_fine, deposit_fine)
      select ${tenant.id}, member_id, (at at time zone ${tenant.identity.timeZone}::text)::date, game_type,
        coalesce(sum(bets) filter (where stake_fine <> 0), 0), sum(stake_fine), sum(deposit_fine)
      from news group by 2, 3, 4
      on conflict on constraint reward_days_key do update set bets = kept.bets + excluded.bets,
        valid_bet_fine = kept.valid_bet_fine + excluded.valid_bet_fine, deposit_fine = kept.deposit_fine + excluded.deposit_fine),
    wagered as (
      select c.id, sum(stake_fine) as stake_fine from reward_claims c join news using (member_id)
      where c.tenant_id = ${tenant.id} and c.status = 'process' and at >= c.started_at and at < c.expires_at group by 1)
    update reward_claims c set wagered_fine = greatest(c.wagered_fine + wagered.stake_fine, 0) from wagered
    where c.tenant_id = ${tenant.id} and c.id = wagered.id`);
}

/** What settled bets and deposits earn. A rollback comes as negative amounts, and takes the same back. */
export const accrueRewards: ActivityHook = async (tx, batch) => {
  const activities = batch.filter(
    ({ stakeSubMinor, depositSubMinor }) => stakeSubMinor !== 0n || depositSubMinor !== 0n,
  );
  if (activities.length === 0) return;
  const memberIds = [...new Set(activities.map(({ memberId }) => memberId))];
  await addToAccounts(tx, await lockAccounts(tx, memberIds), activities);
  await matchDeposits(
    tx,
    activities.filter(({ depositSubMinor }) => depositSubMinor > 0n),
  );
  await addToDaysAndWagering(tx, activities);
  await notifyMembers(tx, memberIds, 'rewards');
};

export async function sweepRewardDays(db: Db, nowMs: number): Promise<void> {
  await db
    .delete(rewardDays)
    .where(lt(rewardDays.day, new Date(nowMs - DAYS_KEPT_MS).toISOString().slice(0, 10)));
}
