import type { AuditSentencesFor } from '@/server/platform/audit-sentences';
import type { endpoints } from '@/shared/features/accounts/definition';
import { RESET_NAMES } from '@/shared/features/accounts/office-names';

export const auditSentences: AuditSentencesFor<typeof endpoints> = {
  suspendMember: {
    kind: 'accounts',
    describe: ({ suspended }, { member }) =>
      suspended ? `suspended ${member}` : `lifted ${member}'s suspension`,
  },
  resetMember: {
    kind: 'accounts',
    describe: ({ what }, { member }) => `reset ${member}'s ${RESET_NAMES[what]}`,
  },
  createTopAgent: { kind: 'agents', describe: (_, { member }) => `created ${member} as a top agent` },
  exportAnswers: { kind: 'lookUps', describe: () => "exported members' answers to custom fields" },
  lookUpMember: { kind: 'lookUps', describe: (_, { member }) => `opened ${member}'s page` },
};
