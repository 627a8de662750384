import { and, eq } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { Refusal } from '@/server/platform/http/refusal';
import { isFamily } from '@/server/tenants/compile/layer';
import { siteFlagsOf } from '@/server/tenants/published/flag-nodes';
import { readSiteFiles } from '@/server/tenants/published/read-site-files';
import { siteHistory } from '@/server/tenants/published/tables';
import { assetKeyOf } from '@/server/tenants/sources/asset-store';
import { readSource, readStoredLayers } from '@/server/tenants/sources/stored-revisions';
import type { TenantSource } from '@/server/tenants/tenant';
import { assetFile } from '@/shared/site/asset-names';
import { FLAGS_FILE, isSiteFile, type SiteFiles, withFiles } from '@/shared/site/site-files';
import { quote } from '@/shared/tenant/findings';
import { perNode, WHILE_EDITING } from './site-layers';
import type { Studio } from './studio';

/** For a revision that only 0.1.0 has served, which kept no files as they were written. */
function filesOfSource({ files, wording, assets }: TenantSource): SiteFiles {
  const siteFiles = JSON.stringify(
    Object.fromEntries(Object.entries(files).filter(([file]) => isSiteFile(file))),
  );
  const withNames = Object.entries(assets).reduce(
    (text, [name, url]) => text.split(url).join(JSON.stringify(name).slice(1, -1)),
    siteFiles,
  );
  return withFiles(JSON.parse(withNames) as SiteFiles, {
    [FLAGS_FILE]: files[FLAGS_FILE] && siteFlagsOf(files[FLAGS_FILE]),
    ...Object.fromEntries(
      Object.entries(wording).map(([language, texts]) => [`locales/${language}.json`, texts]),
    ),
    ...Object.fromEntries(Object.entries(assets).map(([name, url]) => [assetFile(name), assetKeyOf(url)])),
  });
}

async function readPastFiles(
  { db, definitions }: Studio,
  site: string,
  revision: string,
): Promise<SiteFiles | undefined> {
  if (isFamily(site)) {
    const [entry] = await db
      .select({ files: siteHistory.files })
      .from(siteHistory)
      .where(and(eq(siteHistory.tenantId, site), eq(siteHistory.revision, revision)))
      .limit(1);
    return entry?.files ?? undefined;
  }
  const key = { tenantId: site, revision };
  const layers = await readStoredLayers(db, key);
  if (layers) return readSiteFiles(site, layers, definitions).files;
  const source = await readSource(db, key);
  return source && filesOfSource(source);
}

const pastOf = perNode(() => new LRUCache<string, SiteFiles>(WHILE_EDITING));

/** The site files that a brand or a family had at one of its revisions. */
export async function siteFilesAt(studio: Studio, site: string, revision: string): Promise<SiteFiles> {
  const key = `${site} ${revision}`;
  const files = pastOf(studio).get(key) ?? (await readPastFiles(studio, site, revision));
  if (!files) throw new Refusal(404, 'revision_unknown', { 0: quote(revision) });
  pastOf(studio).set(key, files);
  return files;
}
