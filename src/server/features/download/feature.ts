import { renderSVG } from 'uqr';
import type { ServerFeature } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { CACHE, sendFile } from '@/server/platform/http/send-file';
import { canonicalOrigin } from '@/server/platform/http/visit';

export const downloadFeature: ServerFeature = {
  routes(app) {
    for (const platform of ['android', 'ios', 'lite'] as const) {
      app.get(`/brand/qr/:revision/${platform}.svg`, ({ visit }, reply) => {
        // The lite app is the site itself.
        const link = platform === 'lite' ? '/down' : visit.tenant.identity.resources?.[platform];
        if (!link) throw new Refusal(404, 'not_found');
        return sendFile(
          reply,
          'image/svg+xml',
          CACHE.day,
          renderSVG(new URL(link, canonicalOrigin(visit)).href, { border: 0 }),
        );
      });
    }
  },
};
