import type { AuditSentencesFor } from '@/server/platform/audit-sentences';
import type { endpoints } from '@/shared/features/bets/definition';

export const auditSentences: AuditSentencesFor<typeof endpoints> = {
  retryGameTransfer: {
    kind: 'adjustments',
    describe: (_, { member, ofAmount }) => `sent ${member}'s game wallet transfer${ofAmount} again`,
  },
  decideGameTransfer: {
    kind: 'adjustments',
    describe: ({ outcome }, { member, ofAmount }) =>
      `marked ${member}'s game wallet transfer${ofAmount} as ${outcome === 'done' ? 'moved' : 'not moved'}`,
  },
  decideUnbookedTransaction: {
    kind: 'adjustments',
    describe: ({ decision }, { member, ofAmount }) =>
      decision === 'dismiss'
        ? `dismissed ${member}'s game transaction${ofAmount}`
        : `recorded ${member}'s game transaction${ofAmount} as a ${decision}`,
  },
};
