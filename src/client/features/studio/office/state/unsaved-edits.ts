import { shallow } from 'zustand/shallow';
import { changedFiles } from '@/shared/site/changes';
import { withFiles } from '@/shared/site/site-files';
import type { DraftData, DraftStore } from './draft-types';
import { hasUnsaved } from './join-draft';
import { newId } from './new-id';

const KEPT = [
  'site',
  'id',
  'version',
  'saved',
  'files',
  'extras',
  'sent',
  'editorClashes',
  'nextId',
] as const;

/** In `saved` and `files` it has only the files that have been edited, with null for one that is absent. */
type Unsaved = Pick<DraftData, (typeof KEPT)[number]>;

export interface KeptEdits extends Unsaved {
  key: string;
}

/** Where one member of staff's unsaved edits wait. Each open draft in each tab has an entry of its own. */
export interface Shelf {
  /** Throws if the browser refuses storage. */
  storage: () => Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'>;
  username: string;
}

export const UNSAVED_PREFIX = 'studioUnsaved/';

const prefixOf = ({ username }: Shelf): string => `${UNSAVED_PREFIX}${username}/`;

function keptPart(state: DraftData): Unsaved {
  return Object.fromEntries(KEPT.map((key) => [key, state[key]])) as Unsaved;
}

function entryOf(state: DraftData): Unsaved {
  const { saved, files, sent } = state;
  const names = Object.keys({ ...changedFiles(saved, files), ...sent?.files });
  const part = (site: typeof files): typeof files =>
    Object.fromEntries(names.map((name) => [name, site[name] ?? null]));
  return { ...keptPart(state), saved: part(saved), files: part(files) };
}

export function keptEdits(shelf: Shelf, site: string): KeptEdits[] {
  try {
    const storage = shelf.storage();
    return Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '')
      .filter((key) => key.startsWith(prefixOf(shelf)))
      .map((key) => ({ ...(JSON.parse(storage.getItem(key) ?? '{}') as Unsaved), key }))
      .filter((entry) => entry.site === site);
  } catch {
    return [];
  }
}

/** The state as it was when the edits were kept. Its next save finds out what has happened since. */
export function restored(opened: DraftData, entry: Unsaved): DraftData {
  const [saved, files] = [withFiles(opened.saved, entry.saved), withFiles(opened.saved, entry.files)];
  return { ...opened, ...entry, saved, files, name: entry.extras.name ?? opened.name, saveState: 'saving' };
}

/** Writes the unsaved edits through to storage, for as long as there are any. `key` is an entry to take over. */
export function keepUnsaved(store: DraftStore, shelf: Shelf, key = prefixOf(shelf) + newId()): void {
  store.subscribe((state, before) => {
    if (shallow(keptPart(state), keptPart(before))) return;
    let isKept = true;
    try {
      if (hasUnsaved(state)) shelf.storage().setItem(key, JSON.stringify(entryOf(state)));
      else shelf.storage().removeItem(key);
    } catch {
      isKept = false;
    }
    if (isKept !== state.isKept) store.setState({ isKept });
  });
}
