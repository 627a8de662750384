import type { FastifyInstance } from 'fastify';
import { LRUCache } from 'lru-cache';
import { lookup as mimeType } from 'mrmime';
import { siteInfo } from '@/server/features/system/public';
import { chooseLanguage } from '@/server/platform/http/choose-language';
import type { ServerFeature } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { CACHE, sendFile } from '@/server/platform/http/send-file';
import { AssetStore } from '@/server/tenants/sources/asset-store';
import type { Tenant } from '@/server/tenants/tenant';
import { BRAND_FILES_PATH } from '@/shared/pictures/picture-urls';
import { generatedMark, iconPng, sharePng } from './pictures';

const SVG = 'image/svg+xml';

function registerBitmaps(app: FastifyInstance, store: AssetStore): void {
  const bitmaps = new LRUCache<string, Buffer, () => Promise<Buffer>>({
    maxSize: 32 * 1024 * 1024,
    sizeCalculation: (png) => png.length,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: draw }) => draw(),
  });
  const serve = (path: string, draw: (tenant: Tenant) => Promise<Buffer>): void => {
    app.get(path, async ({ visit: { tenant } }, reply) => {
      const png = await bitmaps.forceFetch(`${tenant.id} ${tenant.revision} ${path}`, {
        context: () => draw(tenant),
      });
      return sendFile(reply, 'image/png', CACHE.day, png);
    });
  };
  serve('/favicon.ico', (tenant) => iconPng(tenant, 48, store));
  serve('/brand/share.png', (tenant) => sharePng(tenant, store));
  for (const size of [180, 192, 512])
    serve(`/brand/icon-${size}.png`, (tenant) => iconPng(tenant, size, store));
}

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
    const assetStore = new AssetStore(db);
    registerBitmaps(app, assetStore);
    // So that a cached page keeps its pictures while the database is down.
    const files = new LRUCache<string, Buffer>({
      maxSize: 64 * 1024 * 1024,
      sizeCalculation: (file) => file.length + 1,
      ignoreFetchAbort: true,
      fetchMethod: (key) => assetStore.read(key),
    });

    app.get('/brand/mark/:revision.svg', ({ visit }, reply) =>
      sendFile(reply, SVG, CACHE.day, generatedMark(visit.tenant)),
    );

    app.get<{ Params: { key: string } }>(
      `${BRAND_FILES_PATH}:key`,
      async ({ visit, params: { key } }, reply) => {
        const { id, assets } = visit.tenant;
        // In mid-rollout the page may have come from a node that has another revision.
        if (!Object.values(assets).includes(BRAND_FILES_PATH + key) && !(await assetStore.belongsTo(id, key)))
          throw new Refusal(404, 'not_found');
        return sendFile(
          reply,
          mimeType(key) ?? 'application/octet-stream',
          CACHE.forever,
          await files.forceFetch(key),
        );
      },
    );

    app.get('/manifest.webmanifest', (request, reply) => {
      const { tenant } = request.visit;
      const manifest = webManifest(tenant, chooseLanguage(request.raw, tenant.languages));
      return sendFile(reply, 'application/manifest+json', 'private, max-age=300', JSON.stringify(manifest));
    });
  },
};
