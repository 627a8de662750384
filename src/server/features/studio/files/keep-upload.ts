import type { CallContext } from '@/server/platform/context';
import { statement } from '@/server/platform/db/statement';
import { Refusal } from '@/server/platform/http/refusal';
import { AssetStore } from '@/server/tenants/sources/asset-store';

const DEFAULT_STORAGE_MB = 2000;
/** What a file counts as at least, so that the number of files is bounded too. */
const MIN_FILE_BYTES = 16 * 1024;

/** Brands share a file's row, so one lock covers the bound and the sweep of all of them. */
export const lockUploads = statement(
  'lock_uploads',
  `select pg_advisory_xact_lock(hashtextextended('uploads', 0))::text`,
);

const selectUsed = statement<{ bytes: string }>(
  'stored_bytes',
  `select coalesce(sum(greatest(octet_length(content), ${MIN_FILE_BYTES})), 0)::text as bytes
   from tenant_assets join brand_files using (key) where tenant_id = $1`,
);

const insertOwners = statement(
  'record_upload',
  `insert into tenant_assets as owned (tenant_id, key, uploaded_at) select unnest($1::text[]), $2, $3::timestamptz order by 1
   on conflict (tenant_id, key) do update set uploaded_at = excluded.uploaded_at where owned.uploaded_at is not null`,
);

/** Stores a file for these brands, within the bound of the one that it was sent to. */
export async function keepUpload(
  context: CallContext,
  brandIds: string[],
  key: string,
  content: Buffer,
): Promise<void> {
  const { tenant } = context;
  const maxMb = tenant.operations.studio?.maxStorageMb ?? DEFAULT_STORAGE_MB;
  await context.db.transaction(async (db) => {
    const store = new AssetStore(db);
    await lockUploads(db);
    if (!(await store.belongsTo(tenant.id, key))) {
      const [used] = await selectUsed(db, tenant.id);
      if (Number(used?.bytes) + content.length > maxMb * 2 ** 20)
        throw new Refusal(413, 'storage_full', { 0: maxMb });
    }
    await insertOwners(db, brandIds, key, new Date(context.nowMs).toISOString());
    await store.keep(new Map([[key, content]]));
  });
}
