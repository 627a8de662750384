import { and, eq, inArray, sql } from 'drizzle-orm';
import { isRollbackQueued } from '@/server/platform/activity';
import type { BrandContext } from '@/server/platform/context';
import { found, rowsOf } from '@/server/platform/db/rows';
import { Refusal } from '@/server/platform/http/refusal';
import { notifyMembers } from '@/server/platform/live/notices';
import { pointEntries, type RewardAccount, rewardAccounts, stocks } from './tables';

const NOTHING_YET = {
  validBetSubMinor: 0n,
  depositSubMinor: 0n,
  rebateSubMinor: 0n,
  points: 0,
  pointsCarrySubMinor: 0n,
};

export async function readAccounts(context: BrandContext, memberIds: string[]): Promise<RewardAccount[]> {
  if (memberIds.length === 0) return [];
  const rows = await context.db
    .select()
    .from(rewardAccounts)
    .where(and(rowsOf(rewardAccounts, context), inArray(rewardAccounts.memberId, memberIds)));
  const byId = new Map(rows.map((row) => [row.memberId, row]));
  return memberIds.map(
    (memberId) => byId.get(memberId) ?? { tenantId: context.tenant.id, memberId, ...NOTHING_YET },
  );
}

export async function readAccount(context: BrandContext, memberId: string): Promise<RewardAccount> {
  return found(await readAccounts(context, [memberId]));
}

/** In sorted order, so that two batches cannot deadlock. */
export function lockAccounts({ db, tenant }: BrandContext, memberIds: string[]): Promise<RewardAccount[]> {
  return db
    .insert(rewardAccounts)
    .values(memberIds.toSorted().map((memberId) => ({ tenantId: tenant.id, memberId })))
    .onConflictDoUpdate({
      target: [rewardAccounts.tenantId, rewardAccounts.memberId],
      set: { points: sql`${rewardAccounts.points}` },
    })
    .returning();
}

/** For a change to one member's rewards. Their other tabs hear of it once it commits. */
export async function lockAccount(tx: BrandContext, memberId: string): Promise<RewardAccount> {
  await notifyMembers(tx, [memberId], 'rewards');
  return found(await lockAccounts(tx, [memberId]));
}

/**
 * For paying out what their bets, or their friends', have earned. A rollback is heard a moment late, and nothing is
 * paid in between.
 */
export async function lockEarnings(
  tx: BrandContext,
  memberId: string,
  friends: readonly { id: string }[] = [],
): Promise<RewardAccount> {
  const account = await lockAccount(tx, memberId);
  // As 429, which is not kept as the answer to the request's key.
  if (await isRollbackQueued(tx, [memberId, ...friends.map(({ id }) => id)]))
    throw new Refusal(429, 'rewards_updating');
  return account;
}

type PointEntry = Pick<
  typeof pointEntries.$inferInsert,
  'memberId' | 'reason' | 'reference' | 'points' | 'detail'
>;

/** The account must be locked. */
export async function addPoints(tx: BrandContext, entry: PointEntry): Promise<void> {
  const { db, tenant, nowMs } = tx;
  const { points } = found(
    await db
      .update(rewardAccounts)
      .set({ points: sql`${rewardAccounts.points} + ${entry.points}` })
      .where(rowsOf(rewardAccounts, tx, { memberId: entry.memberId }))
      .returning(),
  );
  if (entry.points < 0 && points < 0) throw new Refusal(400, 'insufficient_points').about('points');
  await db.insert(pointEntries).values({ ...entry, tenantId: tenant.id, createdAtMs: nowMs });
}

export async function takenOf({ db, tenant }: BrandContext, keys: string[]): Promise<Map<string, number>> {
  if (keys.length === 0) return new Map();
  const rows = await db
    .select()
    .from(stocks)
    .where(and(eq(stocks.tenantId, tenant.id), inArray(stocks.key, keys)));
  return new Map(rows.map(({ key, taken }) => [key, taken]));
}

/** A negative quantity puts some back. The row's lock makes those who race for the last one take turns. */
export async function takeStock(
  { db, tenant }: BrandContext,
  key: string,
  quantity: number,
  stock = Infinity,
): Promise<void> {
  const { taken } = found(
    await db
      .insert(stocks)
      .values({ tenantId: tenant.id, key, taken: quantity })
      .onConflictDoUpdate({
        target: [stocks.tenantId, stocks.key],
        set: { taken: sql`${stocks.taken} + ${quantity}` },
      })
      .returning(),
  );
  if (taken > stock) throw new Refusal(409, 'sold_out');
}
