import type { JsonPath } from './findings';
import { SITE_MENUS, type SiteMenuName } from './menus';
import type { TenantFiles } from './schemas/files';
import type { MenuItemFile } from './schemas/menus';

export interface WrittenItem {
  item: MenuItemFile;
  menu: SiteMenuName;
  group?: MenuItemFile;
  /** In layout.json. */
  path: JsonPath;
}

/** Every item of every menu in layout.json, each group followed by its own. */
export function menuItemsIn(files: TenantFiles): WrittenItem[] {
  return SITE_MENUS.flatMap((menu) =>
    (files['layout.json']?.menus?.[menu] ?? []).flatMap((item, index) => [
      { item, menu, path: ['menus', menu, index] },
      ...(item.items ?? []).map((inner, at) => ({
        item: inner,
        menu,
        group: item,
        path: ['menus', menu, index, 'items', at],
      })),
    ]),
  );
}
