import { eq, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import type { Db } from '@/server/platform/db/database';
import { statement } from '@/server/platform/db/statement';
import { publish } from '@/server/platform/live/notices';
import { AssetStore } from '../sources/asset-store';
import { publications } from './tables';
import type { Publication } from './with-published';

const selectUnknown = statement<{ site: string; number: number; changes: string }>(
  'unknown_publications',
  `select tenant_id as site, number, changes from publications
   where ($1::text[] is null or tenant_id = any($1))
     and (tenant_id, number) not in (select * from unnest($2::text[], $3::int[]))`,
);

/** A copy of what is published. A publication that has not changed stays the same object. */
export class Publications {
  private readonly known = new Map<string, Publication>();

  of(site: string): Publication | undefined {
    return this.known.get(site);
  }

  /** Reads those of these sites, or of all. Returns the sites whose publication is new. */
  async refresh(db: Db, sites?: readonly string[]): Promise<string[]> {
    const known = sites ? sites.flatMap((site) => this.of(site) ?? []) : [...this.known.values()];
    const rows = await selectUnknown(
      db,
      sites,
      known.map(({ site }) => site),
      known.map(({ number }) => number),
    );
    for (const { site, number, changes } of rows)
      this.known.set(site, { site, number, changes: JSON.parse(changes) as Publication['changes'] });
    return rows.map(({ site }) => site);
  }
}

/** Waits for any other publish in the tree of families below `top`, and keeps the next waiting until `tx` ends. */
export async function lockPublishing(tx: Db, top: string): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${`publish ${top}`}, 0))`);
}

/**
 * Replaces the publication that has this number, which is 0 if there is none, and tells every node. False if another has
 * taken its place.
 */
export async function replacePublication(tx: Db, { site, number, changes }: Publication): Promise<boolean> {
  const replaced = await tx
    .insert(publications)
    .values({ tenantId: site, number: number + 1, changes })
    .onConflictDoUpdate({
      target: publications.tenantId,
      set: { number: number + 1, changes: sql`excluded.changes` },
      setWhere: eq(publications.number, number),
    })
    .returning({ number: publications.number });
  if (replaced.length > 0) await publish(tx, { kind: 'published' });
  return replaced.length > 0;
}

/** Keys are made from content, so one cache serves every database. The same buffer is also hashed only once. */
const assets = new LRUCache<string, Buffer>({
  maxSize: 64 * 2 ** 20,
  sizeCalculation: (bytes) => bytes.length || 1,
  ttl: 10 * 60_000,
  ttlAutopurge: true,
});

export async function readPublishedAsset(db: Db, key: string): Promise<Buffer> {
  const bytes = assets.get(key) ?? (await new AssetStore(db).read(key));
  assets.set(key, bytes);
  return bytes;
}
