import { deepEqual } from 'fast-equals';
import type { Handler } from '@/server/platform/http/feature';
import { placeKey } from '@/shared/site/changes';
import { withFiles } from '@/shared/site/site-files';
import { acceptFiles } from '../sites/accept-files';
import { actorOf, studioOf } from '../sites/studio';
import { stateOf } from './draft-state';
import { openDraft, rebased } from './open-draft';
import { contentOf, updateDraft } from './store-draft';

const SAVE_IDS_KEPT = 50;

/** Saves only over the version that the caller has, so that nobody overwrites an edit that they have not seen. */
export const saveDraft: Handler<'saveDraft'> = async (input, context) => {
  const { id, version, saveId, files = {}, settled = [], name } = input;
  const [studio, { username }] = [studioOf(context), actorOf(context)];
  const draft = await openDraft(context, id);
  const { row, live } = draft;
  const isRepeat = saveId !== undefined && row.saveIds.includes(saveId);
  if (isRepeat || version !== draft.version || row.status !== 'open')
    return { saved: isRepeat, draft: await stateOf(draft, context, { version }) };

  await acceptFiles(studio, live, files, draft.files);
  const content = contentOf(live, withFiles(draft.files, files));
  const decided = new Set(settled.map(placeKey));
  const clashes = draft.clashes.filter((clash) => !decided.has(placeKey(clash)));
  // Keeping one's own side of a clash undoes someone else's change, so it is an edit too.
  const isEdit = !deepEqual(content.edited, draft.edited) || clashes.length < draft.clashes.length;
  const saved = await updateDraft(studio, row, {
    ...content,
    name: name?.trim(),
    clashes: clashes.map(({ file, path }) => ({ file, path })),
    saveIds: (saveId === undefined ? row.saveIds : [saveId, ...row.saveIds]).slice(0, SAVE_IDS_KEPT),
    ...(isEdit && { editors: [...new Set([username, ...row.editors])], approvedBy: null }),
  });
  if (!saved) return saveDraft(input, context);
  const after = rebased(studio, saved, live);
  return { saved: true, draft: await stateOf(after, context, after) };
};
