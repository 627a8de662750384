import { deepEqual } from 'fast-equals';
import { valueIn, withValueIn } from '@/client/features/studio/office/state/site-values';
import { copyJson } from '@/shared/copy-json';
import type { JsonPath } from '@/shared/tenant/findings';
import type { SchemaNode } from '@/shared/tenant/schemas/schema-node';
import {
  type BlockNode,
  type DraftBlock,
  keyOfPath,
  nodesIn,
  placesIn,
  splitPlace,
  startsWith,
  treeOf,
} from './block-lists';

type Blocks = readonly DraftBlock[];

/** A page's blocks after an edit, and where the block in question now is. */
export interface Edited {
  blocks: Blocks;
  path: JsonPath;
}

function spliced(blocks: Blocks, place: JsonPath, count: number, ...added: DraftBlock[]): Blocks {
  const [listPath, index] = splitPlace(place);
  const list = [...((valueIn(blocks, listPath) ?? []) as Blocks)];
  list.splice(index, count, ...added);
  return withValueIn(blocks, listPath, list) as Blocks;
}

export function insertBlock(blocks: Blocks, place: JsonPath, block: DraftBlock): Edited {
  return { blocks: spliced(blocks, place, 0, block), path: place };
}

export function removeBlock(blocks: Blocks, path: JsonPath): Blocks {
  return spliced(blocks, path, 1);
}

/** What `place` has become once the block at `removed` is gone. */
function afterRemoval(place: JsonPath, removed: JsonPath): JsonPath {
  const [list, index] = splitPlace(removed);
  const step = place[list.length];
  const isLater = startsWith(place, list) && typeof step === 'number' && step > index;
  return isLater ? place.map((each, depth) => (depth === list.length ? step - 1 : each)) : place;
}

/** A block cannot be put inside itself. */
export function canMove(from: JsonPath, place: JsonPath): boolean {
  return place.length <= from.length || !startsWith(place, from);
}

/** `place` is counted while the block is still at `from`. Undefined if the block would stay where it is. */
export function moveBlock(blocks: Blocks, from: JsonPath, place: JsonPath): Edited | undefined {
  const path = afterRemoval(place, from);
  if (!canMove(from, place) || keyOfPath(path) === keyOfPath(from)) return undefined;
  return insertBlock(removeBlock(blocks, from), path, valueIn(blocks, from) as DraftBlock);
}

/** Moves a block to the place before or after its own in reading order, which leads into columns and out of them. */
export function stepBlock(blocks: Blocks, root: SchemaNode, from: JsonPath, by: -1 | 1): Edited | undefined {
  const rest = removeBlock(blocks, from);
  const places = placesIn(treeOf(rest, root));
  const place = places[places.map(keyOfPath).indexOf(keyOfPath(from)) + by];
  return place && insertBlock(rest, place, valueIn(blocks, from) as DraftBlock);
}

/** The copy follows the original. It has no `id`, nor has any block in it, since a page can use each only once. */
export function duplicateBlock(blocks: Blocks, root: SchemaNode, path: JsonPath): Edited {
  const copy = copyJson(valueIn(blocks, path) as DraftBlock);
  for (const { block } of nodesIn(treeOf([copy], root))) delete block.id;
  const [list, index] = splitPlace(path);
  return insertBlock(blocks, [...list, index + 1], copy);
}

/** Whether two blocks are alike apart from the blocks in them. */
function hasSameKeys(a: BlockNode, b: BlockNode): boolean {
  const emptied = ({ block, path, lists }: BlockNode): unknown =>
    lists.reduce<unknown>((rest, list) => withValueIn(rest, list.path.slice(path.length), []), block);
  return deepEqual(emptied(a), emptied(b));
}

/**
 * Where the block that was at `path` is after an undo or a colleague's edit, or undefined if it has gone. Without this,
 * the next keystroke could land in whichever block had taken its place.
 */
export function followBlock(
  before: Blocks,
  after: Blocks,
  root: SchemaNode,
  path: JsonPath,
): JsonPath | undefined {
  const [was, is] = [nodesIn(treeOf(before, root)), nodesIn(treeOf(after, root))];
  const key = keyOfPath(path);
  const [old, now] = [was, is].map((nodes) => nodes.find((node) => keyOfPath(node.path) === key));
  if (!old) return now && path;
  const isSameKind = now?.block.type === old.block.type;
  const isEditedInPlace = isSameKind && deepEqual(withValueIn(after, path, old.block), before);
  if (isEditedInPlace || deepEqual(old.block, now?.block)) return path;
  const moved =
    is.find(({ block }) => block === old.block) ??
    is.find(({ block }) => deepEqual(block, old.block)) ??
    [...(now ? [now] : []), ...is].find((node) => hasSameKeys(node, old));
  if (moved) return moved.path;
  return isSameKind && was.length === is.length && !was.some((node) => hasSameKeys(node, now))
    ? path
    : undefined;
}
