import { deepEqual } from 'fast-equals';
import type { JsonPath } from '../tenant/findings';
import { isPlainObject } from '../tenant/schemas/schema-node';
import type { Difference } from './differences';

/** The outermost list on the way, such as a page's blocks or one menu. */
function listOf(path: JsonPath): string {
  const depth = path.findIndex((step) => typeof step === 'number');
  return path.slice(0, depth).join();
}

/** The way from `value` to this item, which may be `value` itself. */
function wayTo(item: unknown, value: unknown): JsonPath | undefined {
  if (deepEqual(item, value)) return [];
  if (typeof value !== 'object' || value === null) return undefined;
  for (const [step, child] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    const rest = wayTo(item, child);
    if (rest && (rest.length > 0 || typeof step === 'number')) return [step, ...rest];
  }
  return undefined;
}

/** A block that went into another column, or a menu entry into a group, has moved: it was not removed and added. */
export function withRelocations(differences: readonly Difference[]): Difference[] {
  const added = differences.filter(({ kind }) => kind === 'added');
  const [absorbed, taken] = [new Set<Difference>(), new Set<string>()];

  function relocated(removed: Difference): Difference {
    if (removed.kind !== 'removed' || !isPlainObject(removed.was)) return removed;
    for (const each of added) {
      const way = listOf(each.path) === listOf(removed.path) && wayTo(removed.was, each.value);
      if (!way) continue;
      const path = [...each.path, ...way];
      if (taken.has(path.join())) continue;
      taken.add(path.join());
      if (way.length === 0) absorbed.add(each);
      return { ...removed, kind: 'moved', path, value: removed.was, backPath: removed.path };
    }
    return removed;
  }

  return differences.map(relocated).filter((each) => !absorbed.has(each));
}
