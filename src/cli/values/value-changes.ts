import { isDeepStrictEqual } from 'node:util';
import { pairingNameOf, pairItems } from '@/shared/site/pair-items';
import type { JsonPath, Origin } from '@/shared/tenant/findings';
import { clip } from './clip';
import {
  formatOrigin,
  hasItems,
  hasKeys,
  idKeyOf,
  itemStep,
  keyStep,
  sourceFilesOf,
  type TracedTenant,
} from './source-files';

export interface ValueChange {
  file: string;
  /** Empty for a whole file. */
  path: string;
  /** Each is absent where that side does not set the value. */
  a?: unknown;
  b?: unknown;
  origins: { a?: Origin; b?: Origin };
}

/** A value on one side, and its path in that side's file. */
interface Side {
  value: unknown;
  at: JsonPath;
}

interface Difference {
  path: string;
  a: Side;
  b: Side;
}

const MAX_ROWS_PER_FILE = 40;

function childOf({ value, at }: Side, step: string | number): Side {
  const has = typeof value === 'object' && value !== null && Object.hasOwn(value, step);
  return { value: has ? (value as Record<string, unknown>)[step] : undefined, at: [...at, step] };
}

/** An item that only one side has is one difference, and so is a change of order. */
function itemDifferences(path: string, a: Side, b: Side, idKey: string): Difference[] {
  const [inA = [], inB = []] = [a.value, b.value] as (unknown[] | undefined)[];
  const pairs = pairItems(inA, inB, idKey);
  const [kept, absent] = [new Set(pairs.values()), { value: undefined, at: [] }];
  const removed = inA.flatMap((item, index) =>
    kept.has(index) ? [] : { path: path + itemStep(item, index, idKey), a: childOf(a, index), b: absent },
  );
  const others = inB.flatMap((item, index) => {
    const [itemPath, match] = [path + itemStep(item, index, idKey), pairs.get(index)];
    return match === undefined
      ? { path: itemPath, a: absent, b: childOf(b, index) }
      : differences(itemPath, childOf(a, match), childOf(b, index), idKey);
  });

  const order = [...inB.keys()].flatMap((index) => pairs.get(index) ?? []);
  const sorted = order.toSorted((x, y) => x - y);
  if (isDeepStrictEqual(order, sorted)) return [...removed, ...others];
  const named = (indexes: number[]): unknown[] =>
    indexes.map((index) => pairingNameOf(inA[index], idKey) ?? index);
  const moved = {
    path: `${path} (order)`.trim(),
    a: { ...a, value: named(sorted) },
    b: { ...b, value: named(order) },
  };
  return [...removed, ...others, moved];
}

function differences(path: string, a: Side, b: Side, idKey: string): Difference[] {
  if (isDeepStrictEqual(a.value, b.value)) return [];
  const set = [a.value, b.value].filter((value) => value !== undefined);
  if (set.every(Array.isArray) && set.some(hasItems)) return itemDifferences(path, a, b, idKey);
  const keys = set.every(hasKeys) ? new Set(set.flatMap((value) => Object.keys(value))) : [];
  const inside = [...keys].flatMap((key) =>
    differences(keyStep(path, key), childOf(a, key), childOf(b, key), idKey),
  );
  return inside.length > 0 ? inside : [{ path, a, b }];
}

/** The values that differ between two brands' merged files. Flags are left out: what counts is how they resolve. */
export function valueChanges(from: TracedTenant, to: TracedTenant): ValueChange[] {
  const [filesA, filesB] = [sourceFilesOf(from), sourceFilesOf(to)];
  const files = [...new Set([...filesA.keys(), ...filesB.keys()])].filter(
    (file) => file !== 'whitelabel.json',
  );
  return files.sort().flatMap((file) => {
    const whole = (side: typeof filesA): Side => ({ value: side.get(file), at: [] });
    const originIn = ({ originOf }: TracedTenant, { value, at }: Side): Origin | undefined =>
      value === undefined ? undefined : originOf?.(file, at);
    return differences('', whole(filesA), whole(filesB), idKeyOf(to, file)).map(({ path, a, b }) => ({
      file,
      path,
      a: a.value,
      b: b.value,
      origins: { a: originIn(from, a), b: originIn(to, b) },
    }));
  });
}

function formatChange({ path, a, b, origins }: ValueChange): string {
  const side = (value: unknown, other: unknown, origin?: Origin): string =>
    clip(value, other) + (origin ? ` (${formatOrigin(origin)})` : '');
  return `    ${path && `${path}  `}${side(a, b, origins.a)}  →  ${side(b, a, origins.b)}`;
}

/** By file. A long list, such as that of two catalogues, is cut short. */
export function formatChanges(changes: readonly ValueChange[]): string[] {
  return [...new Set(changes.map(({ file }) => file))].flatMap((file) => {
    const own = changes.filter((change) => change.file === file);
    const more = own.length - MAX_ROWS_PER_FILE;
    const rest = more > 0 ? [`    and ${more} more, which --json lists`] : [];
    return [`  ${file}`, ...own.slice(0, MAX_ROWS_PER_FILE).map(formatChange), ...rest];
  });
}
