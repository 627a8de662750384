import { and, desc, gte, sql } from 'drizzle-orm';
import { friendsOf, memberById } from '@/server/features/accounts/public';
import { type BrandContext, type CallContext, callerId } from '@/server/platform/context';
import { rowsOf } from '@/server/platform/db/rows';
import { parseSubMinor } from '@/server/platform/http/amounts';
import { today } from '@/server/platform/http/days';
import type { RewardPeriod } from '@/shared/features/promotions/kinds';
import { boundsOf } from '@/shared/tenant/schedule';
import { readAccount, readAccounts } from './accounts';
import type { Campaign } from './campaigns';
import { readStockTaken } from './stock';
import { type Claim, claims, type RewardAccount, rewardDays } from './tables';

interface Friend {
  account: string;
  createdAtMs: number;
  qualified: boolean;
}

/** Everything that decides a member's status in some campaigns. */
export interface MemberProgress {
  account: RewardAccount;
  registeredAtMs: number;
  /** The newest claim on each offer, with what all of its claims have paid. */
  latestClaims: Map<string, Claim & { paidMinor: bigint }>;
  days: (typeof rewardDays.$inferSelect)[];
  friends: Friend[];
  stockTaken: Map<string, number>;
}

/** The first day of the current period, in the brand's time zone. Weeks start on Monday. */
export function periodStart(context: BrandContext, period: RewardPeriod): string {
  const day = today(context);
  return day
    .subtract({ days: { daily: 0, weekly: day.dayOfWeek - 1, monthly: day.day - 1 }[period] })
    .toString();
}

export function envelopeKey(context: BrandContext, { id }: Campaign): string {
  return `envelope ${id} ${periodStart(context, 'daily')}`;
}

async function friendsFor(context: CallContext, campaigns: readonly Campaign[]): Promise<Friend[]> {
  const campaign = campaigns.find(({ offer }) => offer.kind === 'referral');
  if (campaign?.offer.kind !== 'referral') return [];
  const { friendDeposit, friendValidBet } = campaign.offer;
  const { startMs, endMs } = boundsOf(campaign, context.tenant.identity.timeZone);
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

export async function readProgress(
  context: CallContext,
  campaigns: readonly Campaign[],
): Promise<MemberProgress> {
  const { db } = context;
  const memberId = callerId(context);
  const paidMinor = sql`coalesce(sum(${claims.amountMinor}) filter (where ${claims.paidAtMs} is not null)
    over (partition by ${claims.offerId}), 0)`.mapWith(BigInt);
  const latestClaims = await db
    .selectDistinctOn([claims.offerId], { claim: claims, paidMinor })
    .from(claims)
    .where(rowsOf(claims, context, { memberId }))
    .orderBy(claims.offerId, desc(claims.position));
  const [firstDay = ''] = [periodStart(context, 'weekly'), periodStart(context, 'monthly')].sort();
  const envelopes = campaigns.filter(({ offer }) => offer.kind === 'redEnvelope');
  return {
    account: await readAccount(context, memberId),
    registeredAtMs: context.standIn ? context.nowMs : (await memberById(context, memberId)).createdAtMs,
    latestClaims: new Map(latestClaims.map(({ claim, ...paid }) => [claim.offerId, { ...claim, ...paid }])),
    days: await db
      .select()
      .from(rewardDays)
      .where(and(rowsOf(rewardDays, context, { memberId }), gte(rewardDays.day, firstDay))),
    friends: await friendsFor(context, campaigns),
    stockTaken: await readStockTaken(
      context,
      envelopes.map((campaign) => envelopeKey(context, campaign)),
    ),
  };
}
