import type { FlagId } from '@/shared/tenant/flags';

export const CONTRACT_KINDS = ['dividend', 'dailyWage', 'hourlySalary', 'realTimeSalary'] as const;

export type ContractKind = (typeof CONTRACT_KINDS)[number];

export const KIND_FLAGS = {
  dividend: 'DIVIDEND3',
  dailyWage: 'DAILYSAL3',
  hourlySalary: 'HOURSAL3',
  realTimeSalary: 'REALTIMESAL3',
} as const satisfies Record<ContractKind, FlagId>;

export const AGENT_HOME = '/agent';
