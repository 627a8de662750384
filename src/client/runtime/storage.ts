import { LANGUAGE_COOKIE, STORAGE_KEYS } from '@/shared/storage-keys';

type Key = keyof typeof STORAGE_KEYS;

interface SafeStorage {
  get(key: Key): string | undefined;
  set(key: Key, value: string): void;
  remove(key: Key): void;
  clear(): void;
}

/** A browser may refuse storage altogether. The site then works without remembering anything. */
function safely(area: 'localStorage' | 'sessionStorage'): SafeStorage {
  const attempt = <T>(action: (storage: Storage) => T): T | undefined => {
    try {
      return action(window[area]);
    } catch {
      return undefined;
    }
  };
  return {
    get: (key) => attempt((storage) => storage.getItem(STORAGE_KEYS[key])) ?? undefined,
    set: (key, value) => attempt((storage) => storage.setItem(STORAGE_KEYS[key], value)),
    remove: (key) => attempt((storage) => storage.removeItem(STORAGE_KEYS[key])),
    clear: () => attempt((storage) => storage.clear()),
  };
}

export const local = safely('localStorage');
export const session = safely('sessionStorage');

/** Records which tenant owns this origin's storage. If the domain now serves another, the stored data is cleared. */
export function claimStorage(merchantCode: string): void {
  for (const storage of [local, session]) {
    if ((storage.get('merchantCode') ?? merchantCode) !== merchantCode) storage.clear();
    storage.set('merchantCode', merchantCode);
  }
}

/** The cookie is how the server learns the choice before it renders. */
export function storeLanguage(tag: string, shownBefore = local.get('language')): void {
  if (shownBefore && shownBefore !== tag) local.set('previousLanguage', shownBefore);
  local.set('language', tag);
  document.cookie = `${LANGUAGE_COOKIE}=${tag}; Path=/; Max-Age=31536000; SameSite=Lax`;
}
