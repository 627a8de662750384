import { useDraggable } from '@dnd-kit/core';
import { shallowEqual } from 'fast-equals';
import { EyeOff } from 'lucide-react';
import { memo, type ReactNode, useEffect, useRef } from 'react';
import { styled } from 'styled-components';
import { ListRow } from '@/client/features/studio/office/kit/list-row';
import { Menu } from '@/client/features/studio/office/kit/menu';
import { useView } from '@/client/features/studio/office/state/use-view';
import { VisuallyHidden } from '@/client/ui/layout';
import { color, radius } from '@/client/ui/tokens';
import { blockLabel } from '@/shared/site/labels';
import { blockCommands } from '../block-menu';
import { DragHandle } from '../drag-handle';
import { focusTarget, moveFocus, useEditor } from '../editor-store';
import { BlockPicture } from '../palette/block-picture';
import { type BlockNode, keyOfPath } from '../tree/block-lists';
import { blockDetail } from '../tree/block-names';
import type { BlockActions } from '../use-block-actions';
import { type BlockNotes, severityOf } from '../use-block-notes';
import type { PageBlocks } from '../use-page';

const Frame = styled.div`
  border-radius: ${radius.control};
  scroll-margin-block: 64px;

  &[data-hovered='true'] {
    background: ${color.raised};
  }

  &[data-dragged='true'] {
    opacity: 0.4;
  }

  [data-pages-focus^='row'] {
    min-block-size: 46px;
    padding-inline-start: 2px;
  }

  small > svg {
    display: inline;
    margin-inline-end: 4px;
    vertical-align: -2px;
  }

  @media (hover: hover) {
    &:not(:hover, :focus-within) [aria-haspopup][aria-expanded='false'] {
      opacity: 0;
    }
  }
`;

const Thumb = styled.span`
  flex: none;
  inline-size: 45px;
  overflow: hidden;
  border: 1px solid ${color.line};
  border-radius: 5px;

  &[data-hidden='true'] {
    filter: grayscale(1);
    opacity: 0.5;
  }
`;

interface Props {
  node: BlockNode;
  of: PageBlocks;
  notes: BlockNotes;
  actions: BlockActions;
}

function Row({ node, of: { root, selected }, notes, actions }: Props): ReactNode {
  const key = keyOfPath(node.path);
  const drag = useDraggable({ id: key });
  const { setNodeRef, isDragging, listeners } = drag;
  const isHovered = useEditor(({ hovered }) => hovered === key);
  const [label, detail] = [
    blockLabel(node.block.type, root),
    blockDetail(node.block, root, useView().language),
  ];
  const name = detail ? `${label}: ${detail}` : label;
  const [hidden] = notes.hidden;
  const isSelected = node === selected;

  const row = useRef<HTMLButtonElement>(null);
  useEffect(() => void (isSelected && row.current?.scrollIntoView({ block: 'nearest' })), [isSelected]);

  return (
    <Frame
      ref={setNodeRef}
      data-hovers=""
      data-hovered={isHovered}
      data-dragged={isDragging}
      onPointerEnter={() => useEditor.setState({ hovered: key })}
    >
      <ListRow
        ref={row}
        title={label}
        detail={
          hidden ? (
            <>
              <EyeOff size={12} />
              <VisuallyHidden>Hidden. </VisuallyHidden>
              {hidden.why}
            </>
          ) : (
            detail && <bdi>{detail}</bdi>
          )
        }
        picture={
          <Thumb data-hidden={Boolean(hidden)}>
            <BlockPicture type={node.block.type} />
          </Thumb>
        }
        mark={severityOf(notes.problems)}
        selected={isSelected}
        before={<DragHandle area="outline" {...{ node, name, drag, actions }} />}
        after={
          <Menu
            label={`Actions for ${name}`}
            items={Object.values(blockCommands(node, actions, (to) => [`row ${to}`]))}
          />
        }
        {...focusTarget(`row ${key}`)}
        // A finger on the row scrolls the list.
        onPointerDown={(event) => void (event.pointerType === 'mouse' && listeners?.onPointerDown?.(event))}
        onKeyDown={(event) => event.key === 'Delete' && actions.remove(node)}
        onClick={() => {
          actions.select(node.path);
          moveFocus('inspector');
        }}
      />
    </Frame>
  );
}

/** All that a row shows. A page may have 200, and a keystroke changes one. */
function factsOf({ node, of, notes }: Props): unknown[] {
  return [
    node.block,
    node === of.selected,
    keyOfPath(node.path),
    of.count,
    of.tree.nodes.length,
    notes.hidden[0]?.why,
    severityOf(notes.problems),
  ];
}

export const BlockRow = memo(Row, (before, after) => shallowEqual(factsOf(before), factsOf(after)));
