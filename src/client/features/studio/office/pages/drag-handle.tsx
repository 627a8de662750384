import type { useDraggable } from '@dnd-kit/core';
import { GripVertical } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { radius } from '@/client/ui/tokens';
import { CONTROL } from '../kit/look';
import { announce, focusTarget, moveFocus } from './editor-store';
import { type BlockNode, keyOfPath } from './tree/block-lists';
import type { BlockActions } from './use-block-actions';

const Handle = styled.button`
  display: grid;
  flex: none;
  place-items: center;
  inline-size: calc(${CONTROL} - 8px);
  block-size: ${CONTROL};
  border-radius: ${radius.control};
  outline-offset: -2px;
  opacity: 0.6;
  cursor: grab;
  touch-action: none;

  &:hover,
  &:focus-visible {
    opacity: 1;
  }
`;

const STEPS: Record<string, -1 | 1> = { ArrowUp: -1, ArrowDown: 1 };

interface Props {
  node: BlockNode;
  name: string;
  /** Tells the outline's handles from the canvas's, so that the focus stays where it is. */
  area: 'outline' | 'canvas';
  drag: ReturnType<typeof useDraggable>;
  actions: BlockActions;
}

/** A pointer drags a block by this, and the arrow keys move it a place at a time. */
export function DragHandle({ node, name, area, drag: { attributes, listeners }, actions }: Props): ReactNode {
  return (
    <Handle
      type="button"
      aria-label={`Move ${name}`}
      aria-describedby={attributes['aria-describedby']}
      {...listeners}
      {...focusTarget(`${area} handle ${keyOfPath(node.path)}`)}
      onKeyDown={(event) => {
        const by = STEPS[event.key];
        if (!by) return;
        event.preventDefault();
        const key = actions.step(node, by);
        if (key) moveFocus(`${area} handle ${key}`);
        else announce(`${name} is already ${by < 0 ? 'first' : 'last'}.`);
      }}
    >
      <GripVertical size={16} />
    </Handle>
  );
}
