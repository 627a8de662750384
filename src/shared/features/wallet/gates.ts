import { AGENTS, type Gate, MEMBERS } from '@/shared/tenant/gate';

export const DEPOSIT_GATE: Gate = { ...MEMBERS, settings: { takesDeposits: true } };

export const SANDBOX_CASHIER_GATE: Gate = { settings: { hasSandboxCashier: true } };

export const UPLINE_TRANSFER_GATE: Gate = {
  ...MEMBERS,
  flags: ['UPLINETRANS3'],
  permits: ['memberTransfers'],
  facts: ['hasUpline'],
};

export const DOWNLINE_TRANSFER_GATE: Gate = {
  ...AGENTS,
  flags: ['DOWNLINETRANS3'],
  permits: ['memberTransfers'],
};
