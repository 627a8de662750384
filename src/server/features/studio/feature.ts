import type { ServerFeature } from '@/server/platform/http/feature';
import { cleanupJob } from '@/server/platform/jobs';
import { auditSentences } from './audit-sentences';
import { catalogueChoices } from './catalogue-choices';
import { draftHandlers } from './drafts/handlers';
import { sweepDrafts } from './drafts/store-draft';
import { studioFacts } from './facts';
import { fileHandlers } from './files/handlers';
import { sweepUploads } from './files/sweep-uploads';
import { registerCanvas } from './preview/canvas-route';
import { linkHandlers, linkSentences } from './preview/link-handlers';
import { sweepPreviewLinks } from './preview/links';
import { previewSite } from './preview/preview-site';
import { registerSharedPreviews } from './preview/shared-routes';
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
    ...linkHandlers,
    ...reviewHandlers,
    ...fileHandlers,
    studioFacts,
    previewSite,
  },
  auditSentences: { ...auditSentences, ...linkSentences },
  jobs: [cleanupJob(sweepDrafts), cleanupJob(sweepUploads), cleanupJob(sweepPreviewLinks)],
  goLive: { keptTables: ['drafts', 'preview_links'] },
  routes(app, services) {
    registerCanvas(app, services);
    registerSharedPreviews(app, services);
  },
};
