import { and, eq } from 'drizzle-orm';
import { matchKey } from '../../../shared/registration/typed-text';
import type { Clock } from '../clock';
import type { Db } from '../db/database';
import { brandLicensees, servedRevisions, tenantRevisions } from '../db/tables';
import { AssetStore } from './asset-store';
import type { Tenant } from './tenant';
import type { TenantSource } from './tenant-source';

/** Every good revision of each brand, and which one it last served. */
export class RevisionStore {
  readonly assets: AssetStore;

  constructor(
    private readonly db: Db,
    private readonly clock: Clock,
  ) {
    this.assets = new AssetStore(db);
  }

  async recordServed(tenant: Tenant): Promise<void> {
    const { id: tenantId, revision, files, wording, assets, catalogueKey } = tenant;
    const source = JSON.stringify({ files, wording, assets, catalogueKey } satisfies TenantSource);
    await this.db
      .insert(tenantRevisions)
      .values({ tenantId, revision, source, firstServedAtMs: this.clock.nowMs() })
      .onConflictDoNothing();
    await this.db
      .insert(servedRevisions)
      .values({ tenantId, revision })
      .onConflictDoUpdate({ target: servedRevisions.tenantId, set: { revision } });
    const licensee = matchKey(tenant.identity.licensee?.name ?? '').replace(/[\s\p{P}]/gu, '');
    if (licensee)
      await this.db
        .insert(brandLicensees)
        .values({ tenantId, licensee })
        .onConflictDoUpdate({ target: brandLicensees.tenantId, set: { licensee } });
  }

  async recordRemoved(tenantId: string): Promise<void> {
    await this.db.delete(servedRevisions).where(eq(servedRevisions.tenantId, tenantId));
  }

  async lastServed(): Promise<Map<string, TenantSource>> {
    const { tenantId, revision, source } = tenantRevisions;
    const rows = await this.db
      .select({ tenantId, source })
      .from(tenantRevisions)
      .innerJoin(
        servedRevisions,
        and(eq(servedRevisions.tenantId, tenantId), eq(servedRevisions.revision, revision)),
      );
    return new Map(rows.map((row) => [row.tenantId, JSON.parse(row.source) as TenantSource]));
  }
}
