import { and, eq } from 'drizzle-orm';
import type { Db } from '@/server/platform/db/database';
import { servedRevisions, tenantRevisions } from '@/server/platform/db/tables';
import { BRAND_FILES_PATH } from '../compile/reading/read-assets';
import type { TenantSource } from '../tenant';
import { AssetStore } from './asset-store';

export interface PastRevision {
  revision: string;
  firstServedAtMs: number;
  /** Whether it is the one that the servers last had. */
  served: boolean;
  source: TenantSource;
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
  return rows.map(({ revision, firstServedAtMs, source }) => ({
    revision,
    firstServedAtMs,
    served: revision === served?.revision,
    source: JSON.parse(source) as TenantSource,
  }));
}

interface RevisionKey {
  tenantId: string;
  revision: string;
}

export async function readSource(
  db: Db,
  { tenantId, revision }: RevisionKey,
): Promise<TenantSource | undefined> {
  const [row] = await db
    .select()
    .from(tenantRevisions)
    .where(and(eq(tenantRevisions.tenantId, tenantId), eq(tenantRevisions.revision, revision)));
  return row && (JSON.parse(row.source) as TenantSource);
}

export async function readRevision(db: Db, key: RevisionKey): Promise<StoredRevision | undefined> {
  const source = await readSource(db, key);
  if (!source) return undefined;
  const store = new AssetStore(db);
  const assets = new Map<string, Buffer>();
  const names = Object.values(source.assets).map((url) => url.slice(BRAND_FILES_PATH.length));
  for (const name of names.concat(source.catalogueKey ?? [])) assets.set(name, await store.read(name));
  return { source, assets };
}
