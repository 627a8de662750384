import { RotateCcw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { color } from '@/client/ui/tokens';
import { PHONE_BAR_ROOM, SITE_MENUS, type SiteMenuName } from '@/shared/tenant/menus';
import { ProblemNotes } from '../form/problem-notes';
import { useFieldProblems } from '../form/use-field-problems';
import { ToolButton } from '../kit/buttons';
import { RowList } from '../kit/list-row';
import { LockNote } from '../kit/lock-note';
import { Menu } from '../kit/menu';
import { Hint, PanelBody, PanelHeading } from '../kit/panel';
import { Segmented } from '../kit/segmented';
import { useView } from '../state/use-view';
import { AddEntry } from './add-entry';
import { LAYOUT_FILE } from './add-to-menu';
import { MenuList } from './menu-list';
import type { MenuRow } from './menu-rows';
import { itemFor, placesOf, useMenuName } from './selection';
import { type MenuEditor, useMenuEditor } from './use-menu';
import { useMenuOnCanvas } from './use-menu-on-canvas';
import { useRowFacts } from './use-row-facts';

const TABS: Record<SiteMenuName, string> = { top: 'Top', phone: 'Phone', side: 'Side', footer: 'Footer' };

function introOf({ name, hasSideNavigation }: MenuEditor): string {
  return {
    top: hasSideNavigation
      ? 'Links in the header. The main ones are in the side menu.'
      : 'The links in the header of every page. Drag them into order.',
    phone: `The bar at the foot of a phone’s screen. It has room for ${PHONE_BAR_ROOM} entries and “Menu”.`,
    side: hasSideNavigation
      ? 'The navigation down the side of a wide screen.'
      : 'The shortcuts at the edge of a wide screen.',
    footer: 'The links at the foot of every page. Each group is a column.',
  }[name];
}

export function MenusPanel(): ReactNode {
  const { setView } = useView();
  const name = useMenuName();
  const editor = useMenuEditor(name);
  const factsOf = useRowFacts(editor);
  const [showsAll, setShowsAll] = useState(false);
  const problems = useFieldProblems(LAYOUT_FILE, ['menus', name], () => true);
  useMenuOnCanvas(name);
  const isLacking = (row: MenuRow): boolean =>
    row.item.link === undefined && factsOf(row).absence?.kind === 'lacking' && !(row.path && row.rows);
  const lacking = placesOf(editor.rows).filter(([, row]) => !row.rows && isLacking(row)).length;

  return (
    <>
      <PanelHeading title="Menus">
        <Menu
          label="More for this menu"
          items={[
            {
              label: 'Go back to the standard menu',
              icon: RotateCcw,
              disabled: !editor.isWritten,
              onSelect: editor.reset,
            },
          ]}
        />
      </PanelHeading>
      <PanelBody $gap={12}>
        <Segmented
          label="Menu"
          value={name}
          options={SITE_MENUS.map((value) => ({ value, label: TABS[value] }))}
          onChange={(chosen) =>
            setView({ item: itemFor(chosen), device: chosen === 'phone' ? 'phone' : 'desktop' })
          }
        />
        <Hint>{introOf(editor)}</Hint>
        <RowList>
          <MenuList
            key={name}
            {...{ editor, factsOf }}
            label={`${TABS[name]} menu`}
            isListed={(row) => showsAll || !isLacking(row)}
          />
        </RowList>
        <ProblemNotes {...problems} />
        <AddEntry editor={editor} factsOf={factsOf} />
        {lacking > 0 && (
          <ToolButton
            $tone="plain"
            style={{ color: color.muted, fontWeight: 500 }}
            onClick={() => setShowsAll(!showsAll)}
          >
            {showsAll ? 'Hide' : 'Show'} {lacking} that this brand does not have
          </ToolButton>
        )}
        {name === 'footer' && (
          <LockNote>
            <b>Safer play and the legal links always stay</b>
            Players must be able to reach Safer play, the terms, the privacy notice and their cookie choices
            from every page, so these stand in the small print under the columns.
          </LockNote>
        )}
      </PanelBody>
    </>
  );
}
