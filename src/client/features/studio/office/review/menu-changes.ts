import { deepEqual } from 'fast-equals';
import { type DescribedChange, describeChanges } from '@/shared/site/describe-changes';
import type { Vocabulary } from '@/shared/site/describe-place';
import { type SiteFiles, withFiles } from '@/shared/site/site-files';
import { OTHER_ENTRIES, SITE_MENUS, type SiteMenuName } from '@/shared/tenant/menus';
import type { MenuItemFile } from '@/shared/tenant/schemas/menus';
import { LAYOUT_FILE, layoutOf } from '../menus/add-to-menu';
import { itemOf, listOf, type MenuRow, rowsOf, takesUsualEntries } from '../menus/menu-rows';
import { withEdit } from '../state/site-values';

type Menu = MenuItemFile[] | undefined;

const menuOf = (site: SiteFiles, name: SiteMenuName): Menu => layoutOf(site).menus?.[name];
const unplaced = ({ item, rows }: MenuRow): MenuRow => ({ item, rows: rows?.map(unplaced) });

/**
 * Like `describeChanges`, but menus are compared as they stand on the site. To hide or move one built-in entry a list
 * has to name those before it, and they are not changes. `usual` is each menu as it is where nothing is written.
 */
export function describeWithMenus(
  vocabulary: Vocabulary,
  usual: Record<SiteMenuName, MenuItemFile[]>,
  live: SiteFiles,
  edited: SiteFiles,
): DescribedChange[] {
  const names = SITE_MENUS.filter((name) => {
    const [was, now] = [menuOf(live, name), menuOf(edited, name)];
    return !deepEqual(was, now) && takesUsualEntries(was) && takesUsualEntries(now);
  });
  const rowsIn = (site: SiteFiles, name: SiteMenuName): MenuRow[] => rowsOf(menuOf(site, name), usual[name]);
  const withMenus = (site: SiteFiles, menu: (name: SiteMenuName) => Menu): SiteFiles =>
    names.reduce(
      (files, name) => withEdit({ files, live, defaults: {} }, LAYOUT_FILE, ['menus', name], menu(name)),
      site,
    );
  const opened = (site: SiteFiles): SiteFiles =>
    withMenus(site, (name) => [...rowsIn(site, name).map(itemOf), { entry: OTHER_ENTRIES }]);
  const written = (site: SiteFiles, name: SiteMenuName): Menu => {
    const rows = rowsIn(site, name);
    const same = [live, edited].find((each) => deepEqual(rowsIn(each, name).map(itemOf), rows.map(itemOf)));
    return same ? menuOf(same, name) : listOf(rows.map(unplaced), usual[name], true);
  };

  return describeChanges(vocabulary, opened(live), opened(edited)).map((change) => {
    if (change.file !== LAYOUT_FILE) return change;
    const [key, menu, index, inner, innerIndex] = change.path;
    const name = names.find((each) => key === 'menus' && each === menu);
    const outer = name && rowsIn(edited, name)[Number(index)];
    const row = (inner === 'items' && outer?.rows?.[Number(innerIndex)]) || outer;
    return {
      ...change,
      path: name ? ['menus', name, ...(row?.path ?? [])] : change.path,
      undone: () => {
        const site = withFiles(edited, { [LAYOUT_FILE]: change.undone() });
        return withMenus(site, (each) => written(site, each))[LAYOUT_FILE] ?? null;
      },
    };
  });
}
