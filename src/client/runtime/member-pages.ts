import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Gate } from '@/shared/tenant/gate';
import type { SiteKey } from '@/shared/wording/translator';
import type { Counter, Feature, MenuName } from './manifest';

/** `menus` lists the menus that show it, besides the member centre's. */
type MemberPage = [
  name: string,
  title: SiteKey,
  icon: LucideIcon,
  gate: Gate,
  menus: MenuName[],
  Page: ComponentType,
  counter?: Counter,
];

/** The routes and menu entries of pages under /member, in consecutive order from `firstOrder`. */
export function memberPages(
  firstOrder: number,
  pages: MemberPage[],
): Required<Pick<Feature, 'routes' | 'menu'>> {
  return {
    routes: pages.map(([name, title, , gate, , Page]) => ({ path: `/member/${name}`, title, gate, Page })),
    menu: pages.map(([name, label, icon, , menus, , counter], index) => ({
      id: name,
      menus: ['centre', ...menus],
      order: firstOrder + index,
      label,
      icon,
      counter,
      target: { link: `/member/${name}` },
    })),
  };
}
