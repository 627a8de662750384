import { ANY_REGISTRATION } from '@/shared/features/accounts/gates';
import { AGENTS, type Gate } from '@/shared/tenant/gate';
import { type ContractKind, KIND_FLAGS } from './kinds';

/** Its holder has to be able to replace the password, which the agent has seen. */
export const CREATE_ACCOUNT_GATE: Gate = {
  ...AGENTS,
  flags: ['REG3', 'PASS3'],
  permits: ['agentCreatedAccounts'],
};

export const LINKS_GATE: Gate = { ...ANY_REGISTRATION, ...AGENTS };

export const CONTRACTS_GATE: Gate = { ...AGENTS, flags: ['AGENTPOLICY3'] };

/** Each kind's name is also the fact of holding such a contract. */
export function holderGate(kind: ContractKind): Gate {
  return { ...AGENTS, flags: [KIND_FLAGS[kind]], facts: [kind] };
}
