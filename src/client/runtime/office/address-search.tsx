import type { ReactNode } from 'react';
import { SearchBox } from '@/client/ui/search-box';
import { usePageQuery } from '../use-page-query';

const MAX_LENGTH = 255;

/** What the address asks to be searched for, if anything. */
export function useSearched(name = 'search'): string | undefined {
  return usePageQuery()[0].get(name)?.slice(0, MAX_LENGTH).trim() || undefined;
}

/** Changes filters in the address, and goes back to the first page of what they find. */
export function useChangeFilters(): (changes: Record<string, string | undefined>) => void {
  const [, setQuery] = usePageQuery();
  return (changes) =>
    setQuery({ ...changes, page: undefined, before: undefined, after: undefined }, { replace: true });
}

/** Its text is kept in the address, where Back, a reload and a colleague find it. */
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
