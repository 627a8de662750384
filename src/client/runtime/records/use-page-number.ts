import { usePageQuery } from '../use-page-query';

/** The paging of a list with no filters, kept in the URL. */
export function usePageNumber(): [
  input: { pageNum?: number },
  turnTo: (page: number, options?: { replace: boolean }) => void,
] {
  const [query, setQuery] = usePageQuery();
  const page = query.get('page') ?? '';
  return [
    /^[1-9]\d{0,4}$/.test(page) ? { pageNum: Number(page) } : {},
    (next, options) => setQuery({ page: next > 1 ? String(next) : undefined }, options),
  ];
}
