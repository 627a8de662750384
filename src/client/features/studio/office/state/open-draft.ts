import type { DraftState, DraftSummary, StudioInfo } from '@/shared/features/studio/endpoints/drafts';
import { createDraftStore } from './draft-store';
import { isGone } from './draft-sync';
import type { DraftApi, DraftData, DraftStore } from './draft-types';
import { openedDraft } from './join-draft';
import { newId } from './new-id';
import { type KeptEdits, keepUnsaved, keptEdits, restored, type Shelf } from './unsaved-edits';

export interface Opener extends Shelf {
  api: DraftApi;
  info: Pick<StudioInfo, 'site' | 'schemas' | 'defaults'>;
}

/** Such a draft is used again and not listed, so that opening the Studio leaves nothing behind. */
export function isBlank({ name, changedFiles }: DraftSummary): boolean {
  return name === '' && changedFiles.length === 0;
}

async function ifOpen({ api, info }: Opener, id: string | undefined): Promise<DraftState | undefined> {
  if (!id) return undefined;
  try {
    const draft = await api('draft', { id });
    return draft.status === 'open' && draft.site === info.site.id ? draft : undefined;
  } catch (error) {
    if (isGone(error)) return undefined;
    throw error;
  }
}

/** The person's latest draft, or with `blank` one that has nothing in it. */
async function ownDraft(opener: Opener, blank: boolean): Promise<DraftState> {
  const { api, info, username } = opener;
  const site = info.site.id;
  const own = (await api('drafts', { site })).filter(({ author }) => author === username);
  const latest = (blank ? undefined : own.find((draft) => !isBlank(draft))) ?? own.find(isBlank);
  return (await ifOpen(opener, latest?.id)) ?? api('createDraft', { id: newId(), site });
}

function storeOf(opener: Opener, data: DraftData, key?: string): DraftStore {
  const store = createDraftStore(opener.api, opener.info, data);
  keepUnsaved(store, opener, key);
  return store;
}

async function resume(opener: Opener, kept: KeptEdits): Promise<DraftStore> {
  const open = await ifOpen(opener, kept.id);
  const draft = open ?? (await ownDraft(opener, true));
  const data = restored(openedDraft(draft), kept);
  const store = storeOf(opener, open ? data : { ...data, nextId: kept.nextId ?? draft.id }, kept.key);
  await store.getState().refresh();
  return store;
}

/**
 * Opens a draft, with the edits that this browser could not save before. Without an id, or if that draft is closed, it
 * opens the one that the person would expect, and makes one if need be.
 */
export async function openDraft(
  opener: Opener,
  wanted: { id?: string; blank?: boolean },
): Promise<DraftStore> {
  const all = wanted.blank ? [] : keptEdits(opener, opener.info.site.id);
  const kept = all.find(({ id }) => id === (wanted.id ?? id));
  // Edits of other drafts and tabs are saved too. Those that clash stay kept, until their draft is opened.
  await Promise.allSettled(all.filter((each) => each !== kept).map((each) => resume(opener, each)));
  if (kept) return resume(opener, kept);

  const asked = await ifOpen(opener, wanted.id);
  const data = openedDraft(asked ?? (await ownDraft(opener, wanted.blank ?? false)));
  const text = 'That draft has been published or discarded, so you are in another one.';
  return storeOf(opener, wanted.id && !asked ? { ...data, notice: { text } } : data);
}
