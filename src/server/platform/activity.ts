import { and, eq, inArray, lt, sql } from 'drizzle-orm';
import { type BrandContext, inTransaction } from './context';
import { queryRows, rowsOf } from './db/rows';
import { statement, toExactJson } from './db/statement';
import { activity } from './db/tables';
import { forEachRow, type Job } from './jobs';

export type Activity = typeof activity.$inferSelect;

/** A change to a member's figures. Undoing one is another, with negative amounts. */
export type NewActivity = Pick<Activity, 'memberId' | 'atMs'> &
  Partial<Omit<Activity, 'tenantId' | 'position'>>;

/** Receives each activity exactly once, in the transaction that removes it from the queue. */
export type ActivityHook = (tx: BrandContext, batch: readonly Activity[]) => Promise<void>;

const BATCH_SIZE = 5000;

const LOCK_CLASS = 1;

const insert = statement(
  'record_activity',
  `insert into activity (tenant_id, member_id, at, bets, stake_fine, win_fine, deposit_fine, withdrawal_fine, reward_fine,
     game_type, placed_at)
   select $1, "memberId", to_timestamp("atMs" / 1000), coalesce("bets", 0), coalesce("stakeSubMinor", 0), coalesce("winSubMinor", 0),
     coalesce("depositSubMinor", 0), coalesce("withdrawalSubMinor", 0), coalesce("rewardSubMinor", 0),
     "gameType", to_timestamp("placedAtMs" / 1000)
   from json_to_recordset($2::text::json) as given ("memberId" uuid, "atMs" float8, "bets" int, "stakeSubMinor" numeric,
     "winSubMinor" numeric, "depositSubMinor" numeric, "withdrawalSubMinor" numeric, "rewardSubMinor" numeric,
     "gameType" text, "placedAtMs" float8)`,
);

/** Call it in the transaction that causes it. What follows is done later, so a bet waits for no shared row. */
export async function recordActivity(
  { db, tenant }: BrandContext,
  changes: readonly NewActivity[],
): Promise<void> {
  if (changes.length > 0) await insert(db, tenant.id, toExactJson(changes));
}

/** Whether the queue still holds activity from before a moment. */
export async function isActivityQueued({ db, tenant }: BrandContext, beforeMs: number): Promise<boolean> {
  const isEarlier = and(eq(activity.tenantId, tenant.id), lt(activity.atMs, beforeMs));
  return (
    (await db.select({ position: activity.position }).from(activity).where(isEarlier).limit(1)).length > 0
  );
}

/** Whether the queue still holds the rollback of a bet of one of these members. */
export async function isRollbackQueued(context: BrandContext, memberIds: string[]): Promise<boolean> {
  return (
    (await context.db.$count(
      activity,
      and(rowsOf(activity, context), inArray(activity.memberId, memberIds), lt(activity.stakeSubMinor, 0n)),
    )) > 0
  );
}

/** Only one node at a time processes a tenant's queue. Resolves to whether there may be more. */
async function processBatch(tx: BrandContext, hooks: readonly ActivityHook[]): Promise<boolean> {
  const { db, tenant } = tx;
  const lock = sql`select pg_try_advisory_xact_lock(${LOCK_CLASS}::int, hashtext(${tenant.id})) as held`;
  if (!(await queryRows<{ held: boolean }>(tx, lock))[0]?.held) return false;
  const isOurs = eq(activity.tenantId, tenant.id);
  const oldest = db
    .select({ position: activity.position })
    .from(activity)
    .where(isOurs)
    .orderBy(activity.position);
  const batch = await db
    .delete(activity)
    .where(and(isOurs, sql`${activity.position} = any(array(${oldest.limit(BATCH_SIZE).getSQL()}))`))
    .returning();
  batch.sort((a, b) => a.position - b.position);
  for (const hook of hooks) await hook(tx, batch);
  return batch.length === BATCH_SIZE;
}

export function activityJob(hooks: readonly ActivityHook[]): Job {
  return {
    everyMs: 1000,
    async run(job) {
      const brands = await job.db.selectDistinct({ tenantId: activity.tenantId }).from(activity);
      await forEachRow(job, brands, async (context) => {
        while (await inTransaction(context, (tx) => processBatch(tx, hooks)));
      });
    },
  };
}
