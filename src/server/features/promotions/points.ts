import { desc, sql } from 'drizzle-orm';
import { type BrandContext, type CallContext, callerId } from '@/server/platform/context';
import { timestampFields } from '@/server/platform/date-text';
import { found, rowsOf } from '@/server/platform/db/rows';
import { type Page, paged, type Paging } from '@/server/platform/http/paging';
import { Refusal } from '@/server/platform/http/refusal';
import { lockEarnings, readAccount, readAccounts } from './accounts';
import { pointEntries, type RewardAccount, rewardAccounts } from './tables';

/** A member's points, and the totals since registering that a purchase may require. */
export type PointsAccount = Pick<
  RewardAccount,
  'memberId' | 'points' | 'depositSubMinor' | 'validBetSubMinor'
>;

export function readPointsAccount(context: BrandContext, memberId: string): Promise<PointsAccount> {
  return readAccount(context, memberId);
}

/** Points by member id. They are below zero if a bet was rolled back after its points were spent. */
export async function readPointBalances(
  context: BrandContext,
  memberIds: string[],
): Promise<Map<string, number>> {
  const accounts = await readAccounts(context, memberIds);
  return new Map(accounts.map(({ memberId, points }) => [memberId, points]));
}

/** Locks it until the transaction ends. It refuses while a rollback of one of the member's bets is still queued. */
export function lockPointsAccount(tx: BrandContext, memberId: string): Promise<PointsAccount> {
  return lockEarnings(tx, memberId);
}

type NewPointEntry = Pick<
  typeof pointEntries.$inferInsert,
  'memberId' | 'reason' | 'reference' | 'points' | 'detail'
>;

/** Negative `points` spend them, and are refused if the member has too few. The account must be locked. */
export async function addPoints(tx: BrandContext, entry: NewPointEntry): Promise<void> {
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

type PointEntry = Pick<typeof pointEntries.$inferSelect, 'reason' | 'points'> & {
  detail?: string;
} & ReturnType<typeof timestampFields>;

/** A page of the changes to the caller's points, newest first. */
export async function pointHistory(context: CallContext, paging: Paging): Promise<Page<PointEntry>> {
  const own = rowsOf(pointEntries, context, { memberId: callerId(context) });
  const { offset, limit, ...page } = paged(paging, await context.db.$count(pointEntries, own));
  const rows = await context.db
    .select()
    .from(pointEntries)
    .where(own)
    .orderBy(desc(pointEntries.createdAtMs), desc(pointEntries.position))
    .offset(offset)
    .limit(limit);
  const content = rows.map(({ reason, detail, points, createdAtMs }) => ({
    reason,
    points,
    detail: detail ?? undefined,
    ...timestampFields(createdAtMs, context),
  }));
  return { ...page, content };
}
