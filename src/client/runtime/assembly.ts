import type { SiteInfo } from '@/shared/api/site-info';
import { routeFinder } from '@/shared/pages/find-route';
import { normalPath } from '@/shared/pages/page-path';
import type { Feature, Route } from './manifest';

/** The features' manifests, merged for look-up. */
export interface Assembly {
  features: readonly Feature[];
  routes: readonly Route[];
  modals: NonNullable<Feature['modals']>;
  blocks: NonNullable<Feature['blocks']>;
  /** Takes a path or a link. With a `site`, it finds the brand's own pages too. */
  findRoute: (link: string, site?: Pick<SiteInfo, 'pages'>) => Route | undefined;
}

export function assemble(features: readonly Feature[]): Assembly {
  const routes = features.flatMap((feature) => feature.routes ?? []);
  const findBuiltIn = routeFinder(routes);
  const Page = features.find(({ OwnPage }) => OwnPage)?.OwnPage;
  // Routes are compared by identity, so a page keeps its one object.
  const ownRoutes = new WeakMap<object, Route>();
  function findOwn(path: string, pages: SiteInfo['pages']): Route | undefined {
    const page = pages[path];
    if (!page || !Page || !path.startsWith('/')) return undefined;
    if (!ownRoutes.has(page)) ownRoutes.set(page, { ...page, path, Page });
    return ownRoutes.get(page);
  }
  return {
    features,
    routes,
    modals: features.reduce<Assembly['modals']>((all, { modals }) => ({ ...all, ...modals }), {}),
    blocks: features.reduce<Assembly['blocks']>((all, { blocks }) => ({ ...all, ...blocks }), {}),
    findRoute: (link, site) => findBuiltIn(link) ?? (site && findOwn(normalPath(link), site.pages)),
  };
}
