import { likeness, pairItems } from '@/shared/site/pair-items';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';

/** As `pairItems`. An item whose very name was edited is still the one that stood in its place. */
export function pairWritten(before: readonly unknown[], after: readonly unknown[]): Map<number, number> {
  const areFlags = after.some((item) => isPlainObject(item) && 'modId' in item);
  const pairs = pairItems(before, after, areFlags ? 'modId' : 'id');
  if (areFlags) return pairs;
  const taken = new Set(pairs.values());
  for (const [index, item] of after.slice(0, before.length).entries()) {
    const isAlike = likeness(before[index], item) > 0;
    if (isAlike && !pairs.has(index) && !taken.has(index)) pairs.set(index, index);
  }
  return pairs;
}
