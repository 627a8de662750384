const MAX_KEY_LENGTH = 300;

const MAX_KEYS = 20_000;

/**
 * Remembers a pure reading of a short text, such as a header. Bounded, because visitors choose the keys: when full it
 * starts again, which spares every reading the upkeep of an order of use.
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
