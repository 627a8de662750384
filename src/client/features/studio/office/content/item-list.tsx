import { arrayMove } from '@dnd-kit/sortable';
import { deepEqual } from 'fast-equals';
import { type LucideIcon, Plus } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Stack } from '@/client/ui/layout';
import { helpOf } from '@/shared/site/help-text';
import { asList, isInside } from '../form/field-props';
import { ProblemNotes } from '../form/problem-notes';
import { SortableList } from '../form/sortable-list';
import { useFieldProblems, worstOf } from '../form/use-field-problems';
import { useLiveValue } from '../form/use-live-value';
import { ToolButton } from '../kit/buttons';
import { EmptyState } from '../kit/empty-state';
import { RowList } from '../kit/list-row';
import { Menu } from '../kit/menu';
import { Hint, PanelGroup } from '../kit/panel';
import { valueIn } from '../state/site-values';
import { useDraft } from '../state/use-draft';
import { useProblems } from '../state/use-problems';
import { useStudio } from '../state/use-studio';
import { useView } from '../state/use-view';
import type { ContentList } from './content-lists';
import { ItemRow } from './item-row';
import { useContentList } from './use-content-list';

const IN_A_FAMILY = 'A brand shows its own, or the built-in ones, while the family has none.';
const COPIED = 'Built in. Your first change makes them all the brand’s own.';

interface Props {
  content: ContentList;
  icon: LucideIcon;
  /** The panel has no other list, so its heading names this one. */
  isAlone: boolean;
}

export function ItemList({ content, icon, isAlone }: Props): ReactNode {
  const { file, path, slot, title } = content;
  const list = useContentList(content);
  const { items, noun, itemSlot, nameOf, titleOf, open } = list;
  const [{ item: opened, setView }, { site }, problems] = [useView(), useStudio(), useProblems(file, path)];
  const own = useFieldProblems(file, path, (step) => step in items);
  const liveItems = asList(useLiveValue(file, path).live);
  const isOwn = useDraft(({ files }) => valueIn(files, [file, ...path]) !== undefined);
  const addButton = useRef<HTMLButtonElement>(null);
  const openedAt = items.findIndex((_item, index) => nameOf(index) === opened);

  function add(): void {
    open(nameOf(items.length), list.add());
    setView({ field: [...path, items.length, 'title'] });
  }
  function move(from: number, to: number): void {
    list.move(from, to);
    if (openedAt >= 0) setView({ item: nameOf(arrayMove([...items.keys()], from, to).indexOf(openedAt)) });
  }
  const after = (index: number) => (copy?: number) => {
    if (copy !== undefined) return open(nameOf(copy), items[index]);
    if (openedAt >= index) setView({ item: openedAt > index ? nameOf(openedAt - 1) : undefined });
    setTimeout(() => addButton.current?.focus({ preventScroll: true }));
  };

  const hint = helpOf(slot.schema, title);
  const isEmpty = items.length + list.builtIn.length === 0;
  const body = (
    <>
      <ProblemNotes {...own} />
      {!isOwn && (site.isFamily || items.length > 0) && <Hint>{site.isFamily ? IN_A_FAMILY : COPIED}</Hint>}
      {isEmpty && isAlone && (
        <EmptyState icon={icon} title={`No ${title.toLowerCase()} yet`} message={hint} />
      )}
      {items.length > 0 && (
        <RowList>
          <SortableList label={title} items={items} nameOf={titleOf} onMove={move}>
            {(item, index, handle) => (
              <ItemRow
                {...{ item, icon }}
                slot={itemSlot}
                title={titleOf(item, index)}
                selected={index === openedAt}
                mark={
                  worstOf(problems.filter((problem) => isInside(problem.path, [...path, index]))) ??
                  (liveItems.some((live) => deepEqual(live, item)) ? undefined : 'changed')
                }
                before={handle}
                after={
                  <Menu
                    label={`More for ${titleOf(item, index)}`}
                    items={list.actionsOf(index, after(index))}
                  />
                }
                onClick={() => open(nameOf(index), item)}
              />
            )}
          </SortableList>
        </RowList>
      )}
      <ToolButton ref={addButton} disabled={list.isFull} onClick={add}>
        {!list.isFull && <Plus size={16} />}
        {list.isFull ? `${items.length} is the most` : `Add ${noun}`}
      </ToolButton>
    </>
  );
  return (
    <>
      {isAlone ? (
        <Stack $gap={8}>
          {!isEmpty && hint && <Hint>{hint}</Hint>}
          {body}
        </Stack>
      ) : (
        <PanelGroup title={title} hint={hint}>
          {body}
        </PanelGroup>
      )}
      {list.builtIn.length > 0 && (
        <PanelGroup title="Built in" hint="These show too, until you write your own version.">
          <RowList>
            {list.builtIn.map(({ name, item }, index) => (
              <ItemRow
                key={name}
                {...{ item, icon }}
                slot={itemSlot}
                title={titleOf(item, index)}
                selected={name === opened}
                onClick={() => open(name, item)}
              />
            ))}
          </RowList>
        </PanelGroup>
      )}
    </>
  );
}
