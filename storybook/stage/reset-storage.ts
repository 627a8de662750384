import { UNSAVED_PREFIX } from '@/client/features/studio/office/state/unsaved-edits';
import { session } from '@/client/runtime/storage';
import { LANGUAGE_COOKIE, STORAGE_KEYS } from '@/shared/storage-keys';

/** Makes the next story a first visit. Storybook keeps its own settings in the same storage, so it is not cleared. */
export function resetStorage(): void {
  for (const key of Object.values(STORAGE_KEYS)) {
    localStorage.removeItem(key);
    sessionStorage.removeItem(key);
  }
  for (const key of Object.keys(localStorage))
    if (key.startsWith(UNSAVED_PREFIX)) localStorage.removeItem(key);
  document.cookie = `${LANGUAGE_COOKIE}=; Path=/; Max-Age=0`;
  // As if just reloaded, so that a failed script shows its screen and does not reload the frame.
  session.set('chunkReload', String(Date.now()));
}
