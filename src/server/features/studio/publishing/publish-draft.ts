import { and, eq, max } from 'drizzle-orm';
import { deepEqual } from 'fast-equals';
import { Refusal } from '@/server/platform/http/refusal';
import { siteHistory } from '@/server/tenants/published/tables';
import { COMMAND_LINE } from '@/shared/office/audit-actions';
import { findDraft, rebased, refuseUnlessReady } from '../drafts/open-draft';
import { insertDraft, updateDraft } from '../drafts/store-draft';
import { liveRevisionOf } from '../sites/compile-site';
import { readLiveSite } from '../sites/live-site';
import { siteFilesAt } from '../sites/past-files';
import type { Actor, Studio } from '../sites/studio';
import { publishSite, whilePublishing } from './publish-site';

/** A member of staff who has not edited a draft approves it by publishing it. A command is nobody in particular. */
function secondPerson({ username }: Actor, editors: readonly string[]): string | undefined {
  return username === COMMAND_LINE || editors.includes(username) ? undefined : username;
}

/** Gives the site's new revision. With `version`, it publishes only that one. */
export function publishDraft(
  studio: Studio,
  actor: Actor,
  { site, id, version }: { site: string; id: string; version?: string },
): Promise<string> {
  return whilePublishing(studio, site, async (tx, live) => {
    const row = await findDraft(tx, [site], id, true);
    if (row.publishedAs !== null) return row.publishedAs;
    const draft = rebased(tx, row, live);
    refuseUnlessReady(draft, version);
    if (draft.files === live.files) throw new Refusal(409, 'draft_empty');

    const { editors, name, approvedBy } = row;
    const revision = await publishSite(tx, live, draft.files, {
      actor,
      entry: { kind: 'publish', editors, title: name || undefined, approvedBy },
      approver: approvedBy ?? secondPerson(actor, editors),
    });
    await updateDraft(tx, row, { status: 'published', publishedAs: revision });
    return revision;
  });
}

/** After the version's number in the history. */
async function restoreNameOf({ db }: Studio, site: string, revision: string): Promise<string> {
  const [entry] = await db
    .select({ position: max(siteHistory.position) })
    .from(siteHistory)
    .where(and(eq(siteHistory.tenantId, site), eq(siteHistory.revision, revision)));
  return entry?.position ? `Restore version ${entry.position}` : 'Restore an earlier version';
}

/** Publishes a revision's site files again. Where that needs a second person, it makes a draft of them for approval. */
export async function restoreRevision(
  studio: Studio,
  actor: Actor,
  { site, revision, version }: { site: string; revision: string; version?: string },
): Promise<{ revision?: string; draft?: string }> {
  const files = await siteFilesAt(studio, site, revision);
  try {
    return await whilePublishing(studio, site, async (tx, live) => {
      if (deepEqual(files, live.files)) return { revision: await liveRevisionOf(tx, live) };
      if (version !== undefined && version !== live.hash) throw new Refusal(409, 'site_changed');
      const entry = { kind: 'rollback', title: revision } as const;
      return { revision: await publishSite(tx, live, files, { actor, entry }) };
    });
  } catch (error) {
    if (!(error instanceof Refusal) || error.errorCode !== 'approval_needed') throw error;
    const given = { author: actor.username, name: await restoreNameOf(studio, site, revision), files };
    return { draft: (await insertDraft(studio, await readLiveSite(studio, site), given)).id };
  }
}
