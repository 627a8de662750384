import {
  type Announcements,
  closestCenter,
  DndContext,
  KeyboardSensor,
  type Modifier,
  PointerSensor,
  type UniqueIdentifier,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import {
  SortableContext,
  sortableKeyboardCoordinates,
  useSortable,
  verticalListSortingStrategy,
} from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import { GripVertical } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { styled } from 'styled-components';
import { color, shadow } from '@/client/ui/tokens';
import { useItemKeys } from './item-keys';

const List = styled.ul<{ $gap: number }>`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: ${({ $gap }) => $gap}px;
  margin: 0;
  padding: 0;
  list-style: none;

  > [data-dragged='true'] {
    position: relative;
    z-index: 2;
    border-radius: 8px;
    background: ${color.surface};
    box-shadow: ${shadow.floating};
  }
`;

const Handle = styled.button`
  display: grid;
  flex: none;
  place-items: center;
  inline-size: 24px;
  block-size: 32px;
  border-radius: 6px;
  color: ${color.muted};
  cursor: grab;
  touch-action: none;

  &:hover {
    color: ${color.text};
  }

  &[aria-pressed='true'] {
    cursor: grabbing;
  }
`;

interface ItemProps {
  id: string;
  name: string;
  children: (handle: ReactNode) => ReactNode;
}

function Item({ id, name, children }: ItemProps): ReactNode {
  const { attributes, listeners, setNodeRef, setActivatorNodeRef, transform, transition, isDragging } =
    useSortable({ id });
  return (
    <li
      ref={setNodeRef}
      data-dragged={isDragging}
      style={{ transform: CSS.Translate.toString(transform), transition }}
    >
      {children(
        <Handle
          ref={setActivatorNodeRef}
          type="button"
          aria-label={`Move ${name}`}
          {...attributes}
          {...listeners}
        >
          <GripVertical size={16} />
        </Handle>,
      )}
    </li>
  );
}

const UP_AND_DOWN: Modifier[] = [({ transform }) => ({ ...transform, x: 0 })];
const POINTER = { activationConstraint: { distance: 4 } };
const KEYBOARD = { coordinateGetter: sortableKeyboardCoordinates, scrollBehavior: 'auto' } as const;
const INSTRUCTIONS = {
  draggable: 'Press Space to pick it up, the arrow keys to move it, and Space to drop it. Escape cancels.',
};

interface Props<T> {
  label: string;
  items: readonly T[];
  /** What an item is called, for its handle and for screen readers. */
  nameOf: (item: T, index: number) => string;
  onMove: (from: number, to: number) => void;
  gap?: number;
  /** Draws an item, and places the handle by which it is dragged. */
  children: (item: T, index: number, handle: ReactNode) => ReactNode;
}

/** A list that is reordered by mouse, touch or keyboard. Its items need no ids. */
export function SortableList<T>({ label, items, nameOf, onMove, gap = 2, children }: Props<T>): ReactNode {
  const keys = useItemKeys(items);
  const sensors = useSensors(useSensor(PointerSensor, POINTER), useSensor(KeyboardSensor, KEYBOARD));
  const indexOf = ({ id }: { id: UniqueIdentifier }): number => keys.indexOf(String(id));
  const named = (index: number): string => (index in items ? nameOf(items[index] as T, index) : 'The item');
  const place = (index: number): string => `position ${index + 1} of ${items.length}`;
  const announcements: Announcements = {
    onDragStart: ({ active }) => `Picked up ${named(indexOf(active))}.`,
    onDragOver: ({ active, over }) => `${named(indexOf(active))} is at ${place(indexOf(over ?? active))}.`,
    onDragEnd: ({ active, over }) => `Dropped at ${place(indexOf(over ?? active))}.`,
    onDragCancel: ({ active }) => `${named(indexOf(active))} was not moved.`,
  };
  return (
    <DndContext
      id={useId()}
      sensors={sensors}
      modifiers={UP_AND_DOWN}
      collisionDetection={closestCenter}
      accessibility={{ announcements, screenReaderInstructions: INSTRUCTIONS }}
      onDragEnd={({ active, over }) => {
        const [from, to] = [indexOf(active), over ? indexOf(over) : -1];
        if (from >= 0 && to >= 0 && from !== to) onMove(from, to);
      }}
    >
      <SortableContext items={keys} strategy={verticalListSortingStrategy}>
        <List aria-label={label} $gap={gap}>
          {keys.map((key, index) => (
            <Item key={key} id={key} name={named(index)}>
              {(handle) => children(items[index] as T, index, handle)}
            </Item>
          ))}
        </List>
      </SortableContext>
    </DndContext>
  );
}
