import type { QueryClient, QueryFilters } from '@tanstack/react-query';

/**
 * Refetches queries after a change. A response in flight may predate the change, and TanStack Query restarts only the
 * active queries that already have data. The others are therefore invalidated again when their response arrives.
 */
export async function refetchQueries(queries: QueryClient, filters: QueryFilters): Promise<void> {
  for (const query of queries.getQueryCache().findAll({ ...filters, fetchStatus: 'fetching' })) {
    if (query.isActive() && query.state.data !== undefined) continue;
    query.promise?.then(
      () => queries.invalidateQueries({ queryKey: query.queryKey, exact: true }),
      () => undefined,
    );
  }
  await queries.invalidateQueries(filters);
}
