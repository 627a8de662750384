import { LRUCache } from 'lru-cache';

const MAX_KEY_LENGTH = 300;

/** Remembers a pure reading of a short text, such as a header. Bounded, because visitors choose the keys. */
export function memoise<T>(read: (text: string) => T): (text: string) => T {
  const cache = new LRUCache<string, { value: T }>({
    max: 5000,
    memoMethod: (text) => ({ value: read(text) }),
  });
  return (text) => (text.length > MAX_KEY_LENGTH ? read(text) : (cache.get(text) ?? cache.memo(text)).value);
}
