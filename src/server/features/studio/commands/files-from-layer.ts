import { tenantAssets } from '@/server/platform/db/tables';
import { Refusal } from '@/server/platform/http/refusal';
import { type Layer, publishedLayerOf } from '@/server/tenants/compile/layer';
import { assetsOfLayers } from '@/server/tenants/published/family-state';
import { readSiteFiles } from '@/server/tenants/published/read-site-files';
import { AssetStore } from '@/server/tenants/sources/asset-store';
import { changedFiles } from '@/shared/site/changes';
import { type SiteFiles, STYLES_FILE, withFiles } from '@/shared/site/site-files';
import { formatProblem } from '@/shared/tenant/findings';
import { acceptFiles } from '../sites/accept-files';
import type { LiveSite } from '../sites/live-site';
import { layersOf } from '../sites/site-layers';
import type { Studio } from '../sites/studio';

/** The site's files with a folder's laid over them. Its theme.css takes the place of the site's own, as an asset would. */
export async function filesFromLayer(studio: Studio, live: LiveSite, given: Layer): Promise<SiteFiles> {
  const { db, definitions, nowMs } = studio;
  const isReplaced = (layer: string, file: string): boolean =>
    file === STYLES_FILE && given.files.has(file) && [live.id, publishedLayerOf(live.id)].includes(layer);
  const below = (await layersOf(studio, live)).layers.map(({ name, files }) => ({
    name,
    files: new Map([...files].filter(([file]) => !isReplaced(name, file))),
  }));
  const read = readSiteFiles(live.id, [...below, { ...given, name: live.id }], definitions);
  if (read.errors.length > 0)
    throw new Refusal(400, 'draft_unreadable', {
      0: read.errors.map((error) => formatProblem({ ...error, tenant: given.name })).join('\n'),
    });

  const assets = assetsOfLayers([given]);
  await new AssetStore(db).keep(assets);
  for (const tenantId of assets.size > 0 ? studio.brandsOf(live.id) : [])
    await db
      .insert(tenantAssets)
      .values([...assets.keys()].map((key) => ({ tenantId, key, uploadedAtMs: nowMs })))
      .onConflictDoNothing();
  const edited = changedFiles(live.files, read.files);
  await acceptFiles(studio, live, edited);
  return Object.keys(edited).length > 0 ? withFiles(live.files, edited) : live.files;
}
