import { ChevronDown, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Stack } from '@/client/ui/layout';
import { isPageFile, pathOfPageFile } from '@/shared/pages/page-files';
import { BUILT_INS } from '@/shared/site/built-ins';
import { SHEET_ENTRY } from '@/shared/tenant/menus';
import type { PageFile } from '@/shared/tenant/schemas/page';
import { ToolButton } from '../kit/buttons';
import { Menu } from '../kit/menu';
import { Popover } from '../kit/popover';
import { useDraft } from '../state/use-draft';
import { useView } from '../state/use-view';
import { named } from './edit-rows';
import { LinkField } from './link-field';
import { menuLabelOf } from './menu-label';
import type { MenuRow } from './menu-rows';
import { itemFor, placesOf } from './selection';
import type { MenuEditor } from './use-menu';
import type { RowFacts } from './use-row-facts';

interface Props {
  editor: MenuEditor;
  factsOf: (row: MenuRow) => RowFacts;
}

/** Adds a page, an address or a built-in entry to the end of a menu. */
export function AddEntry({ editor: { name, rows, setRows }, factsOf }: Props): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const { setView } = useView();
  const files = useDraft((draft) => draft.files);
  const present = placesOf(rows).map(([, { item }]) => item.entry);
  const others = [...new Set(BUILT_INS.entries.map(({ id }) => id))]
    .filter((entry) => !present.includes(entry) && entry !== SHEET_ENTRY)
    .map((entry) => ({ entry, ...factsOf({ item: { entry } }) }))
    .filter(({ absence }) => absence?.kind !== 'lacking' && absence?.kind !== 'law')
    .sort((a, b) => a.title.localeCompare(b.title));

  function add(item: MenuRow['item']): void {
    // "Menu" belongs at the end of the phone bar.
    const at = rows.length - (rows.at(-1)?.item.entry === SHEET_ENTRY ? 1 : 0);
    setRows([...rows.slice(0, at), named({ item }), ...rows.slice(at)], { label: 'Add to the menu' });
    setIsOpen(false);
    setView({ item: itemFor(name, [at]) });
  }
  function addLink(link?: string, title?: string): void {
    if (!link) return;
    // A built-in entry and a page of the brand's own already have their names in every language.
    const entry = others.find(
      ({ entry: id }) =>
        id !== 'helpTopics' && BUILT_INS.entries.some((each) => each.id === id && each.link === link),
    )?.entry;
    const file = Object.keys(files).find((each) => isPageFile(each) && pathOfPageFile(each) === link);
    const label =
      (file && (files[file] as PageFile).title) ||
      title ||
      link.replace(/^\w+:(\/\/(www\.)?)?|\/$/g, '').slice(0, 40);
    add(entry ? { entry } : { label: menuLabelOf(label), link });
  }

  return (
    <Popover
      label="Add to the menu"
      width={286}
      open={isOpen}
      onOpenChange={setIsOpen}
      trigger={
        <ToolButton>
          <Plus size={16} /> Add to the menu
        </ToolButton>
      }
    >
      <Stack $gap={14}>
        <LinkField label="A page or an address" value={undefined} onChange={addLink} />
        <Menu
          align="start"
          trigger={
            <ToolButton>
              Or choose a built-in entry <ChevronDown size={16} />
            </ToolButton>
          }
          items={others.map(({ entry, title, absence, note }) => ({
            label: title,
            detail: absence?.text ?? note,
            onSelect: () => add({ entry }),
          }))}
        />
      </Stack>
    </Popover>
  );
}
