import { deepEqual } from 'fast-equals';
import { changedFiles, reordered, type ValuePlace } from './changes';
import { type Members, membersOf, ORDER, valueOf } from './members';
import { schemaOf, type SiteFiles, type SiteSchemas, withFiles } from './site-files';
import { type Slot, slotOf } from './slot';

/**
 * A value that both sides changed, in different ways. One that a side removed is absent. To take theirs, apply
 * `{ file, path, value: theirs }`.
 */
export interface Clash extends ValuePlace {
  mine?: unknown;
  theirs?: unknown;
}

type Versions<T = unknown> = readonly [base: T, mine: T, theirs: T];

/** Lists without ids, such as blocks, merge only if each side changed different items and neither moved any. */
function mergeByPosition(versions: Versions): unknown[] | undefined {
  if (!versions.every((list) => Array.isArray(list))) return undefined;
  const [base, mine, theirs] = versions as Versions<unknown[]>;
  if (mine.length !== base.length || theirs.length !== base.length) return undefined;
  const isEdited = (list: unknown[], index: number): boolean => !deepEqual(list[index], base[index]);
  if (base.some((_, index) => isEdited(mine, index) && isEdited(theirs, index))) return undefined;
  return base.map((_, index) => (isEdited(mine, index) ? mine : theirs)[index]);
}

function idsIn({ values }: Members, ...others: Members[]): string[] {
  return [...values.keys()].filter((id) => others.every((other) => other.values.has(id)));
}

/** The ids of `first`, with each that only `second` has after the one that it follows there. */
function interleaved(first: Members, second: Members): string[] {
  const ids = idsIn(first);
  let after = -1;
  for (const id of idsIn(second)) {
    if (first.values.has(id)) after = ids.indexOf(id);
    else ids.splice(++after, 0, id);
  }
  return ids;
}

function mergeValue(slot: Slot, place: ValuePlace, versions: Versions, clashes: Clash[]): unknown {
  const [base, mine, theirs] = versions;
  if (deepEqual(base, mine)) return theirs;
  if (deepEqual(base, theirs) || deepEqual(mine, theirs)) return mine;
  const [was, own, other] = membersOf(slot, ...versions) ?? [];
  if (!was || !own || !other) {
    const merged = mergeByPosition(versions);
    if (!merged)
      clashes.push({
        ...place,
        ...(mine !== undefined && { mine }),
        ...(theirs !== undefined && { theirs }),
      });
    return merged ?? mine;
  }

  const below = (step: string): ValuePlace => ({ file: place.file, path: [...place.path, step] });
  const values = new Map<string, unknown>();
  for (const step of interleaved(own, other)) {
    const children = [was.values.get(step), own.values.get(step), other.values.get(step)] as const;
    const value = mergeValue(own.slotOf(step), below(step), children, clashes);
    if (value !== undefined) values.set(step, value);
  }
  if (!own.isList) return values.size > 0 ? valueOf(own, values) : undefined;

  const [baseOrder, myOrder, theirOrder] = [was, own, other].map((each) => idsIn(each, was, own, other));
  if (deepEqual(baseOrder, myOrder)) return valueOf(own, reordered(values, theirOrder ?? []));
  if (!deepEqual(baseOrder, theirOrder) && !deepEqual(myOrder, theirOrder))
    clashes.push({ ...below(ORDER), mine: idsIn(own), theirs: idsIn(other) });
  return valueOf(own, values);
}

/** Joins two sets of edits to one site. Where they clash the result has mine, and the clash is listed. */
export function mergeSites(
  schemas: SiteSchemas,
  base: SiteFiles,
  mine: SiteFiles,
  theirs: SiteFiles,
): { site: SiteFiles; clashes: Clash[] } {
  const clashes: Clash[] = [];
  const merged = Object.keys(changedFiles(base, mine)).map((file): [string, unknown] => {
    const versions = [base[file], mine[file], theirs[file]] as const;
    return [file, mergeValue(slotOf(schemaOf(schemas, file)), { file, path: [] }, versions, clashes)];
  });
  return { site: withFiles(theirs, Object.fromEntries(merged)), clashes };
}
