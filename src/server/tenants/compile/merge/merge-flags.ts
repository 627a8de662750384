import { dereference, isPlainObject, type SchemaNode } from '@/shared/tenant/schemas/schema-node';
import { isBlank } from '../reading/normalise';
import { listedTwice } from '../rules/flag-rules';
import { idOf, mergeValue } from './merge-value';
import { childOf, type Merged, normalForm, withoutKey, type Written } from './merged-value';
import { readList, type Unset, warnNotInherited } from './unset';

const CHILDREN = 'childrenNodes';

/** A node of one layer's tree. */
interface WrittenFlag {
  id?: string;
  /** The node without its children. */
  own: Written;
  children?: { list: Written; flags: WrittenFlag[] };
}

/** A file may list a flag more than once, to put it below several others. */
interface InheritedFlag {
  nodes: [Merged, ...Merged[]];
  ancestors: Set<string | undefined>;
}

function flagIdOf(schema: SchemaNode, node: Written): string | undefined {
  return idOf(schema.properties?.modId, 'modId', node);
}

/** Adds the ids that the tree drops, at any depth, to `unsets`. */
function readTree(schema: SchemaNode, list: Written, unsets: Unset[]): WrittenFlag[] {
  const read = readList(list);
  for (const unset of read.unsets) unsets.push(unset);
  return read.items.map((node) => {
    const [id, { value }] = [flagIdOf(schema, node), node];
    if (!isPlainObject(value)) return { own: node };
    const own = { ...node, value: withoutKey(value, CHILDREN) };
    if (isBlank(value[CHILDREN] ?? null)) return { id, own };
    const children = childOf(node, CHILDREN, value[CHILDREN]);
    return { id, own, children: { list: children, flags: readTree(schema, children, unsets) } };
  });
}

function flatten(flags: readonly WrittenFlag[]): WrittenFlag[] {
  return flags.flatMap((flag) => [flag, ...flatten(flag.children?.flags ?? [])]);
}

function checkRepeats(schema: SchemaNode, flags: readonly WrittenFlag[]): void {
  const first = new Map<string, { enabled: unknown; own: Written }>();
  for (const { id, own } of flags) {
    const enabled = isPlainObject(own.value) && normalForm(schema.properties?.enabled, own.value.enabled);
    if (!id || typeof enabled !== 'boolean') continue;
    const [earlier, { name, findings }] = [first.get(id), own.file];
    if (!earlier) first.set(id, { enabled, own });
    else if (earlier.enabled !== enabled)
      findings.error(name, own.path, listedTwice(id, findings.lineOf(name, earlier.own.path)));
  }
}

function indexOf(schema: SchemaNode, tree: Merged): Map<string, InheritedFlag> {
  const index = new Map<string, InheritedFlag>();
  const visit = (list: Merged | undefined, ancestors: string[]): void => {
    for (const node of list?.items ?? []) {
      const id = flagIdOf(schema, node);
      if (!id) continue;
      const flag = index.get(id);
      if (!flag) index.set(id, { nodes: [node], ancestors: new Set(ancestors) });
      else {
        flag.nodes.push(node);
        for (const ancestor of ancestors) flag.ancestors.add(ancestor);
      }
      visit(node.keys?.get(CHILDREN), [...ancestors, id]);
    }
  };
  visit(tree, []);
  return index;
}

/** A flag goes with its children. */
function dropFlags(schema: SchemaNode, tree: Merged, unsets: readonly Unset[]): void {
  const [index, dropped] = [indexOf(schema, tree), new Set<string | undefined>()];
  for (const unset of unsets) {
    const id = String(normalForm(schema.properties?.modId, unset.name));
    if (index.has(id)) dropped.add(id);
    else warnNotInherited(unset, index.keys());
  }
  const prune = (list: Merged | undefined): void => {
    if (!list?.items) return;
    list.items = list.items.filter((node) => !dropped.has(flagIdOf(schema, node)));
    for (const node of list.items) prune(node.keys?.get(CHILDREN));
  };
  prune(tree);
}

/** Gives each inherited flag that the layer names its new value, wherever either has it. */
function updateFlags(schema: SchemaNode, tree: Merged, flags: readonly WrittenFlag[]): void {
  const index = indexOf(schema, tree);
  const updated = new Set<InheritedFlag>();
  for (const { id = '', own } of flags) {
    const flag = index.get(id);
    if (!flag) continue;
    Object.assign(flag.nodes[0], mergeValue(schema, flag.nodes[0], own));
    // A flag may be listed more than once. Its other listings change only if this layer sets `enabled`.
    if (flag.nodes[0].keys?.get('enabled')?.file === own.file) updated.add(flag);
  }
  for (const { nodes } of updated) {
    const enabled = nodes[0].keys?.get('enabled');
    if (enabled) for (const node of nodes) node.keys?.set('enabled', enabled);
  }
}

/** Adds the new flags. An inherited one that the layer puts below a new parent is listed there too, and depends on both. */
function addFlags(schema: SchemaNode, tree: Merged, roots: readonly WrittenFlag[]): void {
  const index = indexOf(schema, tree);
  const add = (flags: readonly WrittenFlag[], siblings: Merged[] = [], parent?: string): void => {
    for (const { id = '', own, children } of flags) {
      const flag = index.get(id);
      let node = flag?.nodes[0] ?? mergeValue(schema, undefined, own);
      if (!flag) siblings.push(node);
      else if (parent !== undefined && !flag.ancestors.has(parent)) {
        node = { ...node, keys: new Map(node.keys) };
        node.keys?.delete(CHILDREN);
        siblings.push(node);
      }
      if (!children) continue;
      const list = node.keys?.get(CHILDREN) ?? { ...children.list, items: [] };
      node.keys?.set(CHILDREN, list);
      add(children.flags, list.items, id);
    }
  };
  add(roots, tree.items);
}

/** Lays one layer's flag tree over the inherited one, by `modId` at any depth. It takes over the inherited nodes. */
export function mergeFlags(root: SchemaNode, inherited: Merged | undefined, written: Written): Merged {
  if (inherited && !inherited.items) return inherited;
  if (written.value === null) return written;
  const schema = dereference(root, root.items ?? {});
  const tree = { ...written, items: inherited?.items ?? [] };
  const unsets: Unset[] = [];
  const roots = readTree(schema, written, unsets);
  const flags = flatten(roots);
  checkRepeats(schema, flags);
  dropFlags(schema, tree, unsets);
  updateFlags(schema, tree, flags);
  addFlags(schema, tree, roots);
  return tree;
}
