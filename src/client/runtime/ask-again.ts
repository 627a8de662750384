import type { QueryClient, QueryFilters } from '@tanstack/react-query';

/**
 * Makes calls again after something has changed their answers. An answer that is on its way may predate the change, and Query
 * starts over only for one that is already on screen, so the others are asked for once more when they arrive.
 */
export async function askAgain(queries: QueryClient, filters: QueryFilters): Promise<void> {
  for (const query of queries.getQueryCache().findAll({ ...filters, fetchStatus: 'fetching' })) {
    if (query.isActive() && query.state.data !== undefined) continue;
    query.promise?.then(
      () => queries.invalidateQueries({ queryKey: query.queryKey, exact: true }),
      () => undefined,
    );
  }
  await queries.invalidateQueries(filters);
}
