import { inArray, or, sql } from 'drizzle-orm';
import type { Db } from '@/server/platform/db/database';
import { isAsset } from '../compile/reading/read-assets';
import { AssetStore } from '../sources/asset-store';
import { publications } from './tables';
import type { Publication } from './with-published';

/** What is published at one moment, as plain data for a command. */
export interface PublishedSnapshot {
  publications: Publication[];
  /** The content of their assets, by key. */
  assets: Map<string, Buffer>;
}

/** Of these brands and of every family, or of all. */
export async function readPublishedSnapshot(
  db: Db,
  brandIds?: readonly string[],
): Promise<PublishedSnapshot> {
  const { tenantId: site, number, changes } = publications;
  const rows = await db
    .select({ site, number, changes })
    .from(publications)
    .where(brandIds && or(inArray(site, brandIds), sql`starts_with(${site}, '_')`));
  const [store, assets] = [new AssetStore(db), new Map<string, Buffer>()];
  for (const { file, value } of rows.flatMap((row) => row.changes))
    if (isAsset(file) && typeof value === 'string' && !assets.has(value))
      assets.set(value, await store.read(value));
  return { publications: rows, assets };
}
