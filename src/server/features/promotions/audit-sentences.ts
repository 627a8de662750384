import type { AuditSentencesFor } from '@/server/platform/audit-sentences';
import type { endpoints } from '@/shared/features/promotions/definition';

export const auditSentences: AuditSentencesFor<typeof endpoints> = {
  decideClaim: {
    kind: 'rewards',
    describe: ({ decision }, { member, ofAmount }) =>
      decision === 'approve'
        ? `paid ${member} a reward${ofAmount} for an entry in an activity`
        : `rejected ${member}'s entry in an activity`,
  },
};
