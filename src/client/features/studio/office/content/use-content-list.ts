import { deepEqual } from 'fast-equals';
import { slotOf, type Slot } from '@/shared/site/slot';
import { itemTitle } from '../form/summary';
import { type EditedList, useList } from '../form/use-list';
import { valueIn } from '../state/site-values';
import { useStudio } from '../state/use-studio';
import { useView } from '../state/use-view';
import { builtInItemOf, type ContentList, itemOf, placeOf } from './content-lists';

interface OpenList extends EditedList {
  itemSlot: Slot;
  titleOf: (item: unknown, index: number) => string;
  /** The built-in items that show beside the brand's own, each with the view's name for it. */
  builtIn: { name: string; item: unknown }[];
  nameOf: (index: number) => string;
  /** Opens an item in the inspector, and takes the canvas to it. */
  open: (name: string, item: unknown) => void;
}

export function useContentList({ file, path, slot }: ContentList): OpenList {
  const list = useList(file, path, slot);
  const { language, persona, setView } = useView();
  const { key = '', items = [] } = useStudio().builtInItems[file] ?? {};
  const itemSlot = slotOf(slot.root, slot.schema.items);
  return {
    ...list,
    itemSlot,
    titleOf: (item, index) => itemTitle(itemSlot, item, list.noun, index, language),
    builtIn: items
      .map((item, index) => ({ name: builtInItemOf(file, index), item }))
      .filter(({ item }) => !list.items.some((own) => deepEqual(valueIn(own, [key]), valueIn(item, [key])))),
    nameOf: (index) => itemOf(file, [...path, index]),
    open: (name, item) => setView({ item: name, ...placeOf(slot, item, persona) }),
  };
}
