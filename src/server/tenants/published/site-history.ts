import { and, eq, sql } from 'drizzle-orm';
import type { Db } from '@/server/platform/db/database';
import { statement } from '@/server/platform/db/statement';
import type { Change } from '@/shared/site/changes';
import type { SiteFiles } from '@/shared/site/site-files';
import { siteHeads, siteHistory } from './tables';

/** A brand or a family at one moment. */
export interface SiteState {
  site: string;
  revision: string;
  folderKey: string;
  /** A family's. */
  files?: SiteFiles;
}

/**
 * A new revision from the same folders is a publish, which has its own entry. The exception is a node that read a new
 * folder just before it heard of a publish, and now corrects that folder's entry.
 */
const insertFolderEdits = statement(
  'record_folder_edits',
  `with given as (
     select * from unnest($1::text[], $2::text[], $3::text[], $4::text[]) as given (id, revision, folder_key, files)),
   heads as (
     insert into site_heads as head (tenant_id, position, revision, folder_key)
     select id, 1, revision, folder_key from given order by id
     on conflict (tenant_id) do update set revision = excluded.revision, folder_key = excluded.folder_key,
       position = head.position + (head.revision <> excluded.revision and head.folder_key <> excluded.folder_key)::int
     returning tenant_id as id, position)
   insert into site_history as entry (tenant_id, position, revision, kind, files, created_at)
   select id, position, revision, 'folder', files, $5::timestamptz from heads join given using (id)
   on conflict (tenant_id, position) do update set revision = excluded.revision, files = excluded.files
   where entry.kind = 'folder' and entry.revision <> excluded.revision`,
);

/** Adds an entry for each site whose folder has given it another revision since its last entry. */
export async function recordFolderEdits(db: Db, states: readonly SiteState[], nowMs: number): Promise<void> {
  if (states.length === 0) return;
  await insertFolderEdits(
    db,
    states.map(({ site }) => site),
    states.map(({ revision }) => revision),
    states.map(({ folderKey }) => folderKey),
    states.map(({ files }) => (files ? JSON.stringify(files) : null)),
    new Date(nowMs).toISOString(),
  );
}

export type PublishEntry = Pick<
  typeof siteHistory.$inferInsert,
  'kind' | 'author' | 'editors' | 'approvedBy' | 'title' | 'createdAtMs'
>;

/** Adds an entry for each site. A family's publish gets none where it changes nothing. */
export async function recordPublishes(
  tx: Db,
  states: readonly SiteState[],
  entry: PublishEntry,
): Promise<void> {
  if (states.length === 0) return;
  const heads = await tx
    .insert(siteHeads)
    .values(
      states.map(({ site, revision, folderKey }) => ({ tenantId: site, position: 1, revision, folderKey })),
    )
    .onConflictDoUpdate({
      target: siteHeads.tenantId,
      set: {
        position: sql`${siteHeads.position} + 1`,
        revision: sql`excluded.revision`,
        folderKey: sql`excluded.folder_key`,
      },
      setWhere: entry.kind === 'family' ? sql`${siteHeads.revision} <> excluded.revision` : undefined,
    })
    .returning();
  const files = new Map(states.map((state) => [state.site, state.files]));
  const entries = heads.map(({ tenantId, position, revision }) => ({
    ...entry,
    tenantId,
    position,
    revision,
    files: files.get(tenantId),
  }));
  if (entries.length > 0) await tx.insert(siteHistory).values(entries);
}

/** Notes these in the entry of the site's latest folder edit. */
export async function recordLapses(tx: Db, site: string, lapsed: readonly Change[]): Promise<void> {
  if (lapsed.length === 0) return;
  const ofSite = and(eq(siteHistory.tenantId, site), eq(siteHistory.kind, 'folder'));
  const [entry] = await tx
    .select({ position: siteHistory.position, lapsed: siteHistory.lapsed })
    .from(siteHistory)
    .where(ofSite)
    .orderBy(sql`position desc`)
    .limit(1);
  if (!entry) return;
  await tx
    .update(siteHistory)
    .set({ lapsed: [...(entry.lapsed ?? []), ...lapsed] })
    .where(and(ofSite, eq(siteHistory.position, entry.position)));
}
