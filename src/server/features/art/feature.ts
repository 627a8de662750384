import { LRUCache } from 'lru-cache';
import { type Encoded, encode, sendEncoded, sizeOf } from '@/server/platform/http/encoded';
import type { ServerFeature } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { CACHE } from '@/server/platform/http/send-file';
import { drawArt } from './draw-art';

export const artFeature: ServerFeature = {
  routes(app) {
    const drawings = new LRUCache<string, Encoded>({
      maxSize: 32 * 1024 * 1024,
      sizeCalculation: sizeOf,
      ignoreFetchAbort: true,
      fetchMethod: (path) => {
        const svg = drawArt(path);
        // Not immutable: a release may draw the same scene better.
        return svg === undefined
          ? undefined
          : encode(200, svg, {
              'content-type': 'image/svg+xml',
              'cache-control': CACHE.day,
              vary: 'Accept-Encoding',
            });
      },
    });

    app.get<{ Params: { '*': string } }>('/art/*', async (request, reply) => {
      const drawing = await drawings.fetch(`/art/${request.params['*']}`);
      if (!drawing) throw new Refusal(404, 'not_found');
      sendEncoded(drawing, request.raw, reply.hijack().raw);
    });
  },
};
