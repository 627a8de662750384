import type { ServerFeature } from '@/server/platform/http/feature';
import { cleanupJob } from '@/server/platform/jobs';
import { auditSentences } from './audit-sentences';
import { catalogueChoices } from './catalogue-choices';
import { draftHandlers } from './drafts/handlers';
import { sweepDrafts } from './drafts/store-draft';
import { registerCanvas } from './preview/canvas-route';
import { previewSite } from './preview/preview-site';
import { publishingHandlers } from './publishing/handlers';
import { reviewHandlers } from './review/handlers';
import { settingsHandlers } from './settings/handlers';
import { studioInfo } from './studio-info';

export const studioFeature: ServerFeature = {
  handlers: {
    catalogueChoices,
    ...settingsHandlers,
    studio: studioInfo,
    ...draftHandlers,
    ...publishingHandlers,
    ...reviewHandlers,
    previewSite,
  },
  auditSentences,
  jobs: [cleanupJob(sweepDrafts)],
  goLive: { keptTables: ['drafts', 'preview_links'] },
  routes: registerCanvas,
};
