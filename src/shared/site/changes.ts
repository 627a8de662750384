import { deepEqual } from 'fast-equals';
import { type Members, membersOf, ORDER, valueOf } from './members';
import { schemaOf, type SiteFiles, type SiteSchemas, withFiles } from './site-files';
import { type Slot, slotOf } from './slot';

/** A file, and the way to a value in it: keys, the ids of a list's items, or `ORDER`. */
export interface ValuePlace {
  file: string;
  path: readonly string[];
}

/** One value that differs between two sites. An added one has no `was`, and a removed one no `value`. */
export interface Change extends ValuePlace {
  was?: unknown;
  value?: unknown;
}

export function placeKey({ file, path }: ValuePlace): string {
  return JSON.stringify([file, ...path]);
}

/** The files that differ, as they are in `after`, with `null` for a removed one. `withFiles` is its inverse. */
export function changedFiles(before: SiteFiles, after: SiteFiles): SiteFiles {
  const names = [
    ...Object.keys(before).filter((file) => !Object.hasOwn(after, file) && before[file] !== undefined),
    ...Object.keys(after).filter((file) => !deepEqual(before[file], after[file])),
  ];
  return Object.fromEntries(names.sort().map((file) => [file, after[file] ?? null]));
}

function sharedOrder(members: Members, other: Members): string[] {
  return [...members.values.keys()].filter((id) => other.values.has(id));
}

/** The ids as they would stand if the new ones were only added at the end. */
function orderByDefault(before: Members, after: Members): string[] {
  return [...new Set([...sharedOrder(before, after), ...after.values.keys()])];
}

function compare(slot: Slot, place: ValuePlace, was: unknown, value: unknown): Change[] {
  if (deepEqual(was, value)) return [];
  const [before, after] = membersOf(slot, was, value) ?? [];
  const whole = [{ ...place, ...(was !== undefined && { was }), ...(value !== undefined && { value }) }];
  if (!before || !after) return whole;

  const below = (step: string): ValuePlace => ({ file: place.file, path: [...place.path, step] });
  const changes = [...new Set([...after.values.keys(), ...before.values.keys()])].flatMap((step) =>
    compare(after.slotOf(step), below(step), before.values.get(step), after.values.get(step)),
  );
  const order = [...after.values.keys()];
  if (after.isList && !deepEqual(order, orderByDefault(before, after)))
    changes.push({ ...below(ORDER), was: [...before.values.keys()], value: order });
  // Applying the changes inside drops an object that they empty, and a list that is left out is not an empty one.
  const isEmptied = after.values.size === 0 && (value === undefined) === after.isList;
  return changes.length === 0 || isEmptied ? whole : changes;
}

/**
 * The smallest changes that turn one site into the other. They follow the merge of layers: objects differ by key and
 * lists of items with ids by id. Any other list, such as a page's blocks, is one value.
 */
export function changesBetween(schemas: SiteSchemas, before: SiteFiles, after: SiteFiles): Change[] {
  return Object.keys(changedFiles(before, after)).flatMap((file) =>
    compare(slotOf(schemaOf(schemas, file)), { file, path: [] }, before[file], after[file]),
  );
}

/** The value at a place, or undefined if the site has none there. */
export function valueAt(schemas: SiteSchemas, site: SiteFiles, { file, path }: ValuePlace): unknown {
  let [slot, value] = [slotOf(schemaOf(schemas, file)), site[file]];
  for (const step of path) {
    const [members] = membersOf(slot, value) ?? [];
    if (!members) return undefined;
    if (members.isList && step === ORDER) return [...members.values.keys()];
    [slot, value] = [members.slotOf(step), members.values.get(step)];
  }
  return value;
}

/** Puts the listed items in this order, in the positions that they hold between them. The others stay where they are. */
export function reordered(
  items: ReadonlyMap<string, unknown>,
  order: readonly string[],
): Map<string, unknown> {
  const listed = new Set(order);
  const next = order.filter((id) => items.has(id)).values();
  const ids = [...items.keys()].map((id) => (listed.has(id) ? (next.next().value ?? id) : id));
  return new Map(ids.map((id) => [id, items.get(id)]));
}

/** A change inside an item or a page that is no longer there changes nothing. */
function withValue(
  slot: Slot,
  current: unknown,
  [step, ...rest]: readonly string[],
  value: unknown,
): unknown {
  if (step === undefined) return value;
  const [members] = membersOf(slot, current) ?? [];
  if (!members) return current;
  if (members.isList && step === ORDER)
    return current && valueOf(members, reordered(members.values, value as string[]));

  const child = withValue(members.slotOf(step), members.values.get(step), rest, value);
  if (child === members.values.get(step)) return current;
  const values = new Map(members.values);
  if (child === undefined) values.delete(step);
  else values.set(step, child);
  return values.size === 0 && !members.isList ? undefined : valueOf(members, values);
}

export function applyChanges(
  schemas: SiteSchemas,
  site: SiteFiles,
  changes: readonly Omit<Change, 'was'>[],
): SiteFiles {
  const files = new Map<string, unknown>();
  for (const { file, path, value } of changes) {
    const current = files.has(file) ? files.get(file) : site[file];
    files.set(file, withValue(slotOf(schemaOf(schemas, file)), current, path, value));
  }
  return withFiles(site, Object.fromEntries(files));
}
