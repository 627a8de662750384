import {
  type Announcements,
  type CollisionDetection,
  DndContext,
  DragOverlay,
  PointerSensor,
  useDndContext,
  useDroppable,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import { GripVertical } from 'lucide-react';
import { type CSSProperties, type ReactNode, useId } from 'react';
import { createPortal } from 'react-dom';
import { styled } from 'styled-components';
import { color, radius, shadow } from '@/client/ui/tokens';
import { blockLabel } from '@/shared/site/labels';
import type { JsonPath } from '@/shared/tenant/findings';
import { type } from '../kit/look';
import { canMove } from './tree/block-edits';
import { type BlockNode, keyOfPath, nodeAround, pathOfKey } from './tree/block-lists';
import type { PageBlocks } from './use-page';

const Line = styled.div`
  position: relative;
  block-size: 0;
  pointer-events: none;

  &[data-over='true']::after {
    content: '';
    position: absolute;
    inset: -2px 0;
    z-index: 1;
    border-radius: ${radius.pill};
    background: ${color.brandText};
    box-shadow: 0 0 0 2px ${color.surface};
  }
`;

const Chip = styled.div`
  display: flex;
  align-items: center;
  gap: 6px;
  inline-size: max-content;
  padding: 7px 12px;
  border-radius: ${radius.control};
  background: ${color.brand};
  color: ${color.onBrand};
  box-shadow: ${shadow.floating};
  font-size: ${type.label};
  font-weight: 600;
  cursor: grabbing;
`;

/** Letting go further than this from every gap is a change of mind. */
const REACH_PX = 120;

/** Gaps are measured anew each time, since those on the canvas move as the frame scrolls. */
const nearestGap: CollisionDetection = ({ active, droppableContainers, pointerCoordinates: at }) => {
  const from = pathOfKey(String(active.id));
  const gaps = droppableContainers.flatMap(({ id, node }) => {
    const rect = node.current?.getBoundingClientRect();
    if (!at || !rect || !canMove(from, pathOfKey(String(id)))) return [];
    const aside = Math.max(rect.left - at.x, 0, at.x - rect.right);
    return aside > REACH_PX ? [] : { id, distance: Math.hypot(aside, rect.top - at.y) };
  });
  return gaps.sort((a, b) => a.distance - b.distance).slice(0, 1);
};

const POINTER = { activationConstraint: { distance: 5 } };

/** The move itself is announced, however it was made. */
const silent = (): undefined => undefined;
const SILENT: Announcements = {
  onDragStart: silent,
  onDragOver: silent,
  onDragEnd: silent,
  onDragCancel: silent,
};
const INSTRUCTIONS = {
  draggable: 'Press the up and down arrow keys to move it, also into and out of columns.',
};

/** A place where the block that is being dragged can be dropped. */
export function Gap({ place, style }: { place: JsonPath; style?: CSSProperties }): ReactNode {
  const { setNodeRef, isOver } = useDroppable({ id: keyOfPath(place) });
  return <Line ref={setNodeRef} data-over={isOver} style={style} />;
}

function Dragged({ of: { tree, root } }: { of: PageBlocks }): ReactNode {
  const { active } = useDndContext();
  const node = active && nodeAround(tree, pathOfKey(String(active.id)));
  return createPortal(
    <DragOverlay dropAnimation={null}>
      {node && (
        <Chip>
          <GripVertical size={16} />
          {blockLabel(node.block.type, root)}
        </Chip>
      )}
    </DragOverlay>,
    document.body,
  );
}

interface Props {
  of: PageBlocks;
  autoScroll: boolean;
  onDrop: (node: BlockNode, place: JsonPath) => void;
  children: ReactNode;
}

/** Lets the handles inside it be dragged to its gaps, by mouse or touch. */
export function BlockDrag({ of, autoScroll, onDrop, children }: Props): ReactNode {
  return (
    <DndContext
      id={useId()}
      sensors={useSensors(useSensor(PointerSensor, POINTER))}
      collisionDetection={nearestGap}
      autoScroll={autoScroll}
      accessibility={{
        announcements: SILENT,
        screenReaderInstructions: INSTRUCTIONS,
        container: document.body,
      }}
      onDragEnd={({ active, over }) => {
        const node = nodeAround(of.tree, pathOfKey(String(active.id)));
        // dnd-kit is still in the middle of an update of its own.
        if (node && over) queueMicrotask(() => onDrop(node, pathOfKey(String(over.id))));
      }}
    >
      {children}
      <Dragged of={of} />
    </DndContext>
  );
}
