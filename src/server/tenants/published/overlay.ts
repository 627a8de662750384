import { deepEqual } from 'fast-equals';
import { type Members, membersOf } from '@/shared/site/members';
import type { SiteFlags } from '@/shared/site/site-files';
import { itemIdOf, type Slot } from '@/shared/site/slot';
import { listFlags } from '@/shared/tenant/resolve-flags';
import type { FlagNode } from '@/shared/tenant/schemas/whitelabel';
import { UNSET_KEY } from '../compile/merge/unset';
import { isBlank, isScalar } from '../compile/reading/normalise';
import { flagNodesOf } from './flag-nodes';

/** A layer can only add items at the end, so from the first that is out of place they are dropped and written whole. */
function listOverlay(before: Members, after: Members): object[] {
  const idKey = itemIdOf(after.slotOf('').schema)?.key ?? 'id';
  const positions = new Map([...before.values.keys()].map((id, position) => [id, position]));
  const entries: object[] = [];
  const dropped = new Set(positions.keys());
  let last = -1;
  for (const [id, item] of after.values) {
    const [was, position = -1] = [before.values.get(id), positions.get(id)];
    const isSame = deepEqual(was, item);
    const overlay = position > last && (isSame ? {} : overlayOf(after.slotOf(id), was, item));
    last = overlay ? position : Infinity;
    if (overlay) dropped.delete(id);
    if (!overlay || !isSame) entries.push({ [idKey]: id, ...(overlay || (item as object)) });
  }
  return dropped.size > 0 ? [...entries, { [UNSET_KEY]: [...dropped] }] : entries;
}

function objectOverlay(before: Members, after: Members): object {
  const dropped = [...before.values.keys()].filter((key) => !after.values.has(key));
  const entries: [string, unknown][] = [];
  for (const [key, value] of after.values) {
    const was = before.values.get(key);
    if (deepEqual(was, value)) continue;
    const overlay = overlayOf(after.slotOf(key), was, value);
    const replacesByItself = isScalar(was) && isScalar(value) && !isBlank(String(value).trim());
    if (was !== undefined && !overlay && !replacesByItself) dropped.push(key);
    entries.push([key, overlay ?? value]);
  }
  return { ...(dropped.length > 0 && { [UNSET_KEY]: dropped }), ...Object.fromEntries(entries) };
}

/**
 * The least that a layer must say for the merge to turn `was` into `value`, so that every other value keeps its origin.
 * Undefined if `was` must be dropped and `value` written whole.
 */
export function overlayOf(slot: Slot, was: unknown, value: unknown): object | undefined {
  const [before, after] = (was !== undefined && membersOf(slot, was, value)) || [];
  if (!before || !after || after.values.size === 0) return undefined;
  return after.isList ? listOverlay(before, after) : objectOverlay(before, after);
}

/** As `overlayOf`, for whitelabel.json. A layer can switch flags where they are, and add others at the end. */
export function flagsOverlay(was: Partial<SiteFlags>, value: Partial<SiteFlags>): FlagNode[] | undefined {
  const [before, after] = [flagNodesOf(was), flagNodesOf(value)];
  const layoutOf = (nodes: FlagNode[]): string =>
    JSON.stringify(nodes, (key, each: unknown) => (key === 'enabled' ? undefined : each));
  const [kept, added] = [after.slice(0, before.length), after.slice(before.length)];
  const isNew = listFlags(added).every(({ id }) => was.enabled?.[id] === undefined);
  if (layoutOf(before) !== layoutOf(kept) || !isNew) return undefined;
  const switched = listFlags(kept).filter(({ id, enabled }) => was.enabled?.[id] !== enabled);
  return [...switched.map(({ id, enabled }) => ({ modId: id, enabled })), ...added];
}
