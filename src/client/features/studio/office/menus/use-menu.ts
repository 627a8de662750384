import { deepEqual } from 'fast-equals';
import { useMemo } from 'react';
import { useSite } from '@/client/runtime/use-api';
import type { SiteFiles } from '@/shared/site/site-files';
import type { SiteMenuName } from '@/shared/tenant/menus';
import type { MenuItemFile } from '@/shared/tenant/schemas/menus';
import type { EditOptions } from '../state/draft-types';
import { useDraft } from '../state/use-draft';
import { useFacts } from '../state/use-facts';
import { useValue } from '../state/use-value';
import { LAYOUT_FILE, layoutOf, mainMenuOf } from './add-to-menu';
import { itemOf, listOf, type MenuRow, rowsOf, takesUsualEntries } from './menu-rows';
import { type MenuSite, usualMenu } from './usual-menu';

export interface MenuEditor {
  name: SiteMenuName;
  rows: MenuRow[];
  usual: MenuItemFile[];
  /** Whether a built-in entry would come back if its row were removed. */
  takesUsual: boolean;
  isWritten: boolean;
  hasSideNavigation: boolean;
  setRows: (rows: MenuRow[], options: EditOptions) => void;
  reset: () => void;
}

const writtenMenu = (files: SiteFiles, name: SiteMenuName): MenuItemFile[] | undefined =>
  layoutOf(files).menus?.[name];

export function useMenuEditor(name: SiteMenuName): MenuEditor {
  const [site, facts] = [useSite(), useFacts()];
  const [footer] = useValue<MenuSite['layout']['footer']>(LAYOUT_FILE, ['footer']);
  const [written, live, hasSideNavigation, edit] = useDraft(
    (draft) =>
      [
        writtenMenu(draft.files, name),
        writtenMenu(draft.live, name),
        mainMenuOf(draft.files) === 'side',
        draft.edit,
      ] as const,
  );
  return useMemo(() => {
    const look = { ...site.look, navigation: hasSideNavigation ? ('side' as const) : ('top' as const) };
    const usual = usualMenu(
      name,
      { ...site, look, layout: { ...site.layout, footer: footer ?? site.layout.footer } },
      facts,
    );
    const takesUsual = takesUsualEntries(written);
    const write = (list: MenuItemFile[] | undefined, options: EditOptions): void =>
      edit(LAYOUT_FILE, ['menus', name], list, options);
    return {
      name,
      rows: rowsOf(written, usual),
      usual,
      takesUsual,
      isWritten: written !== undefined,
      hasSideNavigation,
      setRows(rows, options) {
        // Putting everything back leaves nothing to publish.
        const isAsLive = deepEqual(rows.map(itemOf), rowsOf(live, usual).map(itemOf));
        write(isAsLive ? live : listOf(rows, usual, takesUsual), options);
      },
      reset: () => write(undefined, { label: 'Go back to the standard menu' }),
    };
  }, [name, site, facts, footer, written, live, hasSideNavigation, edit]);
}
