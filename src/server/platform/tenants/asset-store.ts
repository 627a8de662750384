import { eq } from 'drizzle-orm';
import type { Db } from '../db/database';
import { brandFiles } from '../db/tables';

export interface AssetKeeper {
  keep(key: string, content: Buffer): void | Promise<void>;
}

/** Copies of brands' files by content hash, so that a last good revision keeps its pictures whatever happens to its folder. */
export class AssetStore implements AssetKeeper {
  /** Nothing deletes a file, so one that was seen once is there for good. */
  private readonly kept = new Set<string>();

  constructor(private readonly db: Db) {}

  async keep(key: string, content: Buffer): Promise<void> {
    if (!this.kept.has(key) && (await this.db.$count(brandFiles, eq(brandFiles.key, key))) === 0)
      await this.db.insert(brandFiles).values({ key, content }).onConflictDoNothing();
    this.kept.add(key);
  }

  async read(key: string): Promise<Buffer> {
    const [file] = await this.db.select().from(brandFiles).where(eq(brandFiles.key, key));
    if (!file) throw new Error(`The brand file ${key} is not in the database`);
    return file.content;
  }
}
