import { ANY_REGISTRATION } from '@/shared/features/accounts/gates';
import { AGENTS, type Gate } from '@/shared/tenant/gate';
import { type ContractKind, KIND_FLAGS } from './kinds';

/** It needs PASS3, because the agent has seen the new account's password and its owner must be able to change it. */
export const CREATE_ACCOUNT_GATE: Gate = {
  ...AGENTS,
  flags: ['REG3', 'PASS3'],
  permits: ['agentCreatedAccounts'],
};

export const LINKS_GATE: Gate = { ...ANY_REGISTRATION, ...AGENTS };

export const CONTRACTS_GATE: Gate = { ...AGENTS, flags: ['AGENTPOLICY3'] };

/** For agents who hold a contract of this kind. The member fact has the same name as the kind. */
export function holderGate(kind: ContractKind): Gate {
  return { ...AGENTS, flags: [KIND_FLAGS[kind]], facts: [kind] };
}
