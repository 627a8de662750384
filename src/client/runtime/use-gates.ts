import { useLocation } from 'react-router-dom';
import type { SiteInfo } from '@/shared/api/site-info';
import { normalPath, redirected } from '@/shared/pages/page-path';
import { checkGate, type Gate, isOffered } from '@/shared/tenant/gate';
import type { Route, Target } from './manifest';
import { useRuntime, useSiteState } from './runtime';
import { useSite } from './use-api';

export interface Gates {
  isOpen: (gate: Gate | undefined) => boolean;
  /** Whether a target exists and its gate is open. Links to other targets are hidden. */
  canReach: (target: Target) => boolean;
}

export function isSiteLink(link: string): boolean {
  return link.startsWith('/');
}

/** Where a link of the brand's leads, after any redirect. */
export function destinationOf(link: string, { redirects }: SiteInfo): string {
  const to = isSiteLink(link) && redirects[normalPath(link)];
  return to ? redirected(link, to) : link;
}

export function useGates(): Gates {
  const { assembly } = useRuntime();
  const site = useSite();
  const viewer = useSiteState((state) => state.viewer);
  const isOpen: Gates['isOpen'] = (gate) => checkGate(gate, site, viewer).open;
  const canReach: Gates['canReach'] = (target) => {
    const link = 'link' in target ? destinationOf(target.link, site) : '';
    if (link && !isSiteLink(link)) return true;
    const part = 'link' in target ? assembly.findRoute(link, site) : assembly.modals[target.modal];
    return part !== undefined && isOpen(part.gate);
  };
  return { isOpen, canReach };
}

/** The route, if the brand offers it to anyone. Use this and not the path: one cached page serves all its aliases. */
export function useCurrentRoute(): Route | undefined {
  const site = useSite();
  const route = useRuntime().assembly.findRoute(useLocation().pathname, site);
  return isOffered(route?.gate, site) ? route : undefined;
}
