import { ANY_REGISTRATION } from '../registration/methods';
import type { Gate } from '../tenant/gate';
import { AGENTS } from './kinds';

/** Its holder has to be able to replace the password, which the agent has seen. */
export const CREATE_ACCOUNT_GATE: Gate = {
  ...AGENTS,
  flags: ['REG3', 'PASS3'],
  permits: ['agentCreatedAccounts'],
};

export const LINKS_GATE: Gate = { ...ANY_REGISTRATION, ...AGENTS };

export const DOWNLINE_TRANSFER_GATE: Gate = {
  ...AGENTS,
  flags: ['DOWNLINETRANS3'],
  permits: ['memberTransfers'],
};
