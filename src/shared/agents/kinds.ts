import type { FlagId } from '../tenant/flags';
import type { Gate } from '../tenant/gate';

export const CONTRACT_KINDS = ['dividend', 'dailyWage', 'hourlySalary', 'realTimeSalary'] as const;

export type ContractKind = (typeof CONTRACT_KINDS)[number];

export const KIND_FLAGS = {
  dividend: 'DIVIDEND3',
  dailyWage: 'DAILYSAL3',
  hourlySalary: 'HOURSAL3',
  realTimeSalary: 'REALTIMESAL3',
} as const satisfies Record<ContractKind, FlagId>;

export const AGENT_HOME = '/agent';

export const AGENTS: Gate = { audience: ['agent'] };

export const CONTRACTS_GATE: Gate = { ...AGENTS, flags: ['AGENTPOLICY3'] };

/** Each kind's name is also the fact of holding such a contract. */
export function holderGate(kind: ContractKind): Gate {
  return { ...AGENTS, flags: [KIND_FLAGS[kind]], facts: [kind] };
}
