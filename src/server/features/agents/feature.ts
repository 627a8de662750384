import type { ServerFeature } from '@/server/platform/http/feature';
import { auditSentences } from './audit-sentences';
import { contractHandlers } from './contracts/handlers';
import { AGENT_INVARIANTS } from './invariants';
import { officeHandlers } from './office';
import { teamOverview } from './reports/overview';
import { payoutHandlers } from './reports/payouts';
import { teamHandlers } from './reports/team';
import { rollUp } from './roll-up';
import { giveContracts } from './sandbox-member';
import { SETTLEMENT_JOBS } from './settlement/jobs';

export const agentsFeature: ServerFeature = {
  handlers: { teamOverview, ...teamHandlers, ...payoutHandlers, ...contractHandlers, ...officeHandlers },
  onActivity: rollUp,
  onSandboxMember: giveContracts,
  jobs: SETTLEMENT_JOBS,
  invariants: AGENT_INVARIANTS,
  auditSentences,
};
