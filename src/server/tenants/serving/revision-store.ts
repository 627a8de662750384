import { eq, sql } from 'drizzle-orm';
import type { Clock } from '@/server/platform/clock';
import type { Db } from '@/server/platform/db/database';
import { statement } from '@/server/platform/db/statement';
import { brandLicensees, servedRevisions } from '@/server/platform/db/tables';
import { matchKey } from '@/shared/forms/typed-text';
import { sourceOf } from '../compile/revision';
import { AssetStore } from '../sources/asset-store';
import { readSource } from '../sources/stored-revisions';
import type { Tenant, TenantSource } from '../tenant';

/**
 * Sorted, so that nodes which start together lock the same rows in the same order. The sources come a line each,
 * since an array would have every quote in them escaped.
 */
const insertServed = statement(
  'record_served',
  `with given as (select * from unnest($1::text[], $2::text[], string_to_array($3, chr(10)))
     as given (id, revision, source)),
   kept as (
     insert into tenant_revisions (tenant_id, revision, source, first_served_at)
     select id, revision, source, $4::timestamptz from given order by id on conflict do nothing)
   insert into served_revisions (tenant_id, revision) select id, revision from given order by id
   on conflict (tenant_id) do update set revision = excluded.revision`,
);

function licenseeOf({ identity }: Tenant): string {
  return matchKey(identity.licensee?.name ?? '').replace(/[\s\p{P}]/gu, '');
}

/** Every good revision of each brand, and which one it last served. */
export class RevisionStore {
  readonly assets: AssetStore;

  constructor(
    private readonly db: Db,
    private readonly clock: Clock,
  ) {
    this.assets = new AssetStore(db);
  }

  async recordServed(tenants: readonly Tenant[]): Promise<void> {
    const sources = tenants.map((tenant) => JSON.stringify(sourceOf(tenant, tenant.definitions)));
    const licensees = tenants
      .map((tenant) => ({ tenantId: tenant.id, licensee: licenseeOf(tenant) }))
      .filter(({ licensee }) => licensee)
      .sort((a, b) => (a.tenantId < b.tenantId ? -1 : 1));
    if (licensees.length > 0)
      await this.db
        .insert(brandLicensees)
        .values(licensees)
        .onConflictDoUpdate({ target: brandLicensees.tenantId, set: { licensee: sql`excluded.licensee` } });
    const [ids, revisions] = [tenants.map(({ id }) => id), tenants.map(({ revision }) => revision)];
    await insertServed(
      this.db,
      ids,
      revisions,
      sources.join('\n'),
      new Date(this.clock.nowMs()).toISOString(),
    );
  }

  async recordRemoved(tenantId: string): Promise<void> {
    await this.db.delete(servedRevisions).where(eq(servedRevisions.tenantId, tenantId));
  }

  /** Each brand's revision, by its id. */
  async lastServed(): Promise<Map<string, string>> {
    const rows = await this.db.select().from(servedRevisions);
    return new Map(rows.map(({ tenantId, revision }) => [tenantId, revision]));
  }

  sourceOf(tenantId: string, revision: string): Promise<TenantSource | undefined> {
    return readSource(this.db, { tenantId, revision });
  }
}
