import { and, eq, lt, ne, or, type SQL } from 'drizzle-orm';
import type { Db } from '@/server/platform/db/database';
import { Refusal } from '@/server/platform/http/refusal';
import { MAX_DRAFT_BYTES } from '@/shared/features/studio/endpoints/parts';
import { changedFiles } from '@/shared/site/changes';
import type { SiteFiles } from '@/shared/site/site-files';
import { liveRevisionOf } from '../sites/compile-site';
import type { LiveSite } from '../sites/live-site';
import type { Studio } from '../sites/studio';
import { type DraftRow, drafts } from '../tables';
import { findDraft } from './open-draft';

const MAX_OPEN_DRAFTS = 200;
const KEPT_MS = 30 * 86_400_000;

/** The columns that say how these files differ from the live site's. */
export function contentOf(live: LiveSite, files: SiteFiles): Pick<DraftRow, 'base' | 'edited'> {
  const edited = changedFiles(live.files, files);
  if (Buffer.byteLength(JSON.stringify(edited)) > MAX_DRAFT_BYTES)
    throw new Refusal(413, 'draft_too_large', { 0: MAX_DRAFT_BYTES / 2 ** 20 });
  return { edited, base: changedFiles(files, live.files) };
}

export function isOpenIn(site: string): SQL | undefined {
  return and(eq(drafts.tenantId, site), eq(drafts.status, 'open'));
}

/** With the id of a draft that is already there, it gives that one. */
export async function insertDraft(
  studio: Studio,
  live: LiveSite,
  { files = live.files, ...given }: Pick<DraftRow, 'author' | 'name'> & { id?: string; files?: SiteFiles },
): Promise<DraftRow> {
  const { db, nowMs } = studio;
  if ((await db.$count(drafts, isOpenIn(live.id))) >= MAX_OPEN_DRAFTS)
    throw new Refusal(409, 'too_many_drafts', { 0: MAX_OPEN_DRAFTS });
  const [row] = await db
    .insert(drafts)
    .values({
      ...given,
      ...contentOf(live, files),
      tenantId: live.id,
      editors: files === live.files ? [] : [given.author],
      startedFrom: await liveRevisionOf(studio, live),
      clashes: [],
      updatedAtMs: nowMs,
    })
    .onConflictDoNothing()
    .returning();
  return row ?? findDraft(studio, [live.id], given.id ?? '');
}

/** Undefined if the draft has changed since `row` was read. */
export async function updateDraft(
  { db, nowMs }: Studio,
  { tenantId, id, version }: DraftRow,
  changes: Partial<DraftRow>,
): Promise<DraftRow | undefined> {
  const [row] = await db
    .update(drafts)
    .set({ version: version + 1, updatedAtMs: nowMs, ...changes })
    .where(and(eq(drafts.tenantId, tenantId), eq(drafts.id, id), eq(drafts.version, version)))
    .returning();
  return row;
}

/** A draft that holds someone's work stays for as long as it is open. */
export async function sweepDrafts(db: Db, nowMs: number): Promise<void> {
  await db
    .delete(drafts)
    .where(
      and(lt(drafts.updatedAtMs, nowMs - KEPT_MS), or(ne(drafts.status, 'open'), eq(drafts.edited, {}))),
    );
}
