import { and, eq, inArray } from 'drizzle-orm';
import { deepEqual } from 'fast-equals';
import type { CallContext } from '@/server/platform/context';
import { Refusal } from '@/server/platform/http/refusal';
import { homesReached } from '@/server/platform/staff-reach';
import { siteSchemasOf } from '@/server/tenants/published/read-site-files';
import { changedFiles, placeKey, valueAt } from '@/shared/site/changes';
import { type Clash, mergeSites } from '@/shared/site/merge-sites';
import { type SiteFiles, withFiles } from '@/shared/site/site-files';
import { type LiveSite, readLiveSite } from '../sites/live-site';
import { type Studio, studioOf } from '../sites/studio';
import { type DraftRow, drafts } from '../tables';

/** A draft, brought up to date with whatever has been published or edited in the folder since it was saved. */
export interface OpenDraft {
  row: DraftRow;
  live: LiveSite;
  /** The whole site. It is `live.files` itself if the draft changes nothing. */
  files: SiteFiles;
  /** Those that differ from the live site's, with null for a removed one. */
  edited: SiteFiles;
  clashes: Clash[];
  version: string;
}

export function rebased({ definitions }: Studio, row: DraftRow, live: LiveSite): OpenDraft {
  const version = `${row.version}.${live.hash}`;
  if (row.status === 'published') return { row, live, files: live.files, edited: {}, clashes: [], version };

  const schemas = siteSchemasOf(definitions);
  const merged = mergeSites(schemas, withFiles({}, row.base), withFiles({}, row.edited), live.files);
  const places = new Map([...row.clashes, ...merged.clashes].map((place) => [placeKey(place), place]));
  const clashes = [...places.values()].flatMap(({ file, path }) => {
    const [mine, theirs] = [merged.site, live.files].map((site) => valueAt(schemas, site, { file, path }));
    // In a list, taking theirs keeps the draft's edits that do not clash, for as long as they can be told apart.
    const fresh = merged.clashes.find((clash) => placeKey(clash) === placeKey({ file, path }));
    return deepEqual(mine, theirs) ? [] : { file, path, mine, theirs: fresh?.theirs ?? theirs };
  });
  const edited = changedFiles(live.files, merged.site);
  return {
    row,
    live,
    files: Object.keys(edited).length > 0 ? merged.site : live.files,
    edited,
    clashes,
    version,
  };
}

/** A draft of one of these sites. With `lock`, nobody else can change it until the transaction ends. */
export async function findDraft(
  { db }: Studio,
  sites: string[],
  id: string,
  lock = false,
): Promise<DraftRow> {
  const query = db
    .select()
    .from(drafts)
    .where(and(inArray(drafts.tenantId, sites), eq(drafts.id, id)));
  const [row] = await (lock ? query.for('update') : query);
  if (!row) throw new Refusal(404, 'draft_unknown');
  return row;
}

/** A draft that the caller may edit. */
export async function openDraft(context: CallContext, id: string, lock = false): Promise<OpenDraft> {
  const studio = studioOf(context);
  const row = await findDraft(studio, homesReached(context), id, lock);
  return rebased(studio, row, await readLiveSite(studio, row.tenantId));
}

/** Refuses unless the draft is open, has no clash, and is the version that was reviewed, if one is given. */
export function refuseUnlessReady({ row, clashes, version }: OpenDraft, reviewed = version): void {
  if (row.status !== 'open') throw new Refusal(409, 'draft_closed', { 0: row.status });
  if (reviewed !== version) throw new Refusal(409, 'draft_changed');
  if (clashes.length > 0) throw new Refusal(409, 'draft_clashes', undefined, { clashes });
}
