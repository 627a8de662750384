import { createContext, type ReactNode, use } from 'react';
import { useWording } from '@/client/ui/use-wording';
import type { MenuEntry, MenuName } from './manifest';
import { useRuntime } from './runtime';
import { useSite } from './use-api';
import { useCurrentRoute, useGates } from './use-gates';

export interface MenuItem extends MenuEntry {
  text: string;
  /** Whether it leads to the page being shown. */
  current: boolean;
}

const Items = createContext<readonly MenuItem[]>([]);

/** Gathers every feature's entries, and keeps those that this viewer may see and that lead somewhere. */
export function MenusProvider({ children }: { children: ReactNode }): ReactNode {
  const t = useWording();
  const { features, findRoute } = useRuntime().assembly;
  const { isOpen, canReach } = useGates();
  const site = useSite();
  const route = useCurrentRoute();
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
      current:
        route !== undefined &&
        'link' in target &&
        !/[?#]/.test(target.link) &&
        findRoute(target.link, site) === route,
    }));
  return <Items value={items}>{children}</Items>;
}

export function useMenu(name: MenuName): MenuItem[] {
  return use(Items).filter(({ menus }) => menus.includes(name));
}
