import type { SiteFiles } from '@/shared/site/site-files';
import { OTHER_ENTRIES, type SiteMenuName } from '@/shared/tenant/menus';
import type { LayoutFile } from '@/shared/tenant/schemas/layout';
import type { MenuItemFile } from '@/shared/tenant/schemas/menus';
import type { ThemeFile } from '@/shared/tenant/schemas/theme';
import { BASE_THEMES, DEFAULT_THEME } from '@/shared/theme/resolve-theme';

export const LAYOUT_FILE = 'layout.json';

export const layoutOf = (files: SiteFiles): LayoutFile =>
  (files[LAYOUT_FILE] as LayoutFile | undefined) ?? {};

/** A side navigation takes the place of the top menu. */
export function mainMenuOf(files: SiteFiles): SiteMenuName {
  const { extends: base = DEFAULT_THEME, navigation } = (files['theme.json'] as ThemeFile | undefined) ?? {};
  return (navigation ?? BASE_THEMES[base]?.navigation) === 'side' ? 'side' : 'top';
}

/** The files to pass to `editFiles` so that a menu, by default the site's main one, ends with this item. */
export function addToMenu(files: SiteFiles, item: MenuItemFile, menu = mainMenuOf(files)): SiteFiles {
  const layout = layoutOf(files);
  const listed = layout.menus?.[menu] ?? [{ entry: OTHER_ENTRIES }];
  return { [LAYOUT_FILE]: { ...layout, menus: { ...layout.menus, [menu]: [...listed, item] } } };
}
