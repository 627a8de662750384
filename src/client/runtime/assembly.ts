import { matchPath } from 'react-router-dom';
import type { Feature, Route } from './manifest';

/** The features' manifests, merged for look-up. */
export interface Assembly {
  features: readonly Feature[];
  routes: readonly Route[];
  modals: NonNullable<Feature['modals']>;
  blocks: NonNullable<Feature['blocks']>;
  /** Takes a path or a link. Case, a final slash, the query and the hash make no difference. */
  findRoute: (link: string) => Route | undefined;
}

export function assemble(features: readonly Feature[]): Assembly {
  const routes = features.flatMap((feature) => feature.routes ?? []);
  const byPath = new Map(
    routes.flatMap((route) =>
      [route.path, ...(route.aliases ?? [])].map((path) => [path.toLowerCase(), route] as const),
    ),
  );
  const withParameters = routes.filter(({ path }) => path.includes(':'));
  return {
    features,
    routes,
    modals: features.reduce<Assembly['modals']>((all, { modals }) => ({ ...all, ...modals }), {}),
    blocks: features.reduce<Assembly['blocks']>((all, { blocks }) => ({ ...all, ...blocks }), {}),
    findRoute(link) {
      const path = byPath.has(link) ? link : link.toLowerCase().replace(/\/?([?#].*)?$/, '') || '/';
      return byPath.get(path) ?? withParameters.find((route) => matchPath(route.path, path));
    },
  };
}
