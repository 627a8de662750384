import { siteInfo } from '@/server/features/system/public';
import { chooseLanguage } from '@/server/platform/http/choose-language';
import type { ServerFeature } from '@/server/platform/http/feature';
import { CACHE, sendFile } from '@/server/platform/http/send-file';
import { AssetStore } from '@/server/tenants/sources/asset-store';
import type { Tenant } from '@/server/tenants/tenant';
import { SVG } from './copies';
import { registerFileRoutes } from './file-routes';
import { generatedMark } from './pictures';

function webManifest(tenant: Tenant, language: string): object {
  const { name, description, direction } = siteInfo(tenant, language);
  return {
    name,
    short_name: name,
    description,
    lang: language,
    dir: direction,
    start_url: '/',
    display: 'standalone',
    theme_color: tenant.theme.brand,
    background_color: tenant.theme[tenant.theme.mode === 'dark' ? 'dark' : 'light'].canvas,
    icons: [192, 512].map((size) => ({
      src: `/brand/icon-${size}.png?v=${tenant.revision}`,
      sizes: `${size}x${size}`,
      type: 'image/png',
    })),
  };
}

export const brandFeature: ServerFeature = {
  routes(app, { db }) {
    registerFileRoutes(app, new AssetStore(db));

    app.get('/brand/mark/:revision.svg', ({ visit }, reply) =>
      sendFile(reply, SVG, CACHE.day, generatedMark(visit.tenant)),
    );

    app.get('/manifest.webmanifest', (request, reply) => {
      const { tenant } = request.visit;
      const manifest = webManifest(tenant, chooseLanguage(request.raw, tenant.languages));
      return sendFile(reply, 'application/manifest+json', 'private, max-age=300', JSON.stringify(manifest));
    });
  },
};
