import type { FastifyInstance } from 'fastify';
import { emptyDocument } from '@/server/platform/pages/document';
import type { PageServices } from '@/server/platform/pages/render-page';
import { CANVAS_PATH } from '@/shared/features/studio/canvas';
import { previewHeaders } from './preview-headers';

/** The page in the Studio's frame. It holds nothing of any draft, so like the back office's it is open to all. */
export function registerCanvas(app: FastifyInstance, { build }: PageServices): void {
  const html = emptyDocument(build, { base: CANVAS_PATH, isCanvas: true });
  for (const path of [CANVAS_PATH, `${CANVAS_PATH}/*`])
    app.get(path, ({ visit }, reply) =>
      reply
        .headers(previewHeaders(visit, { isCanvas: true }))
        .type('text/html; charset=utf-8')
        .send(html),
    );
}
