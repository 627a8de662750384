import { and, inArray, sql } from 'drizzle-orm';
import { isRollbackQueued } from '@/server/platform/activity';
import type { BrandContext } from '@/server/platform/context';
import { found, rowsOf } from '@/server/platform/db/rows';
import { Refusal } from '@/server/platform/http/refusal';
import { notifyMembers } from '@/server/platform/live/notices';
import { type RewardAccount, rewardAccounts } from './tables';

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

/** For a change to one member's rewards. Their other tabs get a live event once it commits. */
export async function lockAccount(tx: BrandContext, memberId: string): Promise<RewardAccount> {
  await notifyMembers(tx, [memberId], 'rewards');
  return found(await lockAccounts(tx, [memberId]));
}

/**
 * For paying out what their bets, or their friends', have earned. A rollback reaches the account through the activity
 * queue, so this refuses while one is still queued.
 */
export async function lockEarnings(
  tx: BrandContext,
  memberId: string,
  friends: readonly { id: string }[] = [],
): Promise<RewardAccount> {
  const account = await lockAccount(tx, memberId);
  // A 429 is not recorded under the idempotency key, so the same request can be retried.
  if (await isRollbackQueued(tx, [memberId, ...friends.map(({ id }) => id)]))
    throw new Refusal(429, 'rewards_updating');
  return account;
}
