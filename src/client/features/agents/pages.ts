import { CONTRACTS_GATE, holderGate } from '@/shared/features/agents/gates';
import { AGENT_HOME, CONTRACT_KINDS } from '@/shared/features/agents/kinds';
import { AGENTS } from '@/shared/tenant/gate';

const FOR_ALL = [
  'overview',
  'notices',
  'register',
  'downline',
  'bets',
  'profit',
  'revenue',
  'transactions',
] as const;

/** In menu order. Their icons and code are in one lazy part, of which players' browsers fetch nothing. */
export const AGENT_PAGES = [
  ...FOR_ALL.map((name) => [name, AGENTS] as const),
  ['contracts', CONTRACTS_GATE] as const,
  ...CONTRACT_KINDS.map((kind) => [kind, holderGate(kind)] as const),
  ['income', CONTRACTS_GATE] as const,
];

export type AgentPage = (typeof AGENT_PAGES)[number][0];

export function pathOf(name: AgentPage): string {
  return name === 'overview' ? AGENT_HOME : `${AGENT_HOME}/${name}`;
}
