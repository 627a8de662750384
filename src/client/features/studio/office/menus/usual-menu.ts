import type { MenuName } from '@/client/runtime/manifest';
import { usualGroups } from '@/client/runtime/usual-menus';
import type { Output } from '@/shared/api/endpoints';
import { CATEGORIES } from '@/shared/features/games/categories';
import { BUILT_INS, type BuiltInMenuEntry } from '@/shared/site/built-ins';
import type { SiteMenuName } from '@/shared/tenant/menus';
import type { MenuItemFile } from '@/shared/tenant/schemas/menus';

export type MenuFacts = Pick<Output<'studioFacts'>, 'categories' | 'headings'>;
export type MenuSite = Parameters<typeof usualGroups>[1];

const ON_PHONE_BAR = 2;

export function isCategory({ link }: BuiltInMenuEntry): boolean {
  return Object.values(CATEGORIES).some(({ path }) => path === link);
}

/** The built-in entries, with the game categories in the brand's order and the first of them on the phone bar. */
function entriesOf({ categories }: MenuFacts): BuiltInMenuEntry[] {
  const rank = ({ link = '' }: BuiltInMenuEntry): number =>
    categories.indexOf(link) + 1 || categories.length + 1;
  const sorted = BUILT_INS.entries
    .filter(isCategory)
    .sort((a, b) => rank(a) - rank(b))
    .values();
  return BUILT_INS.entries.map((entry) => {
    if (!isCategory(entry)) return entry;
    const category = sorted.next().value ?? entry;
    const isOnBar = categories.slice(0, ON_PHONE_BAR).includes(category.link ?? '');
    return isOnBar ? { ...category, menus: [...category.menus, 'phone'] } : category;
  });
}

/** A menu as it is where layout.json says nothing of it, whoever may see each entry. */
export function usualMenu(menu: SiteMenuName, site: MenuSite, facts: MenuFacts): MenuItemFile[] {
  const entries = entriesOf(facts);
  return usualGroups(menu, site).flatMap(({ label, holds }) => {
    const items = entries
      .filter(({ menus }) => holds({ menus: menus as MenuName[] }))
      .map(({ id }): MenuItemFile => ({ entry: id }));
    return label ? { label: facts.headings[label], items } : items;
  });
}

/** An id can stand for something else in the side menu than in the others, as the app's does. */
export function builtInEntry(id: string | undefined, menu: SiteMenuName): BuiltInMenuEntry | undefined {
  const all = BUILT_INS.entries.filter((entry) => entry.id === id);
  return all.find(({ menus }) => menus.includes('sideBar') === (menu === 'side')) ?? all[0];
}
