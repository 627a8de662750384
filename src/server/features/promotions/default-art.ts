import type { MotifName } from '@/shared/art/motif-names';
import type { OfferKind } from '@/shared/features/promotions/kinds';
import type { OfferTerms, TermsOf } from './campaigns';

interface Art {
  motif: MotifName;
  colour?: string;
}

const ART: Record<Exclude<OfferKind, 'mission' | 'vip'>, Art> = {
  signUp: { motif: 'gift' },
  depositMatch: { motif: 'coins', colour: '#0f9d77' },
  checkIn: { motif: 'star', colour: '#1d7fe0' },
  rebate: { motif: 'chips', colour: '#7c3aed' },
  activity: { motif: 'rocket', colour: '#e8590c' },
  referral: { motif: 'clover', colour: '#12a594' },
  redEnvelope: { motif: 'lantern', colour: '#dc2626' },
  raffle: { motif: 'balls', colour: '#d6336c' },
};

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
  return ART[offer.kind];
}
