import { inArray } from 'drizzle-orm';
import { auditEvents } from '@/server/platform/db/tables';
import { isFamily } from '@/server/tenants/compile/layer';
import { keepFamily } from '@/server/tenants/published/family-state';
import {
  type PublishEntry,
  recordFolderEdits,
  recordLapses,
  recordPublishes,
  type SiteState,
} from '@/server/tenants/published/site-history';
import { siteHeads } from '@/server/tenants/published/tables';
import type { Publication } from '@/server/tenants/published/with-published';
import { type NewRevision, RevisionStore, siteStateOf } from '@/server/tenants/serving/revision-store';
import { authoredFilesOf, folderKeyOf } from '@/server/tenants/sources/authored-files';
import { compileBrand, type CompiledBrand } from '../sites/compile-site';
import type { LiveSite } from '../sites/live-site';
import { layersOf, readSiteFolders, type SiteFolders } from '../sites/site-layers';
import type { Actor, Studio } from '../sites/studio';

/** Bounds the pictures that a large family's publish holds in memory. */
const BRANDS_AT_ONCE = 25;

export interface Publish {
  actor: Actor;
  entry: Omit<PublishEntry, 'author' | 'createdAtMs'>;
  /** The second person, whom a brand may require. */
  approver?: string;
}

function revisionsOf(brands: readonly CompiledBrand[]): NewRevision[] {
  return brands.flatMap(({ tenant, brandFiles, layers, folders }) =>
    tenant ? { tenant, brandFiles, authored: authoredFilesOf(layers, tenant, folders) } : [],
  );
}

/** Writes what a publish leaves behind: the new revisions, and its entries in the history and the audit log. */
export class PublishRecords {
  private batch: CompiledBrand[] = [];
  private readonly states: SiteState[] = [];
  /** The site, if it is a family, and the families between it and its brands. */
  private readonly families = new Set<string>();

  constructor(
    private readonly tx: Studio,
    private readonly live: LiveSite,
    private readonly proposal: Publication,
  ) {
    if (isFamily(live.id)) this.families.add(live.id);
  }

  async add(brand: CompiledBrand): Promise<void> {
    const names = brand.folders.map(({ name }) => name);
    for (const name of names.slice(names.indexOf(this.live.id), -1)) this.families.add(name);
    if (this.batch.push(brand) === BRANDS_AT_ONCE) await this.storeBatch();
  }

  /** Returns the site's new revision. */
  async finish({ actor, entry }: Publish): Promise<string> {
    const { tx, live } = this;
    await this.storeBatch();
    for (const family of this.families) {
      const read = await readSiteFolders(tx, family);
      await recordFolderEdits(tx.db, [await this.familyState(family, read)], tx.nowMs);
      this.states.push(await this.familyState(family, read, this.proposal));
    }
    await recordLapses(tx.db, live.id, live.lapsed);

    const own = this.states.filter(({ site }) => site === live.id);
    const written = { ...entry, author: actor.username, createdAtMs: tx.nowMs };
    await recordPublishes(tx.db, own, written);
    const below = this.states.filter(({ site }) => site !== live.id);
    await recordPublishes(tx.db, below, { ...written, kind: 'family', title: live.id });

    const action = entry.kind === 'rollback' ? ('siteRestored' as const) : ('sitePublished' as const);
    const lines = this.states
      .filter(({ site }) => !isFamily(site))
      .map(({ site, revision }) => ({
        tenantId: site,
        staff: actor.username,
        action,
        details: { site: live.id, revision, title: entry.title, approvedBy: entry.approvedBy },
        ip: actor.ip,
        createdAtMs: tx.nowMs,
      }));
    if (lines.length > 0) await tx.db.insert(auditEvents).values(lines);
    return own[0]?.revision ?? '';
  }

  private async familyState(site: string, read: SiteFolders, proposed?: Publication): Promise<SiteState> {
    const { layers } = await layersOf(this.tx, read, proposed);
    return keepFamily(
      this.tx.db,
      { site, layers, folderKey: folderKeyOf(read.folders) },
      this.tx.definitions,
    );
  }

  /** A folder edit that no node has recorded yet gets its own entry first, so that it is not put down to the publisher. */
  private async storeBatch(): Promise<void> {
    const { tx, live } = this;
    const brands = this.batch.splice(0);
    const heads = await tx.db
      .select()
      .from(siteHeads)
      .where(
        inArray(
          siteHeads.tenantId,
          brands.map(({ id }) => id),
        ),
      );
    const unrecorded: CompiledBrand[] = [];
    for (const { id, folders } of brands)
      if (!heads.some(({ tenantId, folderKey }) => tenantId === id && folderKey === folderKeyOf(folders)))
        unrecorded.push(await compileBrand(tx, live, id));

    const [before, after] = [revisionsOf(unrecorded), revisionsOf(brands)];
    const store = new RevisionStore(tx.db, { nowMs: () => tx.nowMs });
    // Apart, since a publish may leave a brand's revision as it was.
    await store.keep(before);
    await store.keep(after);
    await recordFolderEdits(tx.db, before.map(siteStateOf), tx.nowMs);
    this.states.push(...after.map(siteStateOf));
  }
}
