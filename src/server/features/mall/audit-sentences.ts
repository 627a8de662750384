import type { AuditSentencesFor } from '@/server/platform/audit-sentences';
import type { endpoints } from '@/shared/features/mall/definition';

export const auditSentences: AuditSentencesFor<typeof endpoints> = {
  decideRedemption: {
    kind: 'rewards',
    describe: ({ decision }, { member }) =>
      `${decision === 'approve' ? 'approved' : 'rejected'} ${member}'s redemption of points`,
  },
};
