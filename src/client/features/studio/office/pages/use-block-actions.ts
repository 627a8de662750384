import { flushSync } from 'react-dom';
import { MAX_BLOCKS_PER_PAGE } from '@/shared/pages/page-limits';
import { blockLabel } from '@/shared/site/labels';
import type { JsonPath } from '@/shared/tenant/findings';
import { useStudioSession } from '../state/studio-context';
import { announce, moveFocus, useEditor } from './editor-store';
import { blockItem, readItem, SECTION_ID } from './items';
import {
  duplicateBlock,
  type Edited,
  insertBlock,
  moveBlock,
  removeBlock,
  stepBlock,
} from './tree/block-edits';
import {
  type BlockNode,
  type DraftBlock,
  keyOfPath,
  nodeAround,
  nodesIn,
  splitPlace,
  treeOf,
} from './tree/block-lists';
import { describePosition } from './tree/block-names';
import { blocksOf, type PageBlocks } from './use-page';

export interface BlockActions {
  /** Opens a block in the inspector, or closes the inspector. */
  select: (path?: JsonPath) => void;
  /** Whether the page has room for a copy of this block, or for one more. */
  hasRoom: (node?: BlockNode) => boolean;
  canStep: (node: BlockNode, by: -1 | 1) => boolean;
  add: (place: JsonPath, block: DraftBlock) => void;
  /** Each of these gives the block's new key, so that the caller can keep the focus on it. */
  move: (node: BlockNode, place: JsonPath) => string | undefined;
  step: (node: BlockNode, by: -1 | 1) => string | undefined;
  duplicate: (node: BlockNode) => string | undefined;
  remove: (node: BlockNode) => void;
}

/** The edits read the draft when they run, since a row that has not been drawn again keeps its old actions. */
export function useBlockActions({ page, root, tree, count }: PageBlocks): BlockActions {
  const { draft, view, info } = useStudioSession();
  const latest = (): readonly DraftBlock[] => blocksOf(page, draft.getState().files, info.defaults);
  const isOpen = ({ path }: BlockNode): boolean => {
    const open = readItem(view.getState().item).path;
    return (
      open !== undefined &&
      keyOfPath(nodeAround(treeOf(latest(), root), open)?.path ?? []) === keyOfPath(path)
    );
  };
  const nameOf = ({ type }: DraftBlock): string => blockLabel(type, root);
  const show = (path?: JsonPath): void =>
    view
      .getState()
      .setView({ section: SECTION_ID, item: path && blockItem(page.address, path), field: undefined });
  const write = (list: readonly DraftBlock[], label: string): void =>
    draft.getState().edit(page.file, page.blocksPath ?? [], list, { label, coalesce: false });

  /** It is drawn at once, so that the focus can follow it before the next key is pressed. */
  function commit(edited: Edited | undefined, label: string, done: string, opens = true): string | undefined {
    if (!edited) return undefined;
    flushSync(() => {
      write(edited.blocks, label);
      if (opens) show(edited.path);
      useEditor.setState({ adding: undefined, hovered: undefined });
    });
    announce(`${done} ${describePosition(treeOf(edited.blocks, root), edited.path, root)}.`);
    return keyOfPath(edited.path);
  }

  // On a narrow screen the inspector would hide the outline, so sorting does not open it.
  const moved = (node: BlockNode, edited?: Edited): string | undefined =>
    commit(edited, `Move ${nameOf(node.block)}`, `Moved ${nameOf(node.block)} to`, isOpen(node));

  return {
    select: (path) => flushSync(() => show(path)),
    hasRoom: (node) =>
      count + (node ? nodesIn({ path: [], nodes: [node] }).length : 1) <= MAX_BLOCKS_PER_PAGE,
    canStep: ({ path }, by) => path.length > 1 || Number(path[0]) + by in tree.nodes,
    add(place, block) {
      commit(insertBlock(latest(), place, block), `Add ${nameOf(block)}`, `Added ${nameOf(block)} at`);
      moveFocus('inspector');
    },
    move: (node, place) => moved(node, moveBlock(latest(), node.path, place)),
    step: (node, by) => moved(node, stepBlock(latest(), root, node.path, by)),
    duplicate: ({ block, path }) =>
      commit(
        duplicateBlock(latest(), root, path),
        `Duplicate ${nameOf(block)}`,
        `Copied ${nameOf(block)} to`,
      ),
    remove(node) {
      const { block, path } = node;
      flushSync(() => {
        if (isOpen(node)) show();
        write(removeBlock(latest(), path), `Remove ${nameOf(block)}`);
        useEditor.setState({ hovered: undefined });
      });
      announce(`Removed ${nameOf(block)}. Undo brings it back.`);
      const [list, index] = splitPlace(path);
      moveFocus(`row ${keyOfPath(path)}`, `row ${keyOfPath([...list, index - 1])}`, `add ${keyOfPath(list)}`);
    },
  };
}
