import { useSyncExternalStore } from 'react';
import { useSearchParams } from 'react-router-dom';

const neverChanges = (): (() => void) => () => undefined;

/** False on the server and while hydrating. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}

type SetQuery = (changes: Record<string, string | undefined>, options?: { replace: boolean }) => void;

/** Filters and paging, kept in the URL. The server renders without them, so they apply just after hydration. */
export function usePageQuery(): [URLSearchParams, SetQuery] {
  const [params, setParams] = useSearchParams();
  const setQuery: SetQuery = (changes, options) => {
    const next = new URLSearchParams(params);
    for (const [key, value] of Object.entries(changes)) {
      if (value) next.set(key, value);
      else next.delete(key);
    }
    setParams(next, options);
  };
  // False on the server and while hydrating. Without a query it stays so, and the page is spared a second render.
  const applies = useSyncExternalStore(
    neverChanges,
    () => params.toString() !== '',
    () => false,
  );
  return [applies ? params : new URLSearchParams(), setQuery];
}
