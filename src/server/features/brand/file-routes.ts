import type { FastifyInstance, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { Refusal } from '@/server/platform/http/refusal';
import { CACHE, sendFile, sendRange } from '@/server/platform/http/send-file';
import { limitConcurrency } from '@/server/platform/limit-concurrency';
import type { AssetStore } from '@/server/tenants/sources/asset-store';
import type { Tenant } from '@/server/tenants/tenant';
import { BRAND_FILES_PATH, PICTURE_WIDTHS, RESIZED_PATH, SHARE_PATH } from '@/shared/pictures/picture-urls';
import { assetKindOf } from '@/shared/site/asset-kinds';
import { originalOf, resizedCopyOf, type ServedFile } from './copies';
import { brandSharePicture, iconPng, sharePictureOf, touchIconPng } from './pictures';

type Make = () => Promise<ServedFile>;
type FileRequest = FastifyRequest<{ Params: { name: string; width?: string } }>;

/**
 * Makes each file once, however many ask at a time. It also lets a cached page keep its pictures while the database
 * is down. A file is read only when its turn comes, so those that wait take no memory.
 */
function fileCache(megabytes: number, atOnce: number): (key: string, make: Make) => Promise<ServedFile> {
  const inTurn = limitConcurrency(atOnce);
  const cache = new LRUCache<string, ServedFile, Make>({
    maxSize: megabytes * 2 ** 20,
    sizeCalculation: ({ body }) => body.length + 256,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: make }) => inTurn(make),
  });
  return (key, make) => cache.forceFetch(key, { context: make });
}

/** A brand's files, their resized copies, its icons and its share pictures. */
export function registerFileRoutes(app: FastifyInstance, store: AssetStore): void {
  // Apart, so that a font or a logo never waits behind photographs, and a video does not push them out.
  const [originals, copies] = [fileCache(96, 2), fileCache(96, 2)];

  async function checkOwner({ id, assets }: Tenant, key: string): Promise<void> {
    // In mid-rollout the page may have come from a node that has another revision.
    if (!Object.values(assets).includes(BRAND_FILES_PATH + key) && !(await store.belongsTo(id, key)))
      throw new Refusal(404, 'not_found');
  }

  /** A copy's name is its picture's key and one more extension. */
  async function pictureKeyOf({ visit, params: { name } }: FileRequest, extension: string): Promise<string> {
    const key = name.slice(0, -extension.length);
    if (!name.endsWith(extension) || assetKindOf(key) !== 'image') throw new Refusal(404, 'not_found');
    await checkOwner(visit.tenant, key);
    return key;
  }

  app.get(`${BRAND_FILES_PATH}:name`, async (request: FileRequest, reply) => {
    const key = request.params.name;
    await checkOwner(request.visit.tenant, key);
    const { type, body } = await originals(key, async () => originalOf(key, await store.read(key)));
    return sendRange(reply, type, body);
  });

  app.get(`${RESIZED_PATH}:width/:name`, async (request: FileRequest, reply) => {
    const width = PICTURE_WIDTHS.find((listed) => String(listed) === request.params.width);
    if (!width) throw new Refusal(404, 'not_found');
    const key = await pictureKeyOf(request, '.webp');
    const needed = Math.min(width, request.visit.tenant.pictures?.[BRAND_FILES_PATH + key]?.width ?? width);
    const { type, body } = await copies(`${key} ${needed}`, async () =>
      resizedCopyOf(await store.read(key), needed),
    );
    return sendFile(reply, type, CACHE.forever, body);
  });

  app.get(`${SHARE_PATH}:name`, async (request: FileRequest, reply) => {
    const key = await pictureKeyOf(request, '.jpg');
    const { type, body } = await copies(`${key} share`, async () => sharePictureOf(await store.read(key)));
    return sendFile(reply, type, CACHE.forever, body);
  });

  const serve = (path: string, draw: (tenant: Tenant) => Promise<ServedFile>): void => {
    app.get(path, async ({ visit: { tenant } }, reply) => {
      const { type, body } = await copies(`${tenant.id} ${tenant.revision} ${path}`, () => draw(tenant));
      return sendFile(reply, type, CACHE.day, body);
    });
  };
  serve('/favicon.ico', (tenant) => iconPng(tenant, 48, store));
  serve('/brand/icon-180.png', (tenant) => touchIconPng(tenant, 180, store));
  for (const size of [96, 192, 512])
    serve(`/brand/icon-${size}.png`, (tenant) => iconPng(tenant, size, store));
  // Links that have been shared name the second.
  for (const path of ['/brand/share.jpg', '/brand/share.png'])
    serve(path, (tenant) => brandSharePicture(tenant, store));
}
