import { arrayMove } from '@dnd-kit/sortable';
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Trash2 } from 'lucide-react';
import type { MenuItem } from '../kit/menu';

type Rearrange = <T>(cells: readonly T[]) => readonly T[];

/** Moving and removing are the same for a row and for a column. */
export function lineActions(
  noun: 'row' | 'column',
  index: number,
  count: number,
  apply: (change: Rearrange) => void,
): MenuItem[] {
  const move = (label: string, icon: MenuItem['icon'], to: number): MenuItem => ({
    label,
    icon,
    disabled: to < 0 || to >= count,
    onSelect: () => apply((cells) => arrayMove([...cells], index, to)),
  });
  return [
    noun === 'row' ? move('Move up', ArrowUp, index - 1) : move('Move left', ArrowLeft, index - 1),
    noun === 'row' ? move('Move down', ArrowDown, index + 1) : move('Move right', ArrowRight, index + 1),
    {
      label: `Remove the ${noun}`,
      icon: Trash2,
      danger: true,
      disabled: count <= 1,
      onSelect: () => apply((cells) => cells.filter((_cell, at) => at !== index)),
    },
  ];
}
