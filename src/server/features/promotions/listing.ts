import { sql } from 'drizzle-orm';
import { memberById, memberLabels } from '@/server/features/accounts/public';
import { isRestricted } from '@/server/features/protection/public';
import { periodAround } from '@/server/platform/calendar';
import { type CallContext, callerId } from '@/server/platform/context';
import { qrCodeOf } from '@/server/platform/credentials/qr-code';
import { timestampFields } from '@/server/platform/date-text';
import { at, queryRows } from '@/server/platform/db/rows';
import { majorFromSubMinor } from '@/server/platform/http/amounts';
import type { Handlers } from '@/server/platform/http/feature';
import { visitedOrigin } from '@/server/platform/http/visit';
import { maskedName } from '@/shared/features/accounts/masked-name';
import type { Offer } from '@/shared/features/promotions/endpoints/rewards';
import type { OfferKind } from '@/shared/features/promotions/kinds';
import { type Campaign, campaignsOf, isCampaignOffered, phaseOf, versionOf } from './campaigns';
import { type MemberProgress, readProgress } from './member-progress';
import { type OfferStatus, offerStatusOf } from './offer-status';
import { vipLevelOf } from './vip-levels';
import { describeCampaign } from './wording';

const LEADERS = 20;

const isPromotion = (kind: OfferKind): boolean => kind !== 'mission' && kind !== 'vip';

/** A campaign that is over is listed only while the member has a claim under way in it. A restricted member is offered none. */
async function offerStatuses(
  context: CallContext,
  isWanted: (kind: OfferKind) => boolean,
): Promise<{ record: MemberProgress; list: [Campaign, OfferStatus][] }> {
  const offered = (await isRestricted(context, callerId(context))) ? [] : campaignsOf(context.tenant);
  const campaigns = offered.filter(
    (campaign) =>
      isWanted(campaign.offer.kind) &&
      isCampaignOffered(campaign, context.tenant) &&
      phaseOf(campaign, context) !== 'secret',
  );
  const record = await readProgress(context, campaigns);
  const list = campaigns.map((campaign): [Campaign, OfferStatus] => [
    campaign,
    offerStatusOf(context, campaign, record),
  ]);
  return {
    record,
    list: list.filter(([campaign, { state }]) => state !== 'close' || phaseOf(campaign, context) !== 'over'),
  };
}

/** The ids of the promotions that the caller cannot take part in, such as a welcome bonus that they are too late for. */
export async function promotionsClosedToCaller(context: CallContext): Promise<string[]> {
  const { list } = await offerStatuses(context, isPromotion);
  return list.flatMap(([{ id }, { state }]) => (state === 'close' ? id : []));
}

async function offers(
  context: CallContext,
  isWanted: (kind: OfferKind) => boolean,
): Promise<{ record: MemberProgress; offers: Offer[] }> {
  const { record, list } = await offerStatuses(context, isWanted);
  return {
    record,
    offers: list.map(([campaign, { state, prize, progress, note, bonusId, streak }]) => ({
      id: campaign.id,
      kind: campaign.offer.kind,
      version: versionOf(campaign),
      ...describeCampaign(campaign, context),
      state,
      prize,
      progress,
      note,
      bonusId,
      streak,
    })),
  };
}

export const listingHandlers = {
  rewards: async (_input, context) => (await offers(context, isPromotion)).offers,

  missions: async (_input, context) => (await offers(context, (kind) => kind === 'mission')).offers,

  async rewardCounts(_input, context) {
    const { list } = await offerStatuses(context, () => true);
    const ready = list.flatMap(([{ offer }, { state }]) => (state === 'claim' ? offer.kind : []));
    return {
      rewards: ready.filter(isPromotion).length,
      missions: ready.filter((kind) => kind === 'mission').length,
      vip: ready.filter((kind) => kind === 'vip').length,
    };
  },

  async vip(_input, context) {
    const { record, offers: levels } = await offers(context, (kind) => kind === 'vip');
    return {
      reached: vipLevelOf(context, record.account),
      validBet: majorFromSubMinor(context, record.account.validBetSubMinor),
      levels,
    };
  },

  async referrals(_input, context) {
    const { record, offers: referral } = await offers(context, (kind) => kind === 'referral');
    const { invitationCode: code } = await memberById(context, callerId(context));
    const url = `${visitedOrigin(context)}/register?referralCode=${code}`;
    const friends = record.friends.map(({ account, qualified, createdAtMs }) => ({
      account: maskedName(account),
      qualified,
      ...timestampFields(createdAtMs, context),
    }));
    return { code, url, qrCode: qrCodeOf(url), offer: referral[0], friends };
  },

  async missionLeaders(_input, context) {
    const { tenant, nowMs } = context;
    const memberId = callerId(context);
    const { startMs } = periodAround('monthly', nowMs, tenant.identity.timeZone);
    const rows = await queryRows<{ id: string; missions: number; rank: number }>(
      context,
      sql`select * from (
        select member_id as id, count(*)::int as missions, row_number() over (order by count(*) desc, max(position))::int as rank
        from reward_claims where tenant_id = ${tenant.id} and kind = 'mission' and paid_at >= ${at(startMs)} group by 1) ranked
        where rank <= ${LEADERS} or id = ${memberId} order by rank`,
    );
    const labels = await memberLabels(
      context,
      rows.map(({ id }) => id),
    );
    return rows.map(({ id, ...row }) => ({
      ...row,
      account: maskedName(labels.get(id)?.account ?? ''),
      isYou: id === memberId,
    }));
  },
} satisfies Partial<Handlers>;
