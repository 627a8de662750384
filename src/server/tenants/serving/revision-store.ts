import { and, eq, sql } from 'drizzle-orm';
import type { Clock } from '@/server/platform/clock';
import type { Db } from '@/server/platform/db/database';
import { statement } from '@/server/platform/db/statement';
import { brandLicensees, servedRevisions } from '@/server/platform/db/tables';
import { matchKey } from '@/shared/forms/typed-text';
import type { BrandFiles } from '../compile/layer';
import { sourceOf } from '../compile/revision';
import { recordFolderEdits, type SiteState } from '../published/site-history';
import { assetKeyOf, AssetStore } from '../sources/asset-store';
import type { AuthoredFiles } from '../sources/authored-files';
import { fileWriter } from '../sources/stored-files';
import type { Tenant, TenantSource } from '../tenant';
import { PublishedSites } from './published-sites';

/**
 * Sorted, so that nodes which start together lock the same rows in the same order. The JSON texts come a line each,
 * since an array would have every quote in them escaped. An edit that leaves the revision as it is, such as one to a
 * comment, replaces its files.
 */
const insertRevisions = statement(
  'record_revisions',
  `with given as (
     select * from unnest($1::text[], $2::text[], string_to_array($3, chr(10)), string_to_array($4, chr(10)))
     as given (id, revision, source, file_keys)),
   revisions as (
     insert into tenant_revisions as stored (tenant_id, revision, source, file_keys, first_served_at)
     select id, revision, source, file_keys, $5::timestamptz from given order by id
     on conflict (tenant_id, revision) do update set file_keys = excluded.file_keys
     where stored.file_keys is distinct from excluded.file_keys),
   assets as (
     insert into tenant_assets (tenant_id, key) select * from unnest($6::text[], $7::text[]) order by 1, 2
     on conflict do nothing),
   uploads as (
     update tenant_assets set uploaded_at = null
     where uploaded_at is not null and (tenant_id, key) in (select * from unnest($6::text[], $7::text[])))
   insert into served_revisions (tenant_id, revision) select id, revision from given where $8::boolean order by id
   on conflict (tenant_id) do update
   set revision = excluded.revision, recorded_at = excluded.recorded_at, removed = false`,
);

const selectStored = statement<{ id: string }>(
  'stored_revisions',
  `select tenant_id as id from tenant_revisions
   where (tenant_id, revision) in (select * from unnest($1::text[], $2::text[]))`,
);

const selectLastServed = statement<LastServed & { id: string }>(
  'last_served',
  `select tenant_id as id, revision, removed, file_keys as "fileKeys"
   from served_revisions join tenant_revisions using (tenant_id, revision) order by removed, recorded_at desc`,
);

const selectLastSources = statement<{ id: string; source: string }>(
  'last_sources',
  `select tenant_id as id, source
   from served_revisions join tenant_revisions using (tenant_id, revision) where tenant_id = any($1)`,
);

const insertAuthored = fileWriter('authored_files');

/** A revision with all that is stored for it. */
export interface NewRevision {
  tenant: Tenant;
  brandFiles: BrandFiles;
  authored: AuthoredFiles;
}

export function siteStateOf({ tenant, authored }: NewRevision): SiteState {
  return { site: tenant.id, revision: tenant.revision, folderKey: authored.folderKey };
}

export interface LastServed {
  revision: string;
  fileKeys: string | null;
  removed: boolean;
}

function licenseeOf({ identity }: Tenant): string {
  return matchKey(identity.licensee?.name ?? '').replace(/[\s\p{P}]/gu, '');
}

/** Every good revision of each tenant, and which one it last served. */
export class RevisionStore {
  readonly published: PublishedSites;

  constructor(
    private readonly db: Db,
    private readonly clock: Clock,
  ) {
    this.published = new PublishedSites(db, clock);
  }

  async recordServed(revisions: readonly NewRevision[]): Promise<void> {
    if (revisions.length === 0) return;
    await Promise.all([
      this.recordLicensees(revisions.map(({ tenant }) => tenant)),
      this.insert(revisions, true),
    ]);
    await recordFolderEdits(this.db, revisions.map(siteStateOf), this.clock.nowMs());
  }

  /** Stores revisions that have been published, and that the nodes have yet to check against the ledger and serve. */
  async keep(revisions: readonly NewRevision[]): Promise<void> {
    if (revisions.length > 0) await this.insert(revisions, false);
  }

  /** The revision stays the tenant's last good one. If another node has moved on from it, nothing changes. */
  async setRemoved(tenantId: string, revision: string, removed: boolean): Promise<void> {
    await this.db
      .update(servedRevisions)
      .set({ removed })
      .where(and(eq(servedRevisions.tenantId, tenantId), eq(servedRevisions.revision, revision)));
  }

  /** By tenant id. Of two revisions that list one domain, the one that held it last comes first. */
  async lastServed(): Promise<Map<string, LastServed>> {
    return new Map((await selectLastServed(this.db)).map((row) => [row.id, row]));
  }

  /** The last good revision of each of these tenants that has one. */
  async lastSources(ids: readonly string[]): Promise<Map<string, TenantSource>> {
    const rows = ids.length > 0 ? await selectLastSources(this.db, ids) : [];
    return new Map(rows.map(({ id, source }) => [id, JSON.parse(source) as TenantSource]));
  }

  private async insert(revisions: readonly NewRevision[], areServed: boolean): Promise<void> {
    const tenants = revisions.map(({ tenant }) => tenant);
    const [ids, names] = [tenants.map(({ id }) => id), tenants.map(({ revision }) => revision)];
    // The files go first, so that a stored revision always has them.
    const [stored] = await Promise.all([
      selectStored(this.db, ids, names),
      new AssetStore(this.db).keep(new Map(revisions.flatMap(({ brandFiles }) => [...brandFiles]))),
      insertAuthored(this.db, new Map(revisions.flatMap(({ authored }) => [...authored.contents]))),
    ]);
    const assets = tenants.flatMap(({ id, assets: urls }) => Object.values(urls).map((url) => ({ id, url })));
    // A revision is never removed, so one that a publisher or another node has stored need not be sent again.
    const sources = tenants.map((tenant) =>
      stored.some(({ id }) => id === tenant.id) ? '-' : JSON.stringify(sourceOf(tenant, tenant.definitions)),
    );
    await insertRevisions(
      this.db,
      ids,
      names,
      sources.join('\n'),
      revisions.map(({ authored }) => authored.fileKeys).join('\n'),
      new Date(this.clock.nowMs()).toISOString(),
      assets.map(({ id }) => id),
      assets.map(({ url }) => assetKeyOf(url)),
      areServed,
    );
  }

  private async recordLicensees(tenants: readonly Tenant[]): Promise<void> {
    const licensees = tenants
      .map((tenant) => ({ tenantId: tenant.id, licensee: licenseeOf(tenant) }))
      .filter(({ licensee }) => licensee)
      .sort((a, b) => (a.tenantId < b.tenantId ? -1 : 1));
    if (licensees.length === 0) return;
    await this.db
      .insert(brandLicensees)
      .values(licensees)
      .onConflictDoUpdate({ target: brandLicensees.tenantId, set: { licensee: sql`excluded.licensee` } });
  }
}
