import type { AuditSentencesFor } from '@/server/platform/audit-sentences';
import type { endpoints } from '@/shared/features/inbox/definition';

export const auditSentences: AuditSentencesFor<typeof endpoints> = {
  sendMessage: {
    kind: 'messages',
    describe: ({ to, account = 'a member', title }, { member, hasMember }) => {
      const named = hasMember ? member : account;
      const groups = { member: named, team: `${named}'s team`, agents: 'all agents', everyone: 'everyone' };
      return `sent the message “${title}” to ${groups[to]}`;
    },
  },
  closeFeedback: {
    kind: 'messages',
    describe: ({ reply }, { member, hasMember }) =>
      reply === undefined
        ? `closed feedback from ${hasMember ? member : 'a visitor'} without a reply`
        : `replied to feedback from ${member}`,
  },
};
