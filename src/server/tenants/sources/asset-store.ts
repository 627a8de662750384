import { eq } from 'drizzle-orm';
import type { Db } from '@/server/platform/db/database';
import { statement } from '@/server/platform/db/statement';
import { brandFiles } from '@/server/platform/db/tables';
import type { BrandFiles } from '../compile/layer';

/** A statement takes files until it has this much. */
const BYTES_AT_ONCE = 4 * 2 ** 20;

/** Sorted, so that nodes which start together lock the same rows in the same order. */
const selectMissing = statement<{ key: string }>(
  'missing_files',
  'select key from unnest($1::text[]) as key except select key from brand_files where key = any($1) order by key',
);

/** Copies of brands' files by content hash, so that a last good revision keeps its pictures whatever happens to its folder. */
export class AssetStore {
  constructor(private readonly db: Db) {}

  async keep(files: BrandFiles): Promise<void> {
    if (files.size === 0) return;
    const missing = await selectMissing(this.db, [...files.keys()]);
    const rows: (typeof brandFiles.$inferInsert)[] = [];
    let bytes = 0;
    for (const [index, { key }] of missing.entries()) {
      const content = files.get(key) ?? Buffer.of();
      bytes += content.length;
      if (rows.push({ key, content }) < 1000 && bytes < BYTES_AT_ONCE && index < missing.length - 1) continue;
      await this.db.insert(brandFiles).values(rows.splice(0)).onConflictDoNothing();
      bytes = 0;
    }
  }

  async read(key: string): Promise<Buffer> {
    const [file] = await this.db.select().from(brandFiles).where(eq(brandFiles.key, key));
    if (!file) throw new Error(`The brand file ${key} is not in the database`);
    return file.content;
  }
}
