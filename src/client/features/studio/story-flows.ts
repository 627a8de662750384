import type { endpoints } from '@/shared/features/studio/definition';
import { DRAFT, WHOLE_DRAFT } from '@stories/fixtures/studio';
import { alwaysSucceeds, type Flows } from '@stories/stage/flow';

const goesLive = { success: () => ({ revision: '8c24e0d95a71' }) };

export const FLOWS: Flows<typeof endpoints> = {
  createDraft: {
    success: (_context, { id = DRAFT.id }) => ({ ...WHOLE_DRAFT, id, name: '' }),
    unlimited: true,
  },
  draft: { success: (_context, { version }) => (version ? DRAFT : WHOLE_DRAFT), unlimited: true },
  saveDraft: {
    success: (_context, { name = DRAFT.name }) => ({ saved: true, draft: { ...DRAFT, name } }),
    unlimited: true,
  },
  discardDraft: alwaysSucceeds,
  approveDraft: { success: () => ({}), expired: 'draft_changed' },
  publishDraft: { ...goesLive, expired: 'draft_changed' },
  restoreRevision: { ...goesLive, expired: 'revision_unknown' },
  previewSite: { success: () => ({ shows: 'all', answers: [] }), unlimited: true },
};
