import type { FlagPlace, SiteFlags } from '@/shared/site/site-files';
import { listFlags } from '@/shared/tenant/resolve-flags';
import type { FlagNode } from '@/shared/tenant/schemas/whitelabel';

function placesOf(nodes: readonly FlagNode[]): FlagPlace[] {
  return nodes.map(({ modId, childrenNodes }) => ({
    modId,
    ...(childrenNodes && { childrenNodes: placesOf(childrenNodes) }),
  }));
}

/** The nodes that `flagNodesOf` would add by itself are left out of `tree`, so that switching a flag changes one value. */
export function siteFlagsOf(nodes: readonly FlagNode[]): SiteFlags {
  const listed = listFlags(nodes);
  const isAdded = ({ modId, childrenNodes }: FlagNode, index: number): boolean =>
    !childrenNodes &&
    listed.filter(({ id }) => id === modId).length === 1 &&
    (index === nodes.length - 1 || modId < (nodes[index + 1]?.modId ?? ''));
  const tree = placesOf(nodes.slice(0, nodes.findLastIndex((node, index) => !isAdded(node, index)) + 1));
  return {
    enabled: Object.fromEntries(listed.map(({ id, enabled }) => [id, enabled])),
    ...(tree.length > 0 && { tree }),
  };
}

/** whitelabel.json. A flag that is no longer set gives its place to its children. */
export function flagNodesOf({ enabled = {}, tree = [] }: Partial<SiteFlags>): FlagNode[] {
  const values = new Map(Object.entries(enabled));
  const placed = new Set<string>();
  const nodesOf = (places: readonly FlagPlace[]): FlagNode[] =>
    places.flatMap(({ modId, childrenNodes }) => {
      const [value, children] = [values.get(modId), childrenNodes && nodesOf(childrenNodes)];
      placed.add(modId);
      if (value === undefined) return children ?? [];
      return { modId, enabled: value, ...(children && { childrenNodes: children }) };
    });
  const nodes = nodesOf(tree);
  const added = [...values.keys()].filter((id) => !placed.has(id)).sort();
  return [...nodes, ...nodesOf(added.map((modId) => ({ modId })))];
}
