import { normalPath } from './page-path';

interface Routed {
  path: string;
  aliases?: readonly string[];
}

/** Finds the route of a path or a link. A `:name` in a route's path stands for any one segment. */
export function routeFinder<R extends Routed>(routes: readonly R[]): (link: string) => R | undefined {
  const byPath = new Map(
    routes.flatMap((route) =>
      [route.path, ...(route.aliases ?? [])].map((path) => [path.toLowerCase(), route] as const),
    ),
  );
  const withParameters = routes
    .filter(({ path }) => path.includes(':'))
    .map((route) => [new RegExp(`^${route.path.replace(/:\w+/g, '[^/]+')}$`, 'i'), route] as const);
  return (link) => {
    const path = byPath.has(link) ? link : normalPath(link);
    return byPath.get(path) ?? withParameters.find(([pattern]) => pattern.test(path))?.[1];
  };
}
