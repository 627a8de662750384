import { deepEqual } from 'fast-equals';
import { changedFiles, reordered, type ValuePlace } from './changes';
import { type Members, membersOf, ORDER, valueOf } from './members';
import { interleaved, mergeItems, type Versions } from './merge-items';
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

function idsIn({ values }: Members, ...others: Members[]): string[] {
  return [...values.keys()].filter((id) => others.every((other) => other.values.has(id)));
}

/** A value without members. If it is a list, each side of a clash still has the other's edits that do not clash. */
function mergeWhole(place: ValuePlace, versions: Versions, clashes: Clash[]): unknown {
  let [mine, theirs] = [versions[1], versions[2]];
  if (Array.isArray(mine)) {
    let isJoined = true;
    const merged = mergeItems(versions, () => (isJoined = false));
    if (isJoined) return merged;
    [mine, theirs] = [merged, mergeItems([versions[0], theirs, mine], () => undefined)];
  }
  clashes.push({ ...place, ...(mine !== undefined && { mine }), ...(theirs !== undefined && { theirs }) });
  return mine;
}

function mergeValue(slot: Slot, place: ValuePlace, versions: Versions, clashes: Clash[]): unknown {
  const [base, mine, theirs] = versions;
  if (deepEqual(base, mine)) return theirs;
  if (deepEqual(base, theirs) || deepEqual(mine, theirs)) return mine;
  const [was, own, other] = membersOf(slot, ...versions) ?? [];
  if (!was || !own || !other) return mergeWhole(place, versions, clashes);

  const below = (step: string): ValuePlace => ({ file: place.file, path: [...place.path, step] });
  const values = new Map<string, unknown>();
  for (const step of interleaved(idsIn(own), idsIn(other))) {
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
