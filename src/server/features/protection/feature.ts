import { memberById } from '@/server/features/accounts/public';
import { callerId } from '@/server/platform/context';
import type { ServerFeature } from '@/server/platform/http/feature';
import { cleanupJob } from '@/server/platform/jobs';
import { auditSentences } from './audit-sentences';
import { changeOwnProtection } from './change-own-protection';
import { describeProtection } from './describe';
import { startExclusion } from './exclusions';
import { guardMove } from './guard';
import { identityHandlers } from './identity';
import { limitHandlers } from './limits';
import { matchHandlers } from './matches';
import { officeHandlers } from './office';
import { sweepPlaySessions } from './play-sessions';
import { realityCheckHandlers } from './reality-check';
import { sweepRemovedAccounts } from './removed-accounts';
import { applySandboxFacts } from './sandbox-member';
import { consultRegister } from './screening';
import { playStatement } from './statement';

export const protectionFeature: ServerFeature = {
  handlers: {
    async protection(_input, context) {
      // A sign-in can last past midnight.
      await consultRegister(context, await memberById(context, callerId(context)));
      return describeProtection(context, callerId(context));
    },
    exclude: ({ kind, days, months, indefinite }, context) =>
      changeOwnProtection(context, (tx, { memberId }) =>
        startExclusion(tx, memberId, { kind, days, months, indefinite }),
      ),
    setMarketing: ({ marketing }, context) => changeOwnProtection(context, () => ({ marketing })),
    playStatement,
    ...limitHandlers,
    ...realityCheckHandlers,
    ...identityHandlers,
    ...officeHandlers,
    ...matchHandlers,
  },
  postingGuard: guardMove,
  onSandboxMember: applySandboxFacts,
  jobs: [cleanupJob(sweepPlaySessions), cleanupJob(sweepRemovedAccounts)],
  auditSentences,
  goLive: { keptTables: ['exclusions'] },
};
