import { ArrowDown, ArrowUp, Copy, Plus, Trash2 } from 'lucide-react';
import type { MenuItem } from '../kit/menu';
import { moveFocus, useEditor } from './editor-store';
import { type BlockNode, splitPlace } from './tree/block-lists';
import type { BlockActions } from './use-block-actions';

type Command = MenuItem & Required<Pick<MenuItem, 'icon'>>;

/** What can be done to a block. `targetOf` names where the focus goes, given the block's new key and the command. */
export function blockCommands(
  node: BlockNode,
  actions: BlockActions,
  targetOf: (key: string, label: string) => string[],
): Record<'up' | 'down' | 'duplicate' | 'addBelow' | 'remove', Command> {
  const [list, index] = splitPlace(node.path);
  const followed = (label: string, act: () => string | undefined): Pick<Command, 'label' | 'onSelect'> => ({
    label,
    onSelect() {
      const key = act();
      if (key) moveFocus(...targetOf(key, label));
    },
  });
  return {
    up: {
      ...followed('Move up', () => actions.step(node, -1)),
      icon: ArrowUp,
      disabled: !actions.canStep(node, -1),
    },
    down: {
      ...followed('Move down', () => actions.step(node, 1)),
      icon: ArrowDown,
      disabled: !actions.canStep(node, 1),
    },
    duplicate: {
      ...followed('Duplicate', () => actions.duplicate(node)),
      icon: Copy,
      disabled: !actions.hasRoom(node),
    },
    addBelow: {
      label: 'Add a block below',
      icon: Plus,
      onSelect: () => useEditor.setState({ adding: [...list, index + 1] }),
    },
    remove: {
      label: 'Remove',
      icon: Trash2,
      danger: true,
      divided: true,
      onSelect: () => actions.remove(node),
    },
  };
}
