import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { color } from '@/client/ui/tokens';
import { isInside } from '../form/field-props';
import { SortableList } from '../form/sortable-list';
import { worstOf } from '../form/use-field-problems';
import { ListRow } from '../kit/list-row';
import { useProblems } from '../state/use-problems';
import { useView } from '../state/use-view';
import { LAYOUT_FILE } from './add-to-menu';
import { moveRow, type RowPlace } from './edit-rows';
import type { MenuRow } from './menu-rows';
import { RowActions } from './row-actions';
import { itemFor, pathIn, useOpenPlace } from './selection';
import type { MenuEditor } from './use-menu';
import type { RowFacts } from './use-row-facts';

const Line = styled.div`
  &[data-absent='true'] button:not([aria-current]) > span > span {
    color: ${color.muted};
  }

  &[data-group='true'] button > span > span {
    font-weight: 600;
  }

  @media (hover: hover) {
    &:not(:hover, :focus-within) [data-quiet='true'] {
      opacity: 0;
    }
  }
`;

const Inside = styled.div`
  margin-block-end: 6px;
  margin-inline-start: 11px;
  padding-inline-start: 6px;
  border-inline-start: 1px solid ${color.line};
`;

interface Props {
  editor: MenuEditor;
  factsOf: (row: MenuRow) => RowFacts;
  isListed: (row: MenuRow) => boolean;
  label: string;
  /** The index of the group whose rows it lists. */
  group?: number;
}

export function MenuList({ group, label, ...shared }: Props): ReactNode {
  const { editor, factsOf, isListed } = shared;
  const { name, rows, setRows } = editor;
  const { setView } = useView();
  const open = useOpenPlace(name, rows);
  const problems = useProblems(LAYOUT_FILE, ['menus', name]);
  const own = group === undefined ? rows : (rows[group]?.rows ?? []);
  const listed = own.flatMap((row, index) => (isListed(row) ? { row, index } : []));
  const placeOf = (index = 0): RowPlace => (group === undefined ? [index] : [group, index]);
  const titleAt = (at: number): string => factsOf(listed[at]?.row ?? { item: {} }).title;

  return (
    <SortableList
      label={label}
      // Without their paths, which change with every move, so that the focus can follow a row.
      items={listed.map(({ row }) => row.item)}
      nameOf={(_item, at) => titleAt(at)}
      onMove={(from, to) => {
        setRows(moveRow(rows, placeOf(listed[from]?.index), listed[to]?.index ?? 0), {
          label: `Move ${titleAt(from)}`,
        });
        setView({ item: itemFor(name), field: undefined });
      }}
    >
      {(_item, at, handle) => {
        const { row, index } = listed[at] ?? {};
        if (!row) return null;
        const [place, { title, absence, note }] = [placeOf(index), factsOf(row)];
        return (
          <>
            <Line data-absent={Boolean(absence)} data-group={Boolean(row.rows)}>
              <ListRow
                title={<bdi>{title}</bdi>}
                detail={absence?.text ?? note}
                selected={open?.join() === place.join()}
                mark={row.path && worstOf(problems.filter(({ path }) => isInside(path, pathIn(name, row))))}
                before={handle}
                after={
                  <RowActions
                    {...{ editor, row, place, factsOf }}
                    neighbours={[listed[at - 1]?.index, listed[at + 1]?.index]}
                  />
                }
                onClick={() => setView({ item: itemFor(name, place) })}
              />
            </Line>
            {row.rows && (
              <Inside>
                <MenuList {...shared} group={index} label={title} />
              </Inside>
            )}
          </>
        );
      }}
    </SortableList>
  );
}
