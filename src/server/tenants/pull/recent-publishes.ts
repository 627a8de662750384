import { desc, eq } from 'drizzle-orm';
import type { Db } from '@/server/platform/db/database';
import type { Definitions } from '@/shared/definitions/assemble';
import { type Change, changesBetween } from '@/shared/site/changes';
import type { SiteFiles } from '@/shared/site/site-files';
import { isAsset } from '../compile/reading/read-assets';
import { readSiteFiles, siteSchemasOf } from '../published/read-site-files';
import { siteHistory } from '../published/tables';
import { AssetStore } from '../sources/asset-store';
import { readStoredLayers } from '../sources/stored-revisions';

const MAX_ENTRIES = 100;

/** What has been published for a site since the servers last got a new folder for it. */
export interface RecentPublishes {
  /** Oldest first. */
  changes: Change[];
  /** The site files that are served now. */
  served: SiteFiles;
  /** The content of those of their assets that the changes brought, by key. */
  assets: Map<string, Buffer>;
}

export async function readRecentPublishes(
  db: Db,
  site: string,
  definitions: Definitions,
): Promise<RecentPublishes> {
  const entries = await db
    .select()
    .from(siteHistory)
    .where(eq(siteHistory.tenantId, site))
    .orderBy(desc(siteHistory.position))
    .limit(MAX_ENTRIES);
  const folderEdit = entries.findIndex(({ kind }) => kind === 'folder');
  const changes: Change[] = [];
  let served: SiteFiles | undefined;
  for (const { kind, revision, files } of entries.slice(0, folderEdit + 1 || undefined).toReversed()) {
    const layers = files ? undefined : await readStoredLayers(db, { tenantId: site, revision });
    const now = files ?? (layers && readSiteFiles(site, layers, definitions).files);
    if (served && now && kind !== 'family')
      changes.push(...changesBetween(siteSchemasOf(definitions), served, now));
    served = now;
  }
  const [store, assets] = [new AssetStore(db), new Map<string, Buffer>()];
  for (const { file, value } of changes)
    if (isAsset(file) && typeof value === 'string' && served?.[file] === value)
      assets.set(value, await store.read(value));
  return served ? { changes, served, assets } : { changes: [], served: {}, assets };
}
