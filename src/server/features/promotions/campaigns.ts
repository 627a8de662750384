import type { Reader } from '@/server/platform/content/reader';
import { digest } from '@/server/platform/tokens';
import type { Tenant } from '@/server/tenants/tenant';
import { MISSIONS_GATE, PROMOTIONS_GATE, VIP_GATE } from '@/shared/features/promotions/gates';
import type { OfferKind } from '@/shared/features/promotions/kinds';
import { type BrandWithPoints, pointEarningOf } from '@/shared/features/promotions/points';
import type {
  MissionEntry,
  PrizeEntry,
  PromotionEntry,
  PromotionOffer,
  VipEntry,
} from '@/shared/features/promotions/schemas';
import { type Gate, isOffered } from '@/shared/tenant/gate';
import { boundsOf, epochMsOf } from '@/shared/tenant/schedule';

export type OfferTerms =
  | PromotionOffer
  | ({ kind: 'mission' } & MissionEntry)
  | ({ kind: 'vip'; level: number } & VipEntry);

export type TermsOf<K extends OfferKind> = Extract<OfferTerms, { kind: K }>;

/** Anything that a member can claim. Promotions, missions and VIP levels are all handled in this one shape. */
export interface Campaign extends Omit<PromotionEntry, 'type' | 'offer'> {
  offer: OfferTerms;
  /** Its place in its file, which varies its art. */
  index: number;
}

const GATES: Partial<Record<OfferKind, Gate>> = {
  signUp: { ...PROMOTIONS_GATE, permits: ['signUpBonus'] },
  redEnvelope: { flags: ['REDENVELOPE3'] },
  raffle: { flags: ['RAFFLE3'] },
  mission: MISSIONS_GATE,
  vip: VIP_GATE,
};

function prizesOf(offer: OfferTerms): readonly PrizeEntry[] {
  if (offer.kind === 'checkIn') return offer.days;
  if (offer.kind === 'raffle') return offer.prizes;
  return offer.kind === 'mission' ? [offer] : [];
}

function givesPoints({ offer }: Campaign): boolean {
  return prizesOf(offer).some(({ points }) => points);
}

/** A campaign that gives points needs somewhere to spend them, and one for VIPs needs VIP levels. */
export function gatesOf(campaign: Campaign, { pointEarning }: BrandWithPoints): Gate[] {
  return [
    GATES[campaign.offer.kind] ?? PROMOTIONS_GATE,
    ...(givesPoints(campaign) && pointEarning ? [pointEarning.gate] : []),
    ...(campaign.vipLevel ? [VIP_GATE] : []),
  ];
}

export function isCampaignOffered(campaign: Campaign, brand: BrandWithPoints): boolean {
  return (
    gatesOf(campaign, brand).every((gate) => isOffered(gate, brand)) &&
    (brand.pointEarning !== undefined || !givesPoints(campaign))
  );
}

/** A jurisdiction's cap on wagering beats what the file says. */
function withWageringCapped(offer: PromotionOffer, { jurisdiction }: Tenant): PromotionOffer {
  const maxMultiple = jurisdiction?.maxWageringMultiple ?? Infinity;
  return 'wagering' in offer ? { ...offer, wagering: Math.min(offer.wagering ?? 0, maxMultiple) } : offer;
}

/** A promotion's id cannot contain a dot, so the prefixed ids of missions and VIP levels cannot clash with one. */
export function campaignsOf(tenant: Tenant): Campaign[] {
  const { promotions, missions, vip } = tenant.rewards;
  const hasPoints = pointEarningOf(tenant) !== undefined;
  return [
    ...promotions.flatMap(({ offer, ...entry }, index) =>
      offer ? { ...entry, index, offer: withWageringCapped(offer, tenant) } : [],
    ),
    ...missions.map((entry, index): Campaign => ({
      ...entry,
      index,
      id: `mission.${entry.id}`,
      offer: { kind: 'mission', ...entry },
    })),
    ...vip.map((entry, index): Campaign => ({
      ...entry,
      index,
      id: `vip.${entry.id}`,
      summary: entry.perks,
      offer: { kind: 'vip', ...entry, level: index + 1, points: hasPoints ? entry.points : undefined },
    })),
  ];
}

/** A hash of the terms, to detect that they have changed since the member saw them. */
export function versionOf({ offer }: Campaign): string {
  return digest(JSON.stringify(offer)).slice(0, 16);
}

export type Phase = 'secret' | 'announced' | 'running' | 'over';

export function phaseOf(
  entry: Pick<Campaign, 'announcedAt' | 'startsAt' | 'endsAt'>,
  { tenant, nowMs }: Reader,
): Phase {
  const { timeZone } = tenant.identity;
  const { startMs, endMs } = boundsOf(entry, timeZone);
  if (nowMs >= startMs) return nowMs < endMs ? 'running' : 'over';
  return entry.announcedAt && epochMsOf(entry.announcedAt, timeZone) <= nowMs ? 'announced' : 'secret';
}
