import type { AuditSentencesFor } from '@/server/platform/audit-sentences';
import type { endpoints } from '@/shared/features/protection/definition';
import { DETAIL_NAMES } from '@/shared/features/protection/kinds';

export const auditSentences: AuditSentencesFor<typeof endpoints> = {
  eraseMember: { kind: 'accounts', describe: (_, { member }) => `erased the personal data of ${member}` },
  imposeExclusion: {
    kind: 'protection',
    describe: ({ kind, months }, { member }) => {
      const length = months ? `for ${months} months` : 'with no end';
      return kind === 'imposed'
        ? `excluded ${member} ${length}`
        : `recorded ${member}'s self-exclusion ${length}`;
    },
  },
  liftExclusion: {
    kind: 'protection',
    describe: (_, { member }) => `lifted an exclusion or a closure of ${member}'s account`,
  },
  disownDetail: {
    kind: 'protection',
    describe: ({ detail }, { member }) =>
      `removed someone else's ${DETAIL_NAMES[detail]} from ${member}'s account`,
  },
  decideIdentity: {
    kind: 'protection',
    describe: ({ decision }, { member }) =>
      decision === 'verify' ? `verified ${member}'s identity` : `rejected ${member}'s identity document`,
  },
  identityDocument: { kind: 'lookUps', describe: (_, { member }) => `opened ${member}'s identity document` },
  exportMember: { kind: 'lookUps', describe: (_, { member }) => `exported ${member}'s personal data` },
};
