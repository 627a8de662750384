import { type RefObject, useEffect, useRef } from 'react';

/** For a row of links that scrolls sideways: centres the current one whenever `page` changes, and leaves the page itself still. */
export function useCurrentInView(page: unknown): RefObject<HTMLDivElement | null> {
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const current = row.current
      ?.querySelector('[aria-current], [aria-pressed=true]')
      ?.getBoundingClientRect();
    if (current) row.current?.scrollBy(current.left + current.width / 2 - innerWidth / 2, 0);
  }, [page]);
  return row;
}
