import { type Gate, MEMBERS } from '@/shared/tenant/gate';

export const WINNERS_GATE: Gate = { flags: ['WINNERS3'] };

export const GAME_WALLET_GATE: Gate = { ...MEMBERS, settings: { walletType: 'transfer' } };
