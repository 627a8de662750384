import { arrayMove } from '@dnd-kit/sortable';
import { Copy, Trash2 } from 'lucide-react';
import type { Slot } from '@/shared/site/slot';
import type { JsonPath } from '@/shared/tenant/findings';
import type { MenuItem } from '../kit/menu';
import { valueIn } from '../state/site-values';
import { useStudio } from '../state/use-studio';
import { useValue } from '../state/use-value';
import { useView } from '../state/use-view';
import { asList } from './field-props';
import { copyOfItem, itemNoun, newItem } from './new-value';

export interface EditedList {
  items: readonly unknown[];
  noun: string;
  isFull: boolean;
  /** Adds this item, or else a new one, at the end, and returns it. */
  add: (item?: unknown) => unknown;
  move: (from: number, to: number) => void;
  /** Duplicate and Remove. `after` hears where the copy is, or nothing for a removal. */
  actionsOf: (index: number, after: (copy?: number) => void) => MenuItem[];
}

export function useList(file: string, path: JsonPath, slot: Slot, required = false): EditedList {
  const [value, setValue] = useValue(file, path);
  const [{ defaults, languages }, { language }] = [useStudio(), useView()];
  const hasDefault = valueIn(defaults, [file, ...path]) !== undefined;
  const [items, noun] = [asList(value), itemNoun(slot.schema)];
  const isFull = items.length >= (slot.schema.maxItems ?? Infinity);
  // Without its key, a list that has a default would show that again.
  const keepsEmpty = required || hasDefault || path.length === 0;
  const set = (next: readonly unknown[], verb: string): void =>
    setValue(next.length > 0 || keepsEmpty ? next : undefined, { label: `${verb} the ${noun}` });
  return {
    items,
    noun,
    isFull,
    add(item = newItem(slot, items, language === languages[0] ? undefined : language)) {
      set([...items, item], 'Add');
      return item;
    },
    move: (from, to) => set(arrayMove([...items], from, to), 'Move'),
    actionsOf: (index, after) => [
      {
        label: 'Duplicate',
        icon: Copy,
        disabled: isFull,
        onSelect() {
          set(
            [...items.slice(0, index + 1), copyOfItem(slot, items, index), ...items.slice(index + 1)],
            'Duplicate',
          );
          after(index + 1);
        },
      },
      {
        label: 'Remove',
        icon: Trash2,
        danger: true,
        disabled: required && items.length <= (slot.schema.minItems ?? 0),
        onSelect() {
          set(
            items.filter((_item, at) => at !== index),
            'Remove',
          );
          after();
        },
      },
    ],
  };
}
