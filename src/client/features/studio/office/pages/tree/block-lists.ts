import type { JsonPath } from '@/shared/tenant/findings';
import type { CommonKeys } from '@/shared/tenant/schemas/blocks';
import { BLOCK_REF, isPlainObject, propertiesOf, type SchemaNode } from '@/shared/tenant/schemas/schema-node';

/** A block in a draft. It may be half filled in, so only the keys that all blocks share are known. */
export type DraftBlock = CommonKeys;

/** A list of blocks inside a block, such as one column. */
interface InnerList {
  /** From the block that holds it. */
  path: JsonPath;
  blocks: readonly DraftBlock[];
}

/** A block and where it is. */
export interface BlockNode {
  block: DraftBlock;
  /** From the page's list: `[2]`, or `[2, 'columns', 0, 1]`. */
  path: JsonPath;
  /** Their paths are from the page's list too. */
  lists: ListNode[];
}

export interface ListNode {
  path: JsonPath;
  nodes: BlockNode[];
}

function listsIn(schema: SchemaNode, value: unknown, path: JsonPath): InnerList[] {
  const { items } = schema;
  if (items?.$ref === BLOCK_REF)
    return [{ path, blocks: Array.isArray(value) ? (value as DraftBlock[]) : [] }];
  if (items && Array.isArray(value))
    return value.flatMap((item, index) => listsIn(items, item, [...path, index]));
  if (!isPlainObject(value)) return [];
  return propertiesOf(schema, value).flatMap(([key, property]) =>
    listsIn(property, value[key], [...path, key]),
  );
}

/** A key press changes one block of up to 200. */
const innerLists = new WeakMap<DraftBlock, InnerList[]>();

/** The lists of blocks that a block holds. `root` is the schema of its file, which alone decides this. */
function innerListsOf(block: DraftBlock, root: SchemaNode): InnerList[] {
  const lists = innerLists.get(block) ?? listsIn(root.definitions?.block ?? {}, block, []);
  if (isPlainObject(block)) innerLists.set(block, lists);
  return lists;
}

export function treeOf(blocks: readonly DraftBlock[], root: SchemaNode, listPath: JsonPath = []): ListNode {
  const nodes = blocks.map((block, index) => {
    const path = [...listPath, index];
    const lists = innerListsOf(block, root).map((list) => treeOf(list.blocks, root, [...path, ...list.path]));
    return { block, path, lists };
  });
  return { path: listPath, nodes };
}

/** Every block of a list, with those inside them, in reading order. */
export function nodesIn({ nodes }: ListNode): BlockNode[] {
  return nodes.flatMap((node) => [node, ...node.lists.flatMap(nodesIn)]);
}

/** Every place where a block can be put, in reading order. A place is the path that the block would have. */
export function placesIn({ path, nodes }: ListNode): JsonPath[] {
  return [...nodes.flatMap((node) => [node.path, ...node.lists.flatMap(placesIn)]), [...path, nodes.length]];
}

export function startsWith(path: JsonPath, start: JsonPath): boolean {
  return start.every((step, index) => path[index] === step);
}

/** The innermost block that the value at `path` is part of. */
export function nodeAround(tree: ListNode, path: JsonPath): BlockNode | undefined {
  return nodesIn(tree)
    .filter((node) => startsWith(path, node.path))
    .pop();
}

/** A path as one word, for a key or an address. */
export function keyOfPath(path: JsonPath): string {
  return path.join('.');
}

export function pathOfKey(key: string): JsonPath {
  return key ? key.split('.').map((step) => (/^\d+$/.test(step) ? Number(step) : step)) : [];
}

/** A block's path, split into its list's and its index there. */
export function splitPlace(place: JsonPath): [list: JsonPath, index: number] {
  return [place.slice(0, -1), Number(place.at(-1))];
}
