import { and, eq } from 'drizzle-orm';
import type { Db } from '@/server/platform/db/database';
import { authoredFiles, brandFiles, servedRevisions, tenantRevisions } from '@/server/platform/db/tables';
import { type Layer, publishedLayerOf } from '../compile/layer';
import { lineageOf } from '../compile/lineage';
import { isAsset } from '../compile/reading/read-assets';
import { siteHistory } from '../published/tables';
import { tableKeysOf, type TenantSource } from '../tenant';
import { assetKeyOf, AssetStore } from './asset-store';
import { type FileKeys, splitStoredPath } from './authored-files';
import { readStoredFiles } from './stored-files';

export interface PastRevision {
  revision: string;
  firstServedAtMs: number;
  /** Whether it is the one that a server last loaded, and its folder has not been removed since. */
  served: boolean;
  source: TenantSource;
  /** Each time that it became the brand's, oldest first. */
  events: Pick<typeof siteHistory.$inferSelect, 'kind' | 'author' | 'createdAtMs'>[];
}

export interface StoredRevision {
  source: TenantSource;
  /** Its pictures, fonts and list of games, by their key in the `AssetStore`. */
  assets: Map<string, Buffer>;
}

/** Oldest first. */
export async function listRevisions(db: Db, tenantId: string): Promise<PastRevision[]> {
  const [served] = await db.select().from(servedRevisions).where(eq(servedRevisions.tenantId, tenantId));
  const rows = await db
    .select()
    .from(tenantRevisions)
    .where(eq(tenantRevisions.tenantId, tenantId))
    .orderBy(tenantRevisions.firstServedAtMs);
  const { kind, author, createdAtMs } = siteHistory;
  const history = await db
    .select({ revision: siteHistory.revision, event: { kind, author, createdAtMs } })
    .from(siteHistory)
    .where(eq(siteHistory.tenantId, tenantId))
    .orderBy(siteHistory.position);
  return rows.map(({ revision, firstServedAtMs, source }) => ({
    revision,
    firstServedAtMs,
    served: revision === served?.revision && !served.removed,
    source: JSON.parse(source) as TenantSource,
    events: history.flatMap((entry) => (entry.revision === revision ? entry.event : [])),
  }));
}

interface RevisionKey {
  tenantId: string;
  revision: string;
}

async function readRow(
  db: Db,
  { tenantId, revision }: RevisionKey,
): Promise<typeof tenantRevisions.$inferSelect | undefined> {
  const [row] = await db
    .select()
    .from(tenantRevisions)
    .where(and(eq(tenantRevisions.tenantId, tenantId), eq(tenantRevisions.revision, revision)));
  return row;
}

export async function readSource(db: Db, key: RevisionKey): Promise<TenantSource | undefined> {
  const row = await readRow(db, key);
  return row && (JSON.parse(row.source) as TenantSource);
}

function keysWhere(paths: [path: string, key: string][], areAssets: boolean): string[] {
  return paths.filter(([path]) => isAsset(splitStoredPath(path).file) === areAssets).map(([, key]) => key);
}

/**
 * A revision's files as they were written, its families' first, which compile to that revision. One that only 0.1.0 has
 * served has none.
 */
export async function readStoredLayers(db: Db, key: RevisionKey): Promise<Layer[] | undefined> {
  const stored = (await readRow(db, key))?.fileKeys;
  if (!stored) return undefined;
  const layers = new Map<string, { name: string; files: Map<string, Buffer> }>();
  const layerNamed = (name: string): { name: string; files: Map<string, Buffer> } => {
    const layer = layers.get(name) ?? { name, files: new Map() };
    layers.set(name, layer);
    return layer;
  };
  const paths = Object.entries(JSON.parse(stored) as FileKeys);
  const contents = new Map([
    ...(await readStoredFiles(db, brandFiles, keysWhere(paths, true))),
    ...(await readStoredFiles(db, authoredFiles, keysWhere(paths, false))),
  ]);
  for (const [path, fileKey] of paths) {
    const { family: site = key.tenantId, isPublished, file } = splitStoredPath(path);
    const content = contents.get(fileKey);
    if (!content) throw new Error(`The brand file ${fileKey} is not in the database`);
    layerNamed(isPublished ? publishedLayerOf(site) : site).files.set(file, content);
  }
  // A family with no stored file was empty.
  const folders = lineageOf(layerNamed(key.tenantId), { find: layerNamed, names: () => [] }).layers;
  return folders.flatMap((folder) => [folder, layers.get(publishedLayerOf(folder.name)) ?? []].flat());
}

export async function readRevision(db: Db, key: RevisionKey): Promise<StoredRevision | undefined> {
  const source = await readSource(db, key);
  if (!source) return undefined;
  const store = new AssetStore(db);
  const assets = new Map<string, Buffer>();
  const names = Object.values(source.assets).map(assetKeyOf);
  for (const name of names.concat(Object.values(tableKeysOf(source))))
    assets.set(name, await store.read(name));
  return { source, assets };
}
