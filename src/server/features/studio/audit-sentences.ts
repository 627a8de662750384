import type { AuditSentences } from '@/server/platform/audit-sentences';
import { isFamily } from '@/server/tenants/compile/layer';
import type { PublishDetails } from '@/shared/office/audit-actions';

function reach({ site, revision, approvedBy }: PublishDetails): string {
  const [family, approval] = [
    isFamily(site) && ` for the family ${site}`,
    approvedBy && `, approved by ${approvedBy}`,
  ];
  return `${family || ''}${approval ?? ''}, which made revision ${revision}`;
}

export const auditSentences = {
  sitePublished: {
    kind: 'publishing',
    describe: (details) =>
      `published ${details.title ? `the draft “${details.title}”` : 'a draft'}${reach(details)}`,
  },
  siteRestored: {
    kind: 'publishing',
    describe: (details) => `restored revision ${details.title}${reach(details)}`,
  },
  approveDraft: { kind: 'publishing', describe: () => 'approved a draft' },
  discardDraft: { kind: 'publishing', describe: () => 'discarded a draft' },
} satisfies AuditSentences;
