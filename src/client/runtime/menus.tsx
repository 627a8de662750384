import { createContext, type ReactNode, use } from 'react';
import { useWording } from '@/client/ui/use-wording';
import type { ListedMenus, SiteMenuName } from '@/shared/tenant/menus';
import { arrangeMenu, groupOf, type MenuLink, type MenuNode } from './arrange-menu';
import type { MenuEntry, MenuName } from './manifest';
import { useRuntime } from './runtime';
import { useMemberVersion, useSite } from './use-api';
import { destinationOf, useCurrentRoute, useGates } from './use-gates';
import { usePageQuery } from './use-page-query';
import { usualGroups } from './usual-menus';

export interface MenuItem extends MenuEntry {
  text: string;
  /** Whether it leads to the page being shown. */
  current: boolean;
}

const Items = createContext<readonly MenuItem[]>([]);

const Listed = createContext<ListedMenus | undefined>(undefined);

/** Tells whether a link leads to the page being shown. One with a query or an anchor leads to only a part of it. */
function useIsCurrent(): (link: string) => boolean {
  const { findRoute } = useRuntime().assembly;
  const site = useSite();
  const route = useCurrentRoute();
  return (link) =>
    route !== undefined && !/[?#]/.test(link) && findRoute(destinationOf(link, site), site) === route;
}

/** Gathers every feature's entries, and keeps those that this viewer may see and that lead somewhere. */
export function MenusProvider({ children }: { children: ReactNode }): ReactNode {
  const t = useWording();
  const { features } = useRuntime().assembly;
  const { isOpen, canReach } = useGates();
  const isCurrent = useIsCurrent();
  // The list of features never changes, so neither does the order of their hooks.
  const items = features
    .flatMap((feature) => [...(feature.menu ?? []), ...(feature.useMenu?.() ?? [])])
    .filter(({ gate, target }) => isOpen(gate) && canReach(target))
    .sort((a, b) => a.order - b.order)
    .map(({ label, target, ...entry }) => ({
      ...entry,
      label,
      target,
      text: typeof label === 'string' ? t(label) : label.text,
      current: 'link' in target && isCurrent(target.link),
    }));
  const { menus, menusByAudience } = useSite().layout;
  const listed = useMemberVersion(menusByAudience, 'memberMenus', {}) ?? menus;
  return (
    <Items value={items}>
      <Listed value={listed}>{children}</Listed>
    </Items>
  );
}

export function useMenu(name: MenuName): MenuItem[] {
  return use(Items).filter(({ menus }) => menus.includes(name));
}

/** A menu as the brand has arranged it, and as it usually is. */
export function useSiteMenu(name: SiteMenuName): { nodes: MenuNode[]; usual: MenuNode[] } {
  const t = useWording();
  const site = useSite();
  const entries = use(Items);
  const { isOpen, canReach } = useGates();
  const isCurrent = useIsCurrent();
  const [query] = usePageQuery();

  function linkTo(link: string): MenuLink | undefined {
    const [path = '', filters] = link.split('?');
    const current =
      isCurrent(path) && [...new URLSearchParams(filters)].every(([key, value]) => query.get(key) === value);
    return canReach({ link }) ? { text: link, target: { link }, current } : undefined;
  }

  const usual = usualGroups(name, site).flatMap<MenuNode>(({ id, label, holds }) => {
    const held = entries.filter(holds);
    return label ? groupOf({ id, text: t(label) }, held) : held;
  });
  const listed = use(Listed)?.[name];
  return { usual, nodes: listed ? arrangeMenu(listed, { usual, entries, isOpen, linkTo }) : usual };
}
