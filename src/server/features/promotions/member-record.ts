import { and, desc, gte, sql } from 'drizzle-orm';
import { friendsOf, memberById } from '@/server/features/accounts/public';
import { type BrandContext, type CallContext, callerId } from '@/server/platform/context';
import { rowsOf } from '@/server/platform/db/rows';
import { parseSubMinor } from '@/server/platform/http/amounts';
import { today } from '@/server/platform/http/days';
import type { RewardPeriod } from '@/shared/features/promotions/kinds';
import { boundsOf } from '@/shared/tenant/schedule';
import { readAccount, readAccounts } from './accounts';
import type { Deal } from './deals';
import { readStockTaken } from './stock';
import { type Claim, claims, type RewardAccount, rewardDays } from './tables';

interface Friend {
  account: string;
  createdAtMs: number;
  qualified: boolean;
}

/** All that decides where a member stands with some deals. */
export interface MemberRecord {
  account: RewardAccount;
  registeredAtMs: number;
  /** The newest claim on each offer, with what all of its claims have paid. */
  latest: Map<string, Claim & { paidMinor: bigint }>;
  days: (typeof rewardDays.$inferSelect)[];
  friends: Friend[];
  taken: Map<string, number>;
}

/** Its first day, in the brand's time zone. Weeks start on Monday. */
export function periodStart(context: BrandContext, period: RewardPeriod): string {
  const day = today(context);
  return day
    .subtract({ days: { daily: 0, weekly: day.dayOfWeek - 1, monthly: day.day - 1 }[period] })
    .toString();
}

export function envelopeKey(context: BrandContext, { id }: Deal): string {
  return `envelope ${id} ${periodStart(context, 'daily')}`;
}

async function friendsFor(context: CallContext, deals: readonly Deal[]): Promise<Friend[]> {
  const deal = deals.find(({ offer }) => offer.kind === 'referral');
  if (deal?.offer.kind !== 'referral') return [];
  const { friendDeposit, friendValidBet } = deal.offer;
  const { startMs, endMs } = boundsOf(deal, context.tenant.identity.timeZone);
  const friends = (await friendsOf(context, callerId(context))).filter(
    ({ createdAtMs }) => createdAtMs >= startMs && createdAtMs < endMs,
  );
  const accounts = await readAccounts(
    context,
    friends.map(({ id }) => id),
  );
  return friends.map(({ account, createdAtMs, suspended }, index) => ({
    account,
    createdAtMs,
    qualified:
      !suspended &&
      (accounts[index]?.depositSubMinor ?? 0n) >= parseSubMinor(friendDeposit) &&
      (accounts[index]?.validBetSubMinor ?? 0n) >= parseSubMinor(friendValidBet),
  }));
}

export async function readRecord(context: CallContext, deals: readonly Deal[]): Promise<MemberRecord> {
  const { db } = context;
  const memberId = callerId(context);
  const paidMinor = sql`coalesce(sum(${claims.amountMinor}) filter (where ${claims.paidAtMs} is not null)
    over (partition by ${claims.offerId}), 0)`.mapWith(BigInt);
  const latest = await db
    .selectDistinctOn([claims.offerId], { claim: claims, paidMinor })
    .from(claims)
    .where(rowsOf(claims, context, { memberId }))
    .orderBy(claims.offerId, desc(claims.position));
  const [firstDay = ''] = [periodStart(context, 'weekly'), periodStart(context, 'monthly')].sort();
  const envelopes = deals.filter(({ offer }) => offer.kind === 'redEnvelope');
  return {
    account: await readAccount(context, memberId),
    registeredAtMs: (await memberById(context, memberId)).createdAtMs,
    latest: new Map(latest.map(({ claim, ...paid }) => [claim.offerId, { ...claim, ...paid }])),
    days: await db
      .select()
      .from(rewardDays)
      .where(and(rowsOf(rewardDays, context, { memberId }), gte(rewardDays.day, firstDay))),
    friends: await friendsFor(context, deals),
    taken: await readStockTaken(
      context,
      envelopes.map((deal) => envelopeKey(context, deal)),
    ),
  };
}
