import { desc } from 'drizzle-orm';
import type { Handlers } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { homesReached } from '@/server/platform/staff-reach';
import { readLiveSite } from '../sites/live-site';
import { actorOf, siteNamed, studioOf } from '../sites/studio';
import { drafts } from '../tables';
import { stateOf, summaryOf } from './draft-state';
import { findDraft, openDraft, rebased, refuseUnlessReady } from './open-draft';
import { saveDraft } from './save-draft';
import { insertDraft, isOpenIn, updateDraft } from './store-draft';

export const draftHandlers = {
  async drafts({ site }, context) {
    const rows = await context.db
      .select()
      .from(drafts)
      .where(isOpenIn(siteNamed(context, site)))
      .orderBy(desc(drafts.updatedAtMs));
    return rows.map((row) => summaryOf(row, context));
  },

  async createDraft({ site, id, name = '' }, context) {
    const studio = studioOf(context);
    const live = await readLiveSite(studio, siteNamed(context, site));
    const row = await insertDraft(studio, live, { id, name: name.trim(), author: actorOf(context).username });
    return stateOf(rebased(studio, row, live), context);
  },

  draft: async ({ id, ...asked }, context) => stateOf(await openDraft(context, id), context, asked),

  saveDraft,

  async discardDraft({ id }, context) {
    const studio = studioOf(context);
    const row = await findDraft(studio, homesReached(context), id, true);
    if (row.status === 'published') throw new Refusal(409, 'draft_closed', { 0: row.status });
    await updateDraft(studio, row, { status: 'discarded' });
    return {};
  },

  async approveDraft({ id, version }, context) {
    const [draft, { username }] = [await openDraft(context, id, true), actorOf(context)];
    refuseUnlessReady(draft, version);
    if (draft.row.editors.includes(username)) throw new Refusal(403, 'approval_own');
    await updateDraft(studioOf(context), draft.row, { approvedBy: username });
    return {};
  },
} satisfies Partial<Handlers>;
