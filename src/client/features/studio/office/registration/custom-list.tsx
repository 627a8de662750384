import { arrayMove } from '@dnd-kit/sortable';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { itemLabel } from '@/shared/site/labels';
import { freshId } from '../form/new-value';
import { SortableList } from '../form/sortable-list';
import { worstOf } from '../form/use-field-problems';
import { ToolButton } from '../kit/buttons';
import { ListRow, RowList } from '../kit/list-row';
import { Menu } from '../kit/menu';
import { PanelGroup } from '../kit/panel';
import { useProblems } from '../state/use-problems';
import { useValue } from '../state/use-value';
import { useView } from '../state/use-view';
import { ANSWER_KINDS, customItem, type WrittenField } from './custom-fields';
import { REGISTER_FILE } from './use-register-form';

const NONE: WrittenField[] = [];

function detailOf({ enabled = true, required, type = 'text' }: WrittenField): string {
  return `${enabled ? (required ? 'Required' : 'Optional') : 'Hidden'} · ${ANSWER_KINDS[type].name}`;
}

export function CustomList(): ReactNode {
  const [fields = NONE, setFields] = useValue<WrittenField[]>(REGISTER_FILE, ['custom']);
  const { item, language, setView } = useView();
  const problems = useProblems(REGISTER_FILE, ['custom']);
  const nameOf = (field: WrittenField): string => itemLabel(field, language) ?? 'Unnamed question';
  const add = (start: Omit<WrittenField, 'id'>): void => {
    setFields([...fields, { id: freshId('question', fields), ...start }], { label: 'Add a question' });
    setView({ item: customItem(fields.length), field: ['custom', fields.length, 'label'] });
  };
  return (
    <PanelGroup
      title="Your own questions"
      hint="They follow the fields above. The answers show on each member’s page."
    >
      {fields.length > 0 && (
        <RowList>
          <SortableList
            label="Your own questions"
            items={fields}
            nameOf={nameOf}
            onMove={(from, to) => {
              setFields(arrayMove(fields, from, to), { label: 'Move the question' });
              setView({ item: undefined });
            }}
          >
            {(field, index, handle) => (
              <ListRow
                before={handle}
                title={<bdi>{nameOf(field)}</bdi>}
                detail={detailOf(field)}
                selected={item === customItem(index)}
                mark={worstOf(problems.filter(({ path }) => path[1] === index))}
                onClick={() => setView({ item: customItem(index) })}
              />
            )}
          </SortableList>
        </RowList>
      )}
      <Menu
        align="start"
        trigger={
          <ToolButton>
            <Plus size={16} /> Add a question
          </ToolButton>
        }
        items={Object.values(ANSWER_KINDS).map(({ name, example, icon, start }) => ({
          label: name,
          detail: example,
          icon,
          onSelect: () => add(start),
        }))}
      />
    </PanelGroup>
  );
}
