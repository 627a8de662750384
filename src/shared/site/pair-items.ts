import { deepEqual } from 'fast-equals';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';

/** What an item without an id is known by: a block's type, a menu entry's link, a redirect's path, a route's domain. */
const NAMING_KEYS = ['type', 'entry', 'link', 'from', 'domain'];

/** Beyond this many comparisons, items of one name are paired in their order. */
const MAX_COMPARISONS = 10_000;

export function pairingNameOf(item: unknown, idKey: string): unknown {
  if (Array.isArray(item)) return undefined;
  return isPlainObject(item) ? [idKey, ...NAMING_KEYS].map((key) => item[key]).find(Boolean) : item;
}

/** How many plain values two items have in common, at the same places. */
export function likeness(a: unknown, b: unknown): number {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return Number(deepEqual(a, b));
  const others = new Map<string, unknown>(Object.entries(b));
  return Object.entries(a).reduce<number>((sum, [key, value]) => sum + likeness(value, others.get(key)), 0);
}

type Pair = readonly [inB: number, inA: number];

function indexesBy(items: readonly unknown[], keyOf: (item: unknown) => unknown): Map<unknown, number[]> {
  const groups = new Map<unknown, number[]>();
  for (const [index, item] of items.entries()) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(index)) groups.set(key, [index]);
  }
  return groups;
}

/**
 * For each item of `b`, the index of the same item in `a`. Equal items are paired first, so that adding one without
 * an id does not make all those after it differ. Then come those of one name, the most alike first.
 */
export function pairItems(a: readonly unknown[], b: readonly unknown[], idKey = 'id'): Map<number, number> {
  const [pairs, taken] = [new Map<number, number>(), new Set<number>()];
  const candidates = (inA: number[], inB: number[], areEqual: boolean): Pair[] => {
    if (areEqual || inA.length * inB.length > MAX_COMPARISONS)
      return inA.flatMap((x, nth) => inB.slice(nth, nth + 1).map((y): Pair => [y, x]));
    return inB
      .flatMap((y) => inA.map((x) => ({ pair: [y, x] as const, score: likeness(a[x], b[y]) })))
      .sort((one, other) => other.score - one.score)
      .map(({ pair }) => pair);
  };

  for (const areEqual of [true, false]) {
    const keyOf = (item: unknown): unknown => (areEqual ? JSON.stringify(item) : pairingNameOf(item, idKey));
    const groups = indexesBy(a, keyOf);
    for (const [key, indexes] of indexesBy(b, keyOf)) {
      const inA = (groups.get(key) ?? []).filter((index) => !taken.has(index));
      const inB = indexes.filter((index) => !pairs.has(index));
      for (const [y, x] of candidates(inA, inB, areEqual)) {
        if (pairs.has(y) || taken.has(x)) continue;
        pairs.set(y, x);
        taken.add(x);
      }
    }
  }
  return pairs;
}
