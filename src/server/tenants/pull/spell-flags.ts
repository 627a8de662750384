import type { SiteFlags } from '@/shared/site/site-files';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import { normalForm } from '../compile/merge/merged-value';
import { flagNodesOf } from '../published/flag-nodes';
import { inSpellingOf } from './scalar-spelling';
import { listOf, readWrittenList } from './unsets';

type Flags = Partial<SiteFlags>;

function idOf(node: unknown): string {
  return isPlainObject(node) ? String(normalForm({ 'x-kind': 'flagId' }, node.modId)) : '';
}

function everyNode(nodes: readonly unknown[]): Record<string, unknown>[] {
  return nodes.filter(isPlainObject).flatMap((node) => [node, ...everyNode(listOf(node.childrenNodes))]);
}

/**
 * A whitelabel.json that gives `value` where it gave `was`, by switching, adding and removing flags where the file has
 * them. That is not enough if they have been nested anew, so the result must be checked.
 */
export function spellFlags(
  written: unknown,
  { base, was, value }: Record<'base' | 'was' | 'value', Flags>,
): unknown {
  const list = readWrittenList(written, true);
  const [inherited = {}, before = {}, after = {}] = [base.enabled, was.enabled, value.enabled];
  const own = everyNode(list.items);
  const usual = own.find(({ enabled }) => enabled !== undefined)?.enabled;
  const nodeFor = (modId: string): unknown => ({ modId, enabled: inSpellingOf(usual, after[modId]) });

  function switched(node: unknown): unknown[] {
    const id = idOf(node);
    if (!isPlainObject(node) || !(id in before)) return [node];
    const children = readWrittenList(node.childrenNodes, false);
    const items = children.items.flatMap(switched);
    if (!(id in after)) return items;
    const enabled =
      before[id] === after[id] ? {} : { enabled: inSpellingOf(node.enabled ?? usual, after[id]) };
    return [
      { ...node, ...enabled, ...(children.items.length > 0 && { childrenNodes: children.rewrite(items) }) },
    ];
  }

  // The order counts, and a layer can only add at the end. So what follows the first new flag is written after it.
  const order = flagNodesOf(value).map(({ modId }) => modId);
  const firstNew = order.findIndex((id) => !(id in before));
  const tail = firstNew < 0 ? [] : order.slice(firstNew);
  const nodes = list.items.flatMap(switched);
  const overrides = Object.keys(after).filter(
    (id) => before[id] !== after[id] && !tail.includes(id) && !own.map(idOf).includes(id),
  );
  return list.rewrite(
    [
      ...nodes.filter((node) => !tail.includes(idOf(node))),
      ...overrides.map(nodeFor),
      ...tail.map((id) => nodes.find((node) => idOf(node) === id) ?? nodeFor(id)),
    ],
    Object.keys(inherited).filter((id) => !(id in after) || tail.includes(id)),
  );
}
