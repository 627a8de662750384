import { type Gate, MEMBERS } from '@/shared/tenant/gate';

export const PROMOTIONS_GATE: Gate = { flags: ['PROMO3'] };

export const REWARDS_GATE: Gate = { ...PROMOTIONS_GATE, ...MEMBERS };

export const VIP_GATE: Gate = { flags: ['VIP3'], settings: { hasVip: true }, ...MEMBERS };

export const MISSIONS_GATE: Gate = { flags: ['MISSION3'], settings: { hasMissions: true }, ...MEMBERS };

export const REFERRAL_GATE: Gate = { ...REWARDS_GATE, settings: { hasReferral: true } };

export const REBATE_GATE: Gate = { flags: ['PROMO3'], settings: { hasRebate: true } };
