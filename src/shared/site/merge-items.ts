import { deepEqual } from 'fast-equals';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import { likeness, pairItems } from './pair-items';

export type Versions<T = unknown> = readonly [base: T, mine: T, theirs: T];

/** The ids of `first`, with each that only `second` has after the one that it follows there. */
export function interleaved<T>(first: readonly T[], second: readonly T[]): T[] {
  const ids = [...first];
  let after = -1;
  for (const id of second) {
    if (first.includes(id)) after = ids.indexOf(id);
    else ids.splice(++after, 0, id);
  }
  return ids;
}

/** Each item under its index in `base`, or if it is new under its content, so that the same addition counts once. */
function identified(base: unknown[], items: unknown[]): Map<unknown, unknown> {
  const pairs = pairItems(base, items);
  const paired = new Set(pairs.values());
  const named = new Map<unknown, unknown>();
  for (const [index, item] of items.entries()) {
    // An item with another link, in the same place, is still that item.
    const from = pairs.get(index) ?? (index < base.length && !paired.has(index) ? index : undefined);
    const isKnown =
      from !== undefined && (from === index || deepEqual(base[from], item) || likeness(base[from], item) > 0);
    let name = JSON.stringify(item);
    while (named.has(name)) name += '+';
    named.set(isKnown ? from : name, item);
  }
  return named;
}

/** Undefined if it is not clear which item is which, or in what order they belong. */
function mergeLists([base, mine, theirs]: Versions<unknown[]>, onClash: () => void): unknown[] | undefined {
  const [own, other] = [identified(base, mine), identified(base, theirs)];
  // An edit can look like a removal, so two different edits of one item could end as two items.
  if (base.some((_, index) => !own.has(index) && !other.has(index))) return undefined;
  const kept = [...base.keys()].filter((index) => own.has(index) && other.has(index));
  const [myOrder, theirOrder] = [own, other].map((side) =>
    [...side.keys()].filter((id) => kept.includes(id as number)),
  );
  const iMoved = !deepEqual(myOrder, kept);
  if (iMoved && !deepEqual(theirOrder, kept) && !deepEqual(myOrder, theirOrder)) return undefined;

  const [first, second] = iMoved ? [own, other] : [other, own];
  return interleaved([...first.keys()], [...second.keys()])
    .map((id) =>
      mergeItems([typeof id === 'number' ? base[id] : undefined, own.get(id), other.get(id)], onClash),
    )
    .filter((item) => item !== undefined);
}

/** Plain values, such as a table's cells, are known only by their position. */
function mergeByPosition(
  [base, mine, theirs]: Versions<unknown[]>,
  onClash: () => void,
): unknown[] | undefined {
  if (mine.length !== base.length || theirs.length !== base.length) return undefined;
  return base.map((item, index) => mergeItems([item, mine[index], theirs[index]], onClash));
}

/** Joins two edits of a list whose items have no ids, such as blocks, or of something in it. Where they clash it has mine. */
export function mergeItems(versions: Versions, onClash: () => void): unknown {
  const [base, mine, theirs] = versions;
  if (deepEqual(base, mine)) return theirs;
  if (deepEqual(base, theirs) || deepEqual(mine, theirs)) return mine;

  if (isPlainObject(base) && isPlainObject(mine) && isPlainObject(theirs) && mine.type === theirs.type) {
    const sides = [base, mine, theirs].map((side) => new Map(Object.entries(side)));
    const entries = Object.keys({ ...mine, ...theirs }).map((key) => {
      const [was, own, other] = sides.map((side) => side.get(key));
      return [key, mergeItems([was, own, other], onClash)] as const;
    });
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }

  const lists = versions.every((list) => Array.isArray(list)) ? (versions as Versions<unknown[]>) : undefined;
  const hasItems = lists?.every((list) => list.every((item) => typeof item === 'object'));
  const merged = lists && (hasItems ? mergeLists : mergeByPosition)(lists, onClash);
  if (!merged) onClash();
  return merged ?? mine;
}
