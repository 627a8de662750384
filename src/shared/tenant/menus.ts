import type { IconName } from '../icon-names';
import type { Gate } from './gate';

/** The menus that `layout.json` can arrange. */
export const SITE_MENUS = ['top', 'phone', 'side', 'footer'] as const;

export type SiteMenuName = (typeof SITE_MENUS)[number];

/** In place of an entry's id: the menu's built-in entries that the list does not name. */
export const OTHER_ENTRIES = '...';

/** The entry that opens the phone's menu sheet. The phone bar always has it. */
export const SHEET_ENTRY = 'menu';

/** How many entries the phone bar has room for, beside that one. */
export const PHONE_BAR_ROOM = 4;

/** An item of a menu in `layout.json`, in one language. It has one of `entry`, `link` and `items`. */
export interface ListedItem {
  entry?: string;
  link?: string;
  items?: ListedItem[];
  label?: string;
  icon?: IconName;
  image?: string;
  hidden?: boolean;
  /** What is left of its `when` for the browser to check. */
  gate?: Gate;
}

export type ListedMenus = Partial<Record<SiteMenuName, ListedItem[]>>;

/** The items of a list, each group followed by its own. */
export function withNested<Item extends { items?: readonly Item[] }>(items: readonly Item[]): Item[] {
  return items.flatMap((item) => [item, ...(item.items ?? [])]);
}
