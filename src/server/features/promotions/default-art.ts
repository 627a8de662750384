import { type Art, OFFER_ART } from '@/shared/features/promotions/offer-art';
import type { OfferTerms, TermsOf } from './campaigns';

const MISSION_ART: Record<TermsOf<'mission'>['period'], Art> = {
  daily: { motif: 'bolt', colour: '#e8590c' },
  weekly: { motif: 'trophy' },
  monthly: { motif: 'rocket', colour: '#1d7fe0' },
};

const VIP_COLOURS = ['#c2703a', '#12a594', '#1d7fe0', '#7c3aed', '#d6336c'];

/** The picture of an offer that names none. */
export function defaultArt(offer: OfferTerms): Art {
  if (offer.kind === 'mission') return MISSION_ART[offer.period];
  if (offer.kind === 'vip')
    return { motif: 'crown', colour: VIP_COLOURS[(offer.level - 1) % VIP_COLOURS.length] };
  return OFFER_ART[offer.kind];
}
