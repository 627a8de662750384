import type { Reader } from '@/server/platform/content-view';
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

/** Anything that a member can claim. A promotion, a mission and a VIP level all take the same path from here. */
export interface Deal extends Omit<PromotionEntry, 'type' | 'offer'> {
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

function givesPoints({ offer }: Deal): boolean {
  return prizesOf(offer).some(({ points }) => points);
}

/** Points are not promised where they cannot be spent, and nor is a VIP's offer where there are no levels. */
export function gatesOf(deal: Deal, { pointEarning }: BrandWithPoints): Gate[] {
  return [
    GATES[deal.offer.kind] ?? PROMOTIONS_GATE,
    ...(givesPoints(deal) && pointEarning ? [pointEarning.gate] : []),
    ...(deal.vipLevel ? [VIP_GATE] : []),
  ];
}

export function isDealOffered(deal: Deal, brand: BrandWithPoints): boolean {
  return (
    gatesOf(deal, brand).every((gate) => isOffered(gate, brand)) &&
    (brand.pointEarning !== undefined || !givesPoints(deal))
  );
}

/** A jurisdiction's cap on wagering beats what the file says. */
function lawful(offer: PromotionOffer, { jurisdiction }: Tenant): PromotionOffer {
  const most = jurisdiction?.maxWageringMultiple ?? Infinity;
  return 'wagering' in offer ? { ...offer, wagering: Math.min(offer.wagering ?? 0, most) } : offer;
}

/** A promotion's id has no point in it, so the others' cannot clash with one. */
export function dealsOf(tenant: Tenant): Deal[] {
  const { promotions, missions, vip } = tenant.rewards;
  const hasPoints = pointEarningOf(tenant) !== undefined;
  return [
    ...promotions.flatMap(({ offer, ...entry }, index) =>
      offer ? { ...entry, index, offer: lawful(offer, tenant) } : [],
    ),
    ...missions.map((entry, index): Deal => ({
      ...entry,
      index,
      id: `mission.${entry.id}`,
      offer: { kind: 'mission', ...entry },
    })),
    ...vip.map((entry, index): Deal => ({
      ...entry,
      index,
      id: `vip.${entry.id}`,
      summary: entry.perks,
      offer: { kind: 'vip', ...entry, level: index + 1, points: hasPoints ? entry.points : undefined },
    })),
  ];
}

/** Tells the terms that a member was shown from those that the brand has published since. */
export function versionOf({ offer }: Deal): string {
  return digest(JSON.stringify(offer)).slice(0, 16);
}

export type Phase = 'secret' | 'announced' | 'running' | 'over';

export function phaseOf(
  entry: Pick<Deal, 'announcedAt' | 'startsAt' | 'endsAt'>,
  { tenant, nowMs }: Reader,
): Phase {
  const { timeZone } = tenant.identity;
  const { startMs, endMs } = boundsOf(entry, timeZone);
  if (nowMs >= startMs) return nowMs < endMs ? 'running' : 'over';
  return entry.announcedAt && epochMsOf(entry.announcedAt, timeZone) <= nowMs ? 'announced' : 'secret';
}
