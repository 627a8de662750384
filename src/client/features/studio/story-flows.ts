import type { endpoints } from '@/shared/features/studio/definition';
import { PICTURE } from '@stories/fixtures/money';
import { DRAFT, SHARED_LINK, STORED_FILE, WHOLE_DRAFT } from '@stories/fixtures/studio';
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
  sharePreview: {
    success: () => ({
      link: SHARED_LINK,
      previewUrl: 'https://aurora.example/preview/pv_r4Kx0mB7uQe2ZsLd9TnY1A/',
      qrCode: PICTURE,
    }),
    expired: 'draft_closed',
  },
  uploadStudioFile: { success: () => STORED_FILE, unlimited: true },
  revokePreview: alwaysSucceeds,
  previewSite: { success: () => ({ shows: 'all', answers: [] }), unlimited: true },
};
