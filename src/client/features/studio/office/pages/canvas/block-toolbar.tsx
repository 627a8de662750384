import { useDraggable } from '@dnd-kit/core';
import { SquareArrowOutUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { IconAction } from '@/client/features/studio/office/kit/buttons';
import { CONTROL, type } from '@/client/features/studio/office/kit/look';
import { useView } from '@/client/features/studio/office/state/use-view';
import { oneLine } from '@/client/ui/layout';
import { color, radius, shadow } from '@/client/ui/tokens';
import { blockCommands } from '../block-menu';
import { DragHandle } from '../drag-handle';
import { focusTarget } from '../editor-store';
import { type BlockNode, keyOfPath } from '../tree/block-lists';
import type { BlockActions } from '../use-block-actions';
import type { Box } from './block-boxes';

/** Keeps the bar inside the frame, and as near to its block's far corner as it can be. */
const Track = styled.div`
  position: absolute;
  inset-inline: 6px;
  display: flex;
  justify-content: flex-end;

  &::after {
    content: '';
    flex: 0 1000 var(--after);
  }
`;

const Bar = styled.div`
  display: flex;
  align-items: center;
  min-inline-size: 0;
  padding: 2px;
  border: 1px solid ${color.line};
  border-radius: calc(${radius.control} + 2px);
  outline: none;
  background: ${color.surface};
  box-shadow: ${shadow.card};
  pointer-events: auto;

  > b {
    ${oneLine}
    padding-inline-end: 8px;
    font-size: ${type.label};
    font-weight: 600;
  }
`;

interface Props {
  node: BlockNode;
  name: string;
  /** Absent while the block is not drawn. */
  box?: Box;
  frame: Box;
  /** The page of the link that was clicked to select the block. */
  link?: string;
  actions: BlockActions;
}

export function BlockToolbar({
  node,
  name,
  frame,
  box = { ...frame, x: 0, y: 0 },
  link,
  actions,
}: Props): ReactNode {
  const drag = useDraggable({ id: keyOfPath(node.path) });
  const { setNodeRef, isDragging } = drag;
  const { setView } = useView();
  const { up, down, duplicate, remove } = blockCommands(node, actions, (_key, label) => [
    `toolbar ${label}`,
    'toolbar',
  ]);
  const height = `(${CONTROL} + 6px)`;
  return (
    <Track
      style={{
        insetBlockStart: `clamp(6px, ${box.y}px - ${height} - ${CONTROL} / 2 - 4px, ${frame.height}px - ${height} - 6px)`,
        '--after': `${Math.max(0, frame.width - box.x - box.width - 6)}px`,
        opacity: isDragging ? 0 : 1,
      }}
    >
      <Bar
        ref={setNodeRef}
        role="group"
        aria-label={`${name} on the page`}
        tabIndex={-1}
        data-hovers=""
        {...focusTarget('toolbar')}
        onKeyDown={({ key }) => {
          if (key === 'Delete' || key === 'Backspace') actions.remove(node);
          if (key === 'Escape' && !isDragging) actions.select();
        }}
      >
        <DragHandle area="canvas" {...{ node, name, drag, actions }} />
        <b>{name}</b>
        {link && (
          <IconAction
            icon={SquareArrowOutUpRight}
            label="Go to the linked page"
            onClick={() => setView({ page: link })}
          />
        )}
        {[up, down, duplicate, remove].map(({ label, icon, disabled, onSelect }) => (
          <IconAction
            key={label}
            {...{ label, icon, disabled }}
            {...focusTarget(`toolbar ${label}`)}
            onClick={onSelect}
          />
        ))}
      </Bar>
    </Track>
  );
}
