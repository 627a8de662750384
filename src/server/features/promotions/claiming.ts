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
import { type Deal, dealsOf, gatesOf, isDealOffered, phaseOf, versionOf } from './deals';
import { envelopeKey, readRecord } from './member-record';
import { type Standing, standingOf } from './standing';
import { takeStock } from './stock';
import { type Claim, claims, rewardAccounts } from './tables';
import { DEFAULTS, titleOf } from './wording';

async function dealNamed(context: CallContext, id: string): Promise<Deal> {
  const deal = dealsOf(context.tenant).find((each) => each.id === id);
  if (!deal || phaseOf(deal, context) === 'secret') throw new Refusal(404, 'offer_closed');
  for (const gate of gatesOf(deal, context.tenant)) enforceGate(gate, context);
  if (!isDealOffered(deal, context.tenant)) throw new Refusal(404, 'offer_closed');
  await guardAction(context, callerId(context), 'bonus');
  return deal;
}

/** The account must be locked, so that of two requests at once the second sees what the first did. */
async function standingNow(tx: CallContext, deal: Deal): Promise<Standing> {
  return standingOf(tx, deal, await readRecord(tx, [deal]));
}

async function record(
  tx: CallContext,
  deal: Deal,
  { turn, step }: Standing,
  claim: Pick<Claim, 'status'> & Partial<Claim>,
): Promise<Claim> {
  if (!turn) throw new Refusal(409, 'offer_closed');
  const { tenant, language, nowMs } = tx;
  const whose = { tenantId: tenant.id, memberId: callerId(tx), language, createdAtMs: nowMs };
  const what = { offerId: deal.id, kind: deal.offer.kind, title: titleOf(deal, tx), turn, step };
  // An edited period can bring back a turn that an older claim has had.
  const [made] = await tx.db
    .insert(claims)
    .values({ ...whose, ...what, ...claim })
    .onConflictDoNothing()
    .returning();
  if (!made) throw new Refusal(409, 'nothing_to_claim');
  return made;
}

export const claimingHandlers = {
  joinOffer: ({ id, version }, context) =>
    inTransaction(context, async (tx) => {
      const deal = await dealNamed(tx, id);
      const { offer } = deal;
      const { memberId } = await lockAccount(tx, callerId(tx));
      const standing = await standingNow(tx, deal);
      if (standing.bonusId) return {};
      if (standing.state !== 'join' || (offer.kind !== 'signUp' && offer.kind !== 'depositMatch'))
        throw new Refusal(409, 'offer_closed');
      if (version && version !== versionOf(deal)) throw new Refusal(409, 'offer_changed');
      // One that lapsed before its deposit gave nothing, so it does not keep its turn.
      await tx.db
        .delete(claims)
        .where(and(rowsOf(claims, tx, { memberId }), eq(claims.offerId, id), eq(claims.status, 'joined')));
      const terms = { wagering: DEFAULTS.wagering, validDays: DEFAULTS.validDays, ...offer };
      const { endMs } = boundsOf(deal, tx.tenant.identity.timeZone);
      const start =
        offer.kind === 'signUp'
          ? wageringOf(tx, minorOf(tx, offer.amount), terms)
          : { status: 'joined' as const, expiresAtMs: Number.isFinite(endMs) ? endMs : null };
      await record(tx, deal, standing, { terms, ...start });
      return {};
    }),

  claimOffer: ({ id }, context) =>
    idempotently(context, 'claimOffer', { id }, async (tx) => {
      const deal = await dealNamed(tx, id);
      const friends = deal.offer.kind === 'referral' ? await friendsOf(tx, callerId(tx)) : [];
      const { memberId } = await lockEarnings(tx, callerId(tx), friends);
      const standing = await standingNow(tx, deal);
      if (standing.state !== 'claim') throw new Refusal(409, 'nothing_to_claim');
      if (standing.bonusId) return releaseBonus(tx, standing.bonusId);
      const { amount, points } = standing.draw?.() ?? standing.prize ?? {};
      if (deal.offer.kind === 'redEnvelope') await takeStock(tx, envelopeKey(tx, deal), 1, deal.offer.perDay);
      if (deal.offer.kind === 'rebate')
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
      return payClaim(tx, await record(tx, deal, standing, paid));
    }),

  async enterActivity({ id, comment = '', images = [] }, context) {
    const deal = await dealNamed(context, id);
    const problem = commentProblem(comment);
    if (problem) throw refusalFor(context, { comment: problem });
    const cleaned = await cleanUploads(context, images);
    return inTransaction(context, async (tx) => {
      await lockAccount(tx, callerId(tx));
      const standing = await standingNow(tx, deal);
      if (standing.state === 'applying') throw new Refusal(409, 'entry_waiting');
      if (deal.offer.kind !== 'activity') throw new Refusal(409, 'offer_closed');
      await record(tx, deal, standing, {
        status: 'applying',
        amountMinor: minorOf(tx, standing.prize?.amount),
        comment: cleanText(comment),
        imageIds: await storeProofs(tx, cleaned),
      });
      return {};
    });
  },
} satisfies Partial<Handlers>;
