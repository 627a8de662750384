import { usePageQuery } from '../use-page-query';

/** The paging of a list with no filters, kept in the URL. Lists that share a page each have a `name`. */
export function usePageNumber(
  name = 'page',
): [input: { pageNum?: number }, turnTo: (page: number, options?: { replace: boolean }) => void] {
  const [query, setQuery] = usePageQuery();
  const page = query.get(name) ?? '';
  return [
    /^[1-9]\d{0,4}$/.test(page) ? { pageNum: Number(page) } : {},
    (next, options) => setQuery({ [name]: next > 1 ? String(next) : undefined }, options),
  ];
}
