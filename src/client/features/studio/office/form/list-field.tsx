import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { itemLabel, optionLabel } from '@/shared/site/labels';
import { slotOf } from '@/shared/site/slot';
import { ToolButton } from '../kit/buttons';
import { Menu } from '../kit/menu';
import { PanelGroup } from '../kit/panel';
import { useProblems } from '../state/use-problems';
import { useView } from '../state/use-view';
import { fieldMarker } from './field-focus';
import { isInside, type NestingProps } from './field-props';
import { fieldTypeOf } from './field-types';
import { FormFold } from './form-fold';
import { ObjectFields } from './object-fields';
import { ProblemNotes } from './problem-notes';
import { SortableList } from './sortable-list';
import { itemTitle, summaryOf } from './summary';
import { useFieldProblems, worstOf } from './use-field-problems';
import { useList } from './use-list';
import { useReading } from './use-reading';

const Line = styled.div`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: start;

  /* The list's own heading names them all. */
  label {
    position: absolute;
    clip-path: inset(50%);
  }

  > button {
    margin-block-start: 5px;
  }
`;

export function ListField({ file, path, slot, label, hint, required, Inner }: NestingProps): ReactNode {
  const list = useList(file, path, slot, required);
  const [reading, { setView }, problems] = [useReading(), useView(), useProblems(file, path)];
  const own = useFieldProblems(file, path, (step) => step in list.items);
  const itemSlot = slotOf(slot.root, slot.schema.items);
  const type = fieldTypeOf(itemSlot);
  const titleOf = (item: unknown, index: number): string =>
    itemTitle(itemSlot, item, list.noun, index, reading.language);
  // After a removal the focus goes to the list, or it would be lost with the item's menu.
  const goTo = (index?: number): void => setView({ field: index === undefined ? path : [...path, index] });

  function drawItem(item: unknown, index: number, handle: ReactNode): ReactNode {
    const [title, at] = [titleOf(item, index), [...path, index]];
    const menu = <Menu label={`More for ${title}`} items={list.actionsOf(index, goTo)} />;
    const field = {
      file,
      path: at,
      slot: itemSlot,
      label: `${optionLabel(list.noun)} ${index + 1}`,
      required: true,
    };
    if (type !== 'group' && type !== 'list')
      return (
        <Line>
          {handle}
          <Inner {...field} />
          {menu}
        </Line>
      );
    return (
      <div {...fieldMarker(file, at)}>
        <FormFold
          title={title}
          summary={summaryOf(itemSlot, item, reading, itemLabel(item, reading.language))}
          mark={worstOf(problems.filter((problem) => isInside(problem.path, at)))}
          paths={[at]}
          before={handle}
          after={menu}
        >
          {type === 'group' && !itemSlot.schema.discriminator ? (
            <ObjectFields {...field} Inner={Inner} />
          ) : (
            <Inner {...field} />
          )}
        </FormFold>
      </div>
    );
  }

  return (
    <div {...fieldMarker(file, path)}>
      <PanelGroup title={label} hint={hint}>
        <ProblemNotes {...own} />
        {list.items.length > 0 && (
          <SortableList label={label} items={list.items} nameOf={titleOf} onMove={list.move} gap={6}>
            {drawItem}
          </SortableList>
        )}
        <ToolButton
          disabled={list.isFull}
          onClick={() => {
            list.add();
            goTo(list.items.length);
          }}
        >
          {!list.isFull && <Plus size={16} />}
          {list.isFull ? `${list.items.length} is the most` : `Add ${list.noun}`}
        </ToolButton>
      </PanelGroup>
    </div>
  );
}
