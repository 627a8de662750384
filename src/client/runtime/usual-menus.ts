import type { SiteInfo } from '@/shared/api/site-info';
import type { SiteMenuName } from '@/shared/tenant/menus';
import type { SiteKey } from '@/shared/wording/translator';
import type { MenuEntry, MenuName } from './manifest';

interface UsualGroup {
  id?: string;
  /** Without one, the entries stand in the menu itself. */
  label?: SiteKey;
  holds: (entry: Pick<MenuEntry, 'menus'>) => boolean;
}

const LINK_BLOCKS = ['products', 'help', 'contacts'] as const;

/** Whether a block of the footer is a list of links, which `menus.footer` arranges. */
export function isLinkBlock(block: string): block is (typeof LINK_BLOCKS)[number] {
  return LINK_BLOCKS.some((name) => name === block);
}

const inMenu =
  (name: MenuName): UsualGroup['holds'] =>
  ({ menus }) =>
    menus.includes(name);

/** A side navigation takes over the top menu's entries. */
const SIDE_NAVIGATION: UsualGroup[] = [
  { holds: ({ menus }) => menus.includes('top') && !menus.includes('products') },
  { label: 'footer.products', holds: ({ menus }) => menus.includes('top') && menus.includes('products') },
  { label: 'nav.shortcuts', holds: ({ menus }) => menus.includes('sideBar') && !menus.includes('contacts') },
  { label: 'footer.contacts', holds: ({ menus }) => menus.includes('sideBar') && menus.includes('contacts') },
];

/** Which of the features' entries a menu has until `layout.json` says otherwise. */
export function usualGroups(name: SiteMenuName, { look, layout }: SiteInfo): UsualGroup[] {
  const hasSideNavigation = look.navigation === 'side';
  switch (name) {
    case 'top':
      return hasSideNavigation ? [] : [{ holds: inMenu('top') }];
    case 'phone':
      return [{ holds: inMenu('phone') }];
    case 'side':
      return hasSideNavigation ? SIDE_NAVIGATION : [{ holds: inMenu('sideBar') }];
    case 'footer':
      return layout.footer
        .filter(isLinkBlock)
        .map((id) => ({ id, label: `footer.${id}`, holds: inMenu(id) }));
  }
}
