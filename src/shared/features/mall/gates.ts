import { type Gate, MEMBERS } from '@/shared/tenant/gate';

export const MALL_GATE: Gate = { flags: ['PTSYS3'], settings: { hasPoints: true } };

export const POINTS_GATE: Gate = { ...MALL_GATE, ...MEMBERS };
