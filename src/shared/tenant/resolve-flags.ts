import { setOwn } from '../set-own';
import { type DeclaredFlags, type FlagDeclaration, isFlagId } from './flags';
import type { FlagNode } from './schemas/whitelabel';

/** One node of `whitelabel.json`, with the ids of the nodes that enclose it, outermost first. */
export interface ListedFlag {
  id: string;
  enabled: boolean;
  ancestors: string[];
  path: (string | number)[];
}

export type Overrides = Readonly<Record<string, boolean>>;

/** What a brand's flags are worked out from. */
export interface FlagSources {
  declared: DeclaredFlags;
  listed: readonly ListedFlag[];
  forced: Overrides;
}

type FlagCause =
  | { by: 'default' }
  | { by: 'file' }
  | { by: 'override' }
  | { by: 'jurisdiction' }
  | { by: 'ancestor'; ancestor: string };

/** Nearly every flag of every tenant has one of these causes, so they are shared. */
const BY_DEFAULT: FlagCause = { by: 'default' };
const BY_FILE: FlagCause = { by: 'file' };

export interface FlagState {
  on: boolean;
  cause: FlagCause;
  /** The platform's parent, or for an unknown id the node that encloses it in the file. */
  parent?: string;
}

export interface WireFlagNode {
  modId: string;
  enabled: '0' | '1';
  childrenNodes: WireFlagNode[];
}

export function listFlags(
  nodes: readonly FlagNode[],
  ancestors: string[] = [],
  base: ListedFlag['path'] = [],
): ListedFlag[] {
  return nodes.flatMap(({ modId, enabled, childrenNodes = [] }, index) => [
    { id: modId, enabled, ancestors, path: [...base, index] },
    ...listFlags(childrenNodes, [...ancestors, modId], [...base, index, 'childrenNodes']),
  ]);
}

/**
 * A flag is on only if it and all its ancestors are, both those in the file and those in the platform's
 * tree. A value that the jurisdiction forces beats everything. An override takes the place of the flag's node in
 * the file; only Storybook and the support tools have any.
 */
export function resolveFlags(
  { declared, listed, forced }: FlagSources,
  overrides: Overrides = {},
): Record<string, FlagState> {
  const inFile = new Map<string, { enabled: boolean; parents: Set<string> }>();
  for (const { id, enabled, ancestors } of listed) {
    const entry = inFile.get(id) ?? { enabled, parents: new Set<string>() };
    for (const parent of ancestors.slice(-1)) entry.parents.add(parent);
    inFile.set(id, entry);
  }
  for (const [id, enabled] of Object.entries(overrides)) inFile.set(id, { enabled, parents: new Set() });

  const declarationOf = (id: string): FlagDeclaration | undefined =>
    isFlagId(declared, id) ? declared[id] : undefined;
  const ownValue = (id: string): boolean =>
    forced[id] ?? inFile.get(id)?.enabled ?? declarationOf(id)?.default ?? false;
  const parentsOf = (id: string): string[] => {
    const parent = declarationOf(id)?.parent;
    return [...(parent ? [parent] : []), ...(inFile.get(id)?.parents ?? [])];
  };

  const resolve = (id: string): Omit<FlagState, 'parent'> => {
    const on = ownValue(id);
    if (id in forced) return { on, cause: { by: 'jurisdiction' } };
    // A set that grows while it is read, because the two trees together may hold a cycle.
    const ancestors = new Set(on ? parentsOf(id) : []);
    for (const ancestor of ancestors) {
      if (!ownValue(ancestor)) return { on: false, cause: { by: 'ancestor', ancestor } };
      for (const next of parentsOf(ancestor)) ancestors.add(next);
    }
    if (id in overrides) return { on, cause: { by: 'override' } };
    return { on, cause: inFile.has(id) ? BY_FILE : BY_DEFAULT };
  };

  const firstEnclosing = new Map(listed.toReversed().map(({ id, ancestors }) => [id, ancestors.at(-1)]));
  const states = {};
  for (const id of new Set([...Object.keys(declared), ...inFile.keys()])) {
    const { on, cause } = resolve(id);
    setOwn(states, id, {
      on,
      cause,
      parent: isFlagId(declared, id) ? declared[id].parent : firstEnclosing.get(id),
    });
  }
  return states;
}

export function flagValues(states: Readonly<Record<string, FlagState>>): Record<string, boolean> {
  const values = {};
  for (const [id, { on }] of Object.entries(states)) setOwn(values, id, on);
  return values;
}

/** The effective flags in the shape that the `/wps` calls send. */
export function toWireTree(states: Readonly<Record<string, FlagState>>): WireFlagNode[] {
  const roots: WireFlagNode[] = [];
  const nodes = new Map<string, WireFlagNode>();
  // A parent always comes before its children: known ids are in registry order, unknown ones in file order.
  for (const [modId, { on, parent }] of Object.entries(states)) {
    const node: WireFlagNode = { modId, enabled: on ? '1' : '0', childrenNodes: [] };
    (nodes.get(parent ?? '')?.childrenNodes ?? roots).push(node);
    nodes.set(modId, node);
  }
  return roots;
}
