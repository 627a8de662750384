import { memberById } from '@/server/features/accounts/public';
import { callerId } from '@/server/platform/context';
import type { ServerFeature } from '@/server/platform/http/feature';
import { sweeping } from '@/server/platform/jobs';
import { consultRegister } from './admission';
import { auditSentences } from './audit-sentences';
import { describeProtection } from './describe';
import { startExclusion } from './exclusions';
import { sweepGoneAccounts } from './gone-accounts';
import { identityHandlers } from './identity';
import { limitHandlers } from './limits';
import { matchHandlers } from './matches';
import { officeHandlers } from './office';
import { ownChange } from './own-change';
import { realityCheckHandlers } from './reality-check';
import { raiseBarriers } from './sandbox-member';
import { sweepSittings } from './sittings';
import { playStatement } from './statement';

export const protectionFeature: ServerFeature = {
  handlers: {
    async protection(_input, context) {
      // A sign-in can last past midnight.
      await consultRegister(context, await memberById(context, callerId(context)));
      return describeProtection(context, callerId(context));
    },
    exclude: ({ kind, days, months, indefinite }, context) =>
      ownChange(context, (tx, { memberId }) =>
        startExclusion(tx, memberId, { kind, days, months, indefinite }),
      ),
    setMarketing: ({ marketing }, context) => ownChange(context, () => ({ marketing })),
    playStatement,
    ...limitHandlers,
    ...realityCheckHandlers,
    ...identityHandlers,
    ...officeHandlers,
    ...matchHandlers,
  },
  onSandboxMember: raiseBarriers,
  jobs: [sweeping(sweepSittings), sweeping(sweepGoneAccounts)],
  auditSentences,
};
