import { useDndContext } from '@dnd-kit/core';
import { Plus as PlusIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { blockLabel } from '@/shared/site/labels';
import type { JsonPath } from '@/shared/tenant/findings';
import { Gap } from '../block-drag';
import { useEditor } from '../editor-store';
import { type BlockNode, keyOfPath, nodesIn, splitPlace } from '../tree/block-lists';
import type { BlockActions } from '../use-block-actions';
import { type BlockNotes, severityOf } from '../use-block-notes';
import type { PageBlocks } from '../use-page';
import { gapsIn, type Layout, styleOf } from './block-boxes';
import { BlockToolbar } from './block-toolbar';
import { DragShield } from './drag-shield';
import { Plus, ProblemTag } from './marks';

/** "+" covers little of its block, and still touches it, so that the pointer can reach it. */
const OUTSET_PX = 6;

interface Props {
  page: Document;
  layout: Layout;
  of: PageBlocks;
  actions: BlockActions;
  notesOf: (node: BlockNode) => BlockNotes;
  link?: string;
}

/** What lies over the blocks: the toolbar, "+" and problems, or during a drag the gaps. */
export function BlockMarks({ page, layout: { frame, boxes }, of, actions, notesOf, link }: Props): ReactNode {
  const { tree, root, selected } = of;
  const isDragging = useDndContext().active !== null;
  const hovered = useEditor((editor) => editor.hovered);
  const drawn = nodesIn(tree).flatMap((node) => {
    const box = boxes[keyOfPath(node.path)];
    return box ? { node, box, key: keyOfPath(node.path), name: blockLabel(node.block.type, root) } : [];
  });
  const chosen = drawn.find(({ node }) => node === selected);
  const near = drawn.find(({ key }) => key === hovered) ?? chosen;
  const inView = drawn.filter(({ box }) => box.y + box.height > 0 && box.y < frame.height);

  const plus = (label: string, place: JsonPath, x: number, y: number, words?: string): ReactNode =>
    y > 0 &&
    y < frame.height && (
      <Plus
        aria-label={label}
        data-hovers=""
        style={{ insetInlineStart: x, insetBlockStart: y }}
        onClick={() => useEditor.setState({ adding: place })}
      >
        <PlusIcon size={14} strokeWidth={3} />
        {words && <span>{words}</span>}
      </Plus>
    );

  function plusesOf({ node, box, name }: (typeof drawn)[number]): ReactNode {
    const [[list, index], x] = [splitPlace(node.path), box.x + box.width / 2];
    return (
      <>
        {plus(`Add a block above ${name}`, node.path, x, box.y - OUTSET_PX)}
        {plus(`Add a block below ${name}`, [...list, index + 1], x, box.y + box.height + OUTSET_PX)}
      </>
    );
  }

  const { main } = boxes;
  return (
    <>
      {isDragging ? (
        <>
          <DragShield page={page} />
          {gapsIn(tree, boxes).map(({ place, line }) => (
            <Gap key={keyOfPath(place)} place={place} style={styleOf(line)} />
          ))}
        </>
      ) : (
        <>
          {inView.map(({ node, box, key, name }) => {
            const severity = severityOf(notesOf(node).problems);
            const words = severity === 'error' ? 'Needs fixing' : 'Check this';
            return (
              severity && (
                <ProblemTag
                  key={key}
                  aria-label={`${words}: ${name}`}
                  data-severity={severity}
                  style={{
                    insetInlineStart: box.x + 8,
                    insetBlockStart: Math.max(6, box.y - 26),
                  }}
                  onClick={() => actions.select(node.path)}
                >
                  <TriangleAlert size={13} />
                  {words}
                </ProblemTag>
              )
            );
          })}
          {near && plusesOf(near)}
          {of.page.blocksPath &&
            tree.nodes.length === 0 &&
            main &&
            plus(
              'Add the first block',
              [0],
              main.x + main.width / 2,
              main.y + main.height / 2,
              'Add the first block',
            )}
        </>
      )}
      {selected && (
        <BlockToolbar
          node={selected}
          name={blockLabel(selected.block.type, root)}
          box={chosen?.box}
          {...{ frame, link, actions }}
        />
      )}
    </>
  );
}
