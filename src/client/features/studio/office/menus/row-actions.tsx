import {
  ArrowDown,
  ArrowUp,
  CornerDownRight,
  CornerLeftUp,
  Eye,
  EyeOff,
  FolderPlus,
  Trash2,
  Ungroup,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { SHEET_ENTRY, withNested } from '@/shared/tenant/menus';
import { IconAction } from '../kit/buttons';
import { Menu } from '../kit/menu';
import { useView } from '../state/use-view';
import { changeRow, groupRow, moveRow, moveToGroup, replaceRow, type RowPlace } from './edit-rows';
import type { MenuRow } from './menu-rows';
import { itemFor } from './selection';
import type { MenuEditor } from './use-menu';
import type { RowFacts } from './use-row-facts';

interface Props {
  editor: MenuEditor;
  row: MenuRow;
  place: RowPlace;
  /** The indexes of the rows that are listed just before and after it. */
  neighbours: [before: number | undefined, after: number | undefined];
  factsOf: (row: MenuRow) => RowFacts;
}

/** Hides a row, and moves, groups or removes it. */
export function RowActions({ editor, row, place, neighbours: [before, after], factsOf }: Props): ReactNode {
  const { name, rows, usual, takesUsual, setRows } = editor;
  const { setView } = useView();
  const { title } = factsOf(row);
  const { entry, hidden } = row.item;
  const [index, inner] = place;
  const isFixed = entry === SHEET_ENTRY;
  const canNest = !isFixed && !row.rows;
  const comesBack =
    takesUsual && entry !== undefined && withNested(usual).some((item) => item.entry === entry);

  const act = (label: string, next: () => MenuRow[], open?: RowPlace) => (): void => {
    setRows(next(), { label });
    setView({ item: itemFor(name, open), field: undefined });
  };
  const move = (to = 0): (() => void) => act(`Move ${title}`, () => moveRow(rows, place, to));
  const toggle = `${hidden ? 'Show' : 'Hide'} ${title}`;

  return (
    <>
      {!isFixed && (
        <IconAction
          icon={hidden ? EyeOff : Eye}
          label={toggle}
          tooltip={hidden ? 'Show' : 'Hide'}
          data-quiet={!hidden}
          onClick={() =>
            setRows(changeRow(rows, place, { hidden: hidden ? undefined : true }), { label: toggle })
          }
        />
      )}
      <Menu
        label={`More for ${title}`}
        items={[
          { label: 'Move up', icon: ArrowUp, disabled: before === undefined, onSelect: move(before) },
          { label: 'Move down', icon: ArrowDown, disabled: after === undefined, onSelect: move(after) },
          ...rows.map(
            (group, at) =>
              canNest &&
              group.rows &&
              at !== index && {
                label: `Move into “${factsOf(group).title}”`,
                icon: CornerDownRight,
                onSelect: act(`Move ${title}`, () => moveToGroup(rows, place, at)),
              },
          ),
          inner !== undefined && {
            label: 'Move out of the group',
            icon: CornerLeftUp,
            onSelect: act(`Move ${title}`, () => moveToGroup(rows, place)),
          },
          canNest &&
            inner === undefined && {
              label: 'Put in a new group',
              icon: FolderPlus,
              onSelect: act('Add a group', () => groupRow(rows, index, 'New group'), place),
            },
          row.rows && {
            label: 'Ungroup',
            detail: 'Its entries stay in the menu',
            icon: Ungroup,
            onSelect: act(`Ungroup ${title}`, () => replaceRow(rows, place, ...(row.rows ?? []))),
          },
          canNest &&
            !comesBack && {
              label: 'Remove',
              icon: Trash2,
              danger: true,
              divided: true,
              onSelect: act(`Remove ${title}`, () => replaceRow(rows, place)),
            },
        ]}
      />
    </>
  );
}
