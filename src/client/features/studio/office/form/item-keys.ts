import { deepEqual } from 'fast-equals';
import { useState } from 'react';

interface Keyed {
  items: readonly unknown[];
  keys: string[];
  /** How many keys have been made, so that none is used twice. */
  made: number;
}

/** An item that has not changed keeps its key wherever it has moved, and one that has been edited keeps the key of its place. */
export function rekey(before: Keyed, items: readonly unknown[]): Keyed {
  const free = new Set(before.keys.keys());
  const origins: (number | undefined)[] = items.map(() => undefined);
  const match = (find: (item: unknown, index: number) => number | undefined): void =>
    items.forEach((item, index) => {
      const origin = origins[index] ?? find(item, index);
      if (origin !== undefined && free.delete(origin)) origins[index] = origin;
    });
  match((item, index) => (item === before.items[index] ? index : undefined));
  const unmatched = origins.filter((origin) => origin === undefined).length;
  // One item alone that differs was edited, even if it now equals another.
  if (unmatched > 1 || items.length !== before.items.length) {
    match((item) => [...free].find((origin) => item === before.items[origin]));
    match((item) => [...free].find((origin) => deepEqual(item, before.items[origin])));
  }
  match((_item, index) => index);
  let { made } = before;
  const keys = origins.map((origin) => before.keys[origin ?? -1] ?? `item-${made++}`);
  return { items, keys, made };
}

/** React keys for items that have no id, so that focus and open folds follow an item when it moves. */
export function useItemKeys(items: readonly unknown[]): string[] {
  const [keyed, setKeyed] = useState(() => rekey({ items: [], keys: [], made: 0 }, items));
  const isSame = items.length === keyed.items.length && items.every((item, at) => item === keyed.items[at]);
  if (isSame) return keyed.keys;
  const next = rekey(keyed, items);
  setKeyed(next);
  return next.keys;
}
