import type { ReactNode } from 'react';
import { SearchBox } from '@/client/ui/search-box';
import { usePageQuery } from '../use-page-query';

const MAX_LENGTH = 255;

/** The search text in the URL, if any. */
export function useSearchText(name = 'search'): string | undefined {
  return usePageQuery()[0].get(name)?.slice(0, MAX_LENGTH).trim() || undefined;
}

/** Changes filters in the URL, and returns to the first page of results. */
export function useChangeFilters(): (changes: Record<string, string | undefined>) => void {
  const [, setQuery] = usePageQuery();
  return (changes) =>
    setQuery({ ...changes, page: undefined, before: undefined, after: undefined }, { replace: true });
}

/** A search box whose text is kept in the URL, so that it survives Back, a reload and sharing. */
export function AddressSearch({
  name = 'search',
  label,
  maxLength = MAX_LENGTH,
}: {
  name?: string;
  label: string;
  maxLength?: number;
}): ReactNode {
  const [params] = usePageQuery();
  const change = useChangeFilters();
  return (
    <SearchBox
      label={label}
      maxLength={maxLength}
      value={params.get(name) ?? ''}
      onSearch={(text) => change({ [name]: text })}
    />
  );
}
