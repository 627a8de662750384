import type { Db } from '@/server/platform/db/database';
import { statement } from '@/server/platform/db/statement';
import { brandFiles } from '@/server/platform/db/tables';
import { BRAND_FILES_PATH } from '@/shared/pictures/picture-urls';
import type { BrandFiles } from '../compile/layer';
import { fileWriter, readStoredFiles } from './stored-files';

const selectStored = statement<{ key: string }>(
  'stored_files',
  'select key from brand_files where key = any($1)',
);

const selectOwned = statement(
  'owned_asset',
  'select key from tenant_assets where tenant_id = $1 and key = $2',
);

const insertFiles = fileWriter('brand_files');

/** The key in the `AssetStore` of the file at this address. */
export function assetKeyOf(url: string): string {
  return url.slice(BRAND_FILES_PATH.length);
}

/** Copies of tenants' pictures, fonts and table rows by content hash, so that a revision keeps them whatever happens to its folder. */
export class AssetStore {
  constructor(private readonly db: Db) {}

  /** Pictures are large and seldom change, so only those that the database lacks are sent. */
  async keep(files: BrandFiles): Promise<void> {
    if (files.size === 0) return;
    const missing = new Map(files);
    for (const { key } of await selectStored(this.db, [...files.keys()])) missing.delete(key);
    await insertFiles(this.db, missing);
  }

  async read(key: string): Promise<Buffer> {
    const content = (await readStoredFiles(this.db, brandFiles, [key])).get(key);
    if (!content) throw new Error(`The brand file ${key} is not in the database`);
    return content;
  }

  /** Whether this is a picture or font of any of the tenant's revisions. `key` may be whatever a visitor sent. */
  async belongsTo(tenantId: string, key: string): Promise<boolean> {
    return /^[\da-f]+\.\w+$/.test(key) && (await selectOwned(this.db, tenantId, key)).length > 0;
  }
}
