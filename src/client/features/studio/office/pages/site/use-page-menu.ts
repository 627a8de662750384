import { Copy, Link2, ListPlus, Settings2, Trash2 } from 'lucide-react';
import type { MenuItem } from '@/client/features/studio/office/kit/menu';
import { addToMenu, LAYOUT_FILE } from '@/client/features/studio/office/menus/add-to-menu';
import { menuLabelOf } from '@/client/features/studio/office/menus/menu-label';
import { valueIn } from '@/client/features/studio/office/state/site-values';
import { useStudioSession } from '@/client/features/studio/office/state/studio-context';
import { useDraft } from '@/client/features/studio/office/state/use-draft';
import type { LocalisedText } from '@/shared/tenant/localised-text';
import { announce, useEditor } from '../editor-store';
import type { StudioPage } from '../open-page';
import { linksTo } from './page-edits';

/** Adds one of the brand's own pages to the main menu. Undefined for any other page, and once a menu has it. */
export function useAddToMenu(): (page: StudioPage) => (() => void) | undefined {
  const { info, draft } = useStudioSession();
  const menus = useDraft(({ files }) => valueIn(files, [LAYOUT_FILE, 'menus']));
  return ({ kind, address, file }) => {
    if (kind !== 'own' || linksTo(address, { [LAYOUT_FILE]: { menus } }, info.schemas).length > 0)
      return undefined;
    return () => {
      const { files, editFiles } = draft.getState();
      const label = menuLabelOf((valueIn(files, [file, 'title']) ?? address) as LocalisedText);
      editFiles(addToMenu(files, { label, link: address }), 'Add to menu');
      announce('Added to the menu. Its place can be changed under Menus.');
    };
  };
}

/** What can be done to a page. */
export function usePageMenu(): (page: StudioPage) => (MenuItem | false)[] {
  const { view } = useStudioSession();
  const adderOf = useAddToMenu();
  return (page) => {
    const ask = (kind: 'duplicate' | 'move' | 'delete') => (): void =>
      useEditor.setState({ dialog: { kind, page } });
    const [isOwn, add] = [page.kind === 'own', adderOf(page)];
    return [
      {
        label: 'Page settings',
        icon: Settings2,
        onSelect: () => view.getState().setView({ item: page.address }),
      },
      add !== undefined && { label: 'Add to menu', icon: ListPlus, onSelect: add },
      page.kind !== 'builtIn' && { label: 'Duplicate', icon: Copy, onSelect: ask('duplicate') },
      isOwn && { label: 'Change address', icon: Link2, onSelect: ask('move') },
      isOwn && { label: 'Delete', icon: Trash2, danger: true, divided: true, onSelect: ask('delete') },
    ];
  };
}
