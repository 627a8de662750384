import { type Gate, MEMBERS } from '../tenant/gate';

export const PROMOTIONS_GATE: Gate = { flags: ['PROMO3'] };

export const REWARDS_GATE: Gate = { ...PROMOTIONS_GATE, ...MEMBERS };

export const VIP_GATE: Gate = { flags: ['VIP3'], settings: { hasVip: true }, ...MEMBERS };

export const MISSIONS_GATE: Gate = { flags: ['MISSION3'], settings: { hasMissions: true }, ...MEMBERS };

export const REFERRAL_GATE: Gate = { ...REWARDS_GATE, settings: { hasReferral: true } };

export const MALL_GATE: Gate = { flags: ['PTSYS3'], settings: { hasPoints: true } };

export const POINTS_GATE: Gate = { ...MALL_GATE, ...MEMBERS };
