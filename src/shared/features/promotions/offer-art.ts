import type { MotifName } from '@/shared/art/motif-names';
import type { OfferKind } from './kinds';

export interface Art {
  motif: MotifName;
  colour?: string;
}

/** The art of a promotion that names none. */
export const OFFER_ART: Record<Exclude<OfferKind, 'mission' | 'vip'>, Art> = {
  signUp: { motif: 'gift' },
  depositMatch: { motif: 'coins', colour: '#0f9d77' },
  checkIn: { motif: 'star', colour: '#1d7fe0' },
  rebate: { motif: 'chips', colour: '#7c3aed' },
  activity: { motif: 'rocket', colour: '#e8590c' },
  referral: { motif: 'clover', colour: '#12a594' },
  redEnvelope: { motif: 'lantern', colour: '#dc2626' },
  raffle: { motif: 'balls', colour: '#d6336c' },
};
