import { Type } from '@sinclair/typebox';
import type { FlagDeclarations } from '@/shared/tenant/flags';
import { contractEndpoints } from './endpoints/contracts';
import { teamEndpoints } from './endpoints/team';
import { checkActiveMinimums } from './rules';
import { AgentSettings } from './schemas';

export const endpoints = { ...teamEndpoints, ...contractEndpoints };

export const topics = { team: "An agent's contracts or team figures" };

export const flags = {
  AGENTPOLICY3: { default: true, meaning: 'Agent contracts' },
  DIVIDEND3: { parent: 'AGENTPOLICY3', default: true, meaning: 'Dividend contracts' },
  DAILYSAL3: { parent: 'AGENTPOLICY3', default: true, meaning: 'Daily wage contracts' },
  HOURSAL3: { parent: 'AGENTPOLICY3', default: true, meaning: 'Hourly salary contracts' },
  REALTIMESAL3: { parent: 'AGENTPOLICY3', default: true, meaning: 'Real-time salary contracts' },
} satisfies FlagDeclarations;

export const operations = { agents: Type.Optional(AgentSettings) };

export const rules = [checkActiveMinimums];

export const officeErrors = {
  not_top_agent: "Staff give contracts only to agents with no upline. Others' come from their upline.",
  period_differs: 'Their team is settled by another period. End their present contract first.',
  downline_rate_higher:
    'These downlines would have a higher rate at some figures, so their contracts would end: {0}.',
};
