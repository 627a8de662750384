const MAX_KEY_LENGTH = 300;

const MAX_KEYS = 20_000;

/**
 * Caches a pure function of a short text, such as a header. It is bounded because visitors choose the keys. A full
 * cache is emptied, which is cheaper than tracking the least recently used key.
 */
export function memoise<T>(read: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    if (text.length > MAX_KEY_LENGTH) return read(text);
    const remembered = known.get(text);
    if (remembered !== undefined || known.has(text)) return remembered as T;
    if (known.size >= MAX_KEYS) known.clear();
    const value = read(text);
    known.set(text, value);
    return value;
  };
}
