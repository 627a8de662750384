import { deepEqual } from 'fast-equals';
import type { JsonPath } from '@/shared/tenant/findings';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import { align } from './align';
import { likeness, pairItems } from './pair-items';
import { childSlot, itemIdOf, type Slot, slotOf } from './slot';

/** One edit as a person made it. Unlike a `Change`, it looks inside lists whose items have no id. */
export interface Difference {
  kind: 'added' | 'removed' | 'moved' | 'changed';
  /** Where the value is in the later file. For a removed item, where it would go back. */
  path: JsonPath;
  /** Where it was in the earlier file. A moved item's last step is where it would go back, in the later list. */
  wasPath: JsonPath;
  /** For an item that has moved to another list, where it would go back in the later file. */
  backPath?: JsonPath;
  slot: Slot;
  was: unknown;
  value: unknown;
}

type Pair = Omit<Difference, 'kind'>;

/** The items of a list of plain values, such as languages, say nothing by themselves. */
function hasItems({ root, schema }: Slot): boolean {
  const item = slotOf(root, schema.items ?? {}).schema;
  return Boolean(item.properties ?? item.oneOf ?? item.items ?? item['x-localised']);
}

/** Table cells and columns are known by their position. Two items with nothing in common, not even their place, are not one edited. */
function pairsOf(item: Slot, before: unknown[], after: unknown[]): Map<number, number> {
  const isPositional = Boolean(item.schema.items ?? item.schema['x-localised']);
  const pairs = pairItems(before, after, itemIdOf(item.schema)?.key);
  const isSame = ([to, from]: [number, number]): boolean => deepEqual(before[from], after[to]);
  if (isPositional && before.length === after.length && [...pairs].filter(isSame).length < after.length)
    return new Map(after.map((_, index) => [index, index]));
  for (const [to, from] of pairs)
    if (to !== from && !isSame([to, from]) && likeness(before[from], after[to]) === 0) pairs.delete(to);
  return pairs;
}

function itemDifferences({ slot, path, wasPath, was = [], value = [] }: Pair): Difference[] {
  const [before, after, item] = [was as unknown[], value as unknown[], childSlot(slot, value, 0)];
  const pairs = pairsOf(item, before, after);
  const order = [...after.keys()].flatMap((index) => pairs.get(index) ?? []);
  const sorted = order.toSorted((a, b) => a - b);
  const moved = new Set(
    align(sorted, order).flatMap(({ item: from, side }) => (side === 'after' ? from : [])),
  );
  const kept = new Set(order);
  // An item goes back after the nearest earlier one that has stayed put.
  const wayBack = (from: number): number =>
    after.findLastIndex((_, index) => {
      const other = pairs.get(index);
      return other !== undefined && other < from && !moved.has(other);
    }) + 1;
  const at = (to: number, from: number): Omit<Pair, 'was' | 'value'> => ({
    slot: item,
    path: [...path, to],
    wasPath: [...wasPath, from],
  });

  const present = after.flatMap((each, to): Difference[] => {
    const from = pairs.get(to);
    if (from === undefined) return [{ ...at(to, to), kind: 'added', was: undefined, value: each }];
    const move: Difference = { ...at(to, wayBack(from)), kind: 'moved', was: each, value: each };
    const edits = compare({ ...at(to, from), was: before[from], value: each });
    return moved.has(from) ? [move, ...edits] : edits;
  });
  const removed = before.flatMap((each, from): Difference[] =>
    kept.has(from) ? [] : [{ ...at(wayBack(from), from), kind: 'removed', was: each, value: undefined }],
  );
  return [...present, ...removed];
}

/** An added page, or a block of another type, is not taken apart. */
function hasKeys({ slot: { schema }, was, value }: Pair): boolean {
  const [tag, sides] = [schema.discriminator?.propertyName, [was, value]];
  if (isPlainObject(was) && isPlainObject(value)) return !tag || was[tag] === value[tag];
  if (schema['x-localised']) return isPlainObject(value ?? was);
  const isOptional = !tag && !schema.required?.length;
  return isOptional && sides.every((side) => side === undefined || isPlainObject(side));
}

function keyDifferences({ slot, path, wasPath, was = {}, value = {} }: Pair): Difference[] {
  const after = new Map(Object.entries(value as object));
  // One text for every language was each language's text.
  const before = new Map(
    isPlainObject(was) ? Object.entries(was) : [...after.keys()].map((tag) => [tag, was]),
  );
  return [...new Set([...after.keys(), ...before.keys()])].flatMap((key) =>
    compare({
      slot: childSlot(slot, value, key),
      path: [...path, key],
      wasPath: [...wasPath, key],
      was: before.get(key),
      value: after.get(key),
    }),
  );
}

function compare(pair: Pair): Difference[] {
  const { slot, was, value } = pair;
  if (deepEqual(was, value)) return [];
  if (hasItems(slot) && [was, value].every((side) => side === undefined || Array.isArray(side)))
    return itemDifferences(pair);
  return hasKeys(pair) ? keyDifferences(pair) : [{ ...pair, kind: 'changed' }];
}

/** What differs between two versions of a file, in the order of the later one. */
export function differencesIn(slot: Slot, was: unknown, value: unknown): Difference[] {
  return compare({ slot, path: [], wasPath: [], was, value });
}

function edited(current: unknown, [step, ...rest]: JsonPath, edit: (value: unknown) => unknown): unknown {
  if (step === undefined) return edit(current);
  if (Array.isArray(current))
    return current.map((item: unknown, index) => (index === step ? edited(item, rest, edit) : item));
  const members = new Map(Object.entries(isPlainObject(current) ? current : {}));
  members.set(String(step), edited(members.get(String(step)), rest, edit));
  const left = [...members].filter(([, member]) => member !== undefined);
  return left.length > 0 ? Object.fromEntries(left) : undefined;
}

function isBefore(path: JsonPath, other: JsonPath): boolean {
  const depth = path.findIndex((step, at) => step !== other[at]);
  return depth < 0 || (depth < other.length && Number(path[depth]) < Number(other[depth]));
}

/** The later file with this one difference taken back. */
export function withoutDifference(file: unknown, difference: Difference): unknown {
  const { kind, path, wasPath, backPath, was } = difference;
  if (backPath) {
    const plain = { ...difference, backPath: undefined };
    const steps: Difference[] = [
      { ...plain, kind: 'added' },
      { ...plain, kind: 'removed', path: backPath },
    ];
    // The later place first, so that the earlier one is not shifted.
    return (isBefore(path, backPath) ? steps.reverse() : steps).reduce(withoutDifference, file);
  }
  if (kind === 'changed') return edited(file, path, () => was);
  const [index, back] = [Number(path.at(-1)), Number(wasPath.at(-1))];
  return edited(file, path.slice(0, -1), (list = []) => {
    const items = list as unknown[];
    if (kind === 'removed') return items.toSpliced(index, 0, was);
    const others = items.toSpliced(index, 1);
    return kind === 'added' ? others : others.toSpliced(back > index ? back - 1 : back, 0, was);
  });
}
