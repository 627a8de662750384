import { and, desc, eq, lt, lte } from 'drizzle-orm';
import type { CallContext } from '@/server/platform/context';
import type { Handlers } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { homesReached } from '@/server/platform/staff-reach';
import { siteHistory } from '@/server/tenants/published/tables';
import { changedFiles } from '@/shared/site/changes';
import { withFiles } from '@/shared/site/site-files';
import { messageOf } from '@/shared/tenant/findings';
import { momentOf } from '../drafts/draft-state';
import { findDraft } from '../drafts/open-draft';
import { siteFilesAt } from '../sites/past-files';
import { actorOf, siteNamed, studioOf } from '../sites/studio';
import { publishDraft, restoreRevision } from './publish-draft';

const ENTRIES_PER_PAGE = 30;

const { tenantId, position, revision, kind, author, editors, approvedBy, title, lapsed, createdAtMs } =
  siteHistory;

/** So that whoever published sees it on this node at once. The publish stands even if this fails, and the notice is retried. */
async function serveNow({ sites, warn }: CallContext): Promise<void> {
  await sites
    .followPublished()
    .catch((error: unknown) => warn(`A publish is not served yet: ${messageOf(error)}`));
}

export const publishingHandlers = {
  async publishDraft({ id, version }, context) {
    const studio = studioOf(context);
    const { tenantId: site } = await findDraft(studio, homesReached(context), id);
    const published = await publishDraft(studio, actorOf(context), { site, id, version });
    await serveNow(context);
    return { revision: published };
  },

  async restoreRevision(input, context) {
    const asked = { ...input, site: siteNamed(context, input.site) };
    const result = await restoreRevision(studioOf(context), actorOf(context), asked);
    await serveNow(context);
    return result;
  },

  async siteHistory({ site, before }, context) {
    const rows = await context.db
      .select({ position, revision, kind, author, editors, approvedBy, title, lapsed, createdAtMs })
      .from(siteHistory)
      .where(and(eq(tenantId, siteNamed(context, site)), before ? lt(position, before) : undefined))
      .orderBy(desc(position))
      .limit(ENTRIES_PER_PAGE + 1);
    const content = rows.slice(0, ENTRIES_PER_PAGE).map(({ createdAtMs: atMs, ...row }, index) => ({
      ...row,
      author: row.author ?? undefined,
      approvedBy: row.approvedBy ?? undefined,
      title: row.title ?? undefined,
      lapsed: row.lapsed ?? [],
      isLive: index === 0 && !before,
      when: momentOf(atMs, context),
    }));
    return { content, hasOlder: rows.length > ENTRIES_PER_PAGE };
  },

  async siteHistoryEntry(input, context) {
    const [studio, site] = [studioOf(context), siteNamed(context, input.site)];
    const [entry, earlier] = await context.db
      .select({ position, revision })
      .from(siteHistory)
      .where(and(eq(tenantId, site), lte(position, input.position)))
      .orderBy(desc(position))
      .limit(2);
    if (entry?.position !== input.position) throw new Refusal(404, 'not_found');
    if (!earlier) return { before: {}, after: {}, isFirst: true };
    const before = await siteFilesAt(studio, site, earlier.revision);
    const after = await siteFilesAt(studio, site, entry.revision);
    return {
      before: withFiles({}, changedFiles(after, before)),
      after: withFiles({}, changedFiles(before, after)),
      isFirst: false,
    };
  },
} satisfies Partial<Handlers>;
