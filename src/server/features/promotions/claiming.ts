import { and, eq, sql } from 'drizzle-orm';
import { friendsOf } from '@/server/features/accounts/public';
import { guardAction } from '@/server/features/protection/public';
import { type CallContext, callerId, inTransaction } from '@/server/platform/context';
import { found, rowsOf } from '@/server/platform/db/rows';
import { minorOf, parseSubMinor } from '@/server/platform/http/amounts';
import { enforceGate } from '@/server/platform/http/dispatch';
import type { Handlers } from '@/server/platform/http/feature';
import { refusalFor } from '@/server/platform/http/field-refusals';
import { idempotently } from '@/server/platform/http/idempotency';
import { Refusal } from '@/server/platform/http/refusal';
import { cleanUploads, storeProofs } from '@/server/platform/proofs';
import { commentProblem } from '@/shared/forms/comment';
import { cleanText } from '@/shared/forms/typed-text';
import { boundsOf } from '@/shared/tenant/schedule';
import { lockAccount, lockEarnings } from './accounts';
import { payClaim, releaseBonus, wageringOf } from './bonuses';
import { type Campaign, campaignsOf, gatesOf, isCampaignOffered, phaseOf, versionOf } from './campaigns';
import { envelopeKey, readProgress } from './member-progress';
import { type OfferStatus, offerStatusOf } from './offer-status';
import { takeStock } from './stock';
import { type Claim, claims, rewardAccounts } from './tables';
import { DEFAULTS, titleOf } from './wording';

async function requireCampaign(context: CallContext, id: string): Promise<Campaign> {
  const campaign = campaignsOf(context.tenant).find((each) => each.id === id);
  if (!campaign || phaseOf(campaign, context) === 'secret') throw new Refusal(404, 'offer_closed');
  for (const gate of gatesOf(campaign, context.tenant)) enforceGate(gate, context);
  if (!isCampaignOffered(campaign, context.tenant)) throw new Refusal(404, 'offer_closed');
  await guardAction(context, callerId(context), 'bonus');
  return campaign;
}

/** The account must be locked, so that of two requests at once the second sees what the first did. */
async function readOfferStatus(tx: CallContext, campaign: Campaign): Promise<OfferStatus> {
  return offerStatusOf(tx, campaign, await readProgress(tx, [campaign]));
}

async function insertClaim(
  tx: CallContext,
  campaign: Campaign,
  { occurrence, step }: OfferStatus,
  claim: Pick<Claim, 'status'> & Partial<Claim>,
): Promise<Claim> {
  if (!occurrence) throw new Refusal(409, 'offer_closed');
  const { tenant, language, nowMs } = tx;
  const owner = { tenantId: tenant.id, memberId: callerId(tx), language, createdAtMs: nowMs };
  const offerFields = {
    offerId: campaign.id,
    kind: campaign.offer.kind,
    title: titleOf(campaign, tx),
    occurrence,
    step,
  };
  // After an edit of the period, an older claim may already have this occurrence.
  const [made] = await tx.db
    .insert(claims)
    .values({ ...owner, ...offerFields, ...claim })
    .onConflictDoNothing()
    .returning();
  if (!made) throw new Refusal(409, 'nothing_to_claim');
  return made;
}

export const claimingHandlers = {
  joinOffer: ({ id, version }, context) =>
    inTransaction(context, async (tx) => {
      const campaign = await requireCampaign(tx, id);
      const { offer } = campaign;
      const { memberId } = await lockAccount(tx, callerId(tx));
      const offerStatus = await readOfferStatus(tx, campaign);
      if (offerStatus.bonusId) return {};
      if (offerStatus.state !== 'join' || (offer.kind !== 'signUp' && offer.kind !== 'depositMatch'))
        throw new Refusal(409, 'offer_closed');
      if (version && version !== versionOf(campaign)) throw new Refusal(409, 'offer_changed');
      // A claim that expired before its deposit gave nothing, so the member may join again.
      await tx.db
        .delete(claims)
        .where(and(rowsOf(claims, tx, { memberId }), eq(claims.offerId, id), eq(claims.status, 'joined')));
      const terms = { wagering: DEFAULTS.wagering, validDays: DEFAULTS.validDays, ...offer };
      const { endMs } = boundsOf(campaign, tx.tenant.identity.timeZone);
      const start =
        offer.kind === 'signUp'
          ? wageringOf(tx, minorOf(tx, offer.amount), terms)
          : { status: 'joined' as const, expiresAtMs: Number.isFinite(endMs) ? endMs : null };
      await insertClaim(tx, campaign, offerStatus, { terms, ...start });
      return {};
    }),

  claimOffer: ({ id }, context) =>
    idempotently(context, 'claimOffer', { id }, async (tx) => {
      const campaign = await requireCampaign(tx, id);
      const friends = campaign.offer.kind === 'referral' ? await friendsOf(tx, callerId(tx)) : [];
      const { memberId } = await lockEarnings(tx, callerId(tx), friends);
      const offerStatus = await readOfferStatus(tx, campaign);
      if (offerStatus.state !== 'claim') throw new Refusal(409, 'nothing_to_claim');
      if (offerStatus.bonusId) return releaseBonus(tx, offerStatus.bonusId);
      const { amount, points } = offerStatus.draw?.() ?? offerStatus.prize ?? {};
      if (campaign.offer.kind === 'redEnvelope')
        await takeStock(tx, envelopeKey(tx, campaign), 1, campaign.offer.perDay);
      if (campaign.offer.kind === 'rebate')
        found(
          await tx.db
            .update(rewardAccounts)
            .set({
              rebateSubMinor: sql`${rewardAccounts.rebateSubMinor} - ${String(parseSubMinor(amount))}::numeric`,
            })
            .where(rowsOf(rewardAccounts, tx, { memberId }))
            .returning(),
        );
      const paid = {
        status: 'claimed',
        amountMinor: minorOf(tx, amount),
        points,
        paidAtMs: tx.nowMs,
      } as const;
      return payClaim(tx, await insertClaim(tx, campaign, offerStatus, paid));
    }),

  async enterActivity({ id, comment = '', images = [] }, context) {
    const campaign = await requireCampaign(context, id);
    const problem = commentProblem(comment);
    if (problem) throw refusalFor(context, { comment: problem });
    const cleaned = await cleanUploads(context, images);
    return inTransaction(context, async (tx) => {
      await lockAccount(tx, callerId(tx));
      const offerStatus = await readOfferStatus(tx, campaign);
      if (offerStatus.state === 'applying') throw new Refusal(409, 'entry_waiting');
      if (campaign.offer.kind !== 'activity') throw new Refusal(409, 'offer_closed');
      await insertClaim(tx, campaign, offerStatus, {
        status: 'applying',
        amountMinor: minorOf(tx, offerStatus.prize?.amount),
        comment: cleanText(comment),
        imageIds: await storeProofs(tx, cleaned),
      });
      return {};
    });
  },
} satisfies Partial<Handlers>;
