import type { ServerFeature } from '@/server/platform/http/feature';
import { registerCanvas } from './preview/canvas-route';
import { previewSite } from './preview/preview-site';

export const studioFeature: ServerFeature = {
  handlers: { previewSite },
  routes: registerCanvas,
};
