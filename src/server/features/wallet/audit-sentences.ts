import type { AuditSentencesFor } from '@/server/platform/audit-sentences';
import type { endpoints } from '@/shared/features/wallet/definition';

export const auditSentences: AuditSentencesFor<typeof endpoints> = {
  decideDeposit: {
    kind: 'payments',
    describe: ({ decision }, { member, ofAmount }) =>
      `${decision === 'confirm' ? 'confirmed' : 'rejected'} ${member}'s deposit${ofAmount}`,
  },
  claimWithdrawal: {
    kind: 'payments',
    describe: ({ claim, claimedBy }, { member, ofAmount }) =>
      claim
        ? `started paying ${member}'s withdrawal${ofAmount}`
        : `released ${member}'s withdrawal${ofAmount}${claimedBy ? `, which ${claimedBy} was paying` : ''}`,
  },
  decideWithdrawal: {
    kind: 'payments',
    describe: ({ decision }, { member, ofAmount }) =>
      ({
        pay: `marked ${member}'s withdrawal${ofAmount} as paid`,
        reject: `rejected ${member}'s withdrawal${ofAmount}`,
        refund: `gave ${member} a refund${ofAmount} for a disputed withdrawal`,
        force: `counted ${member}'s withdrawal${ofAmount} as received`,
      })[decision],
  },
  adjustBalance: {
    kind: 'adjustments',
    describe: ({ direction, amount }, { member, money }) =>
      direction === 'credit'
        ? `added ${money(amount)} to ${member}'s balance`
        : `took ${money(amount)} from ${member}'s balance`,
  },
  officeProof: { kind: 'lookUps', describe: (_, { member }) => `opened a picture that ${member} sent` },
};
