import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type Days, daysOf, pageIn } from '@/client/runtime/records/day-fields';
import { ReadFailure } from '@/client/runtime/records/read-failure';
import { useMemberQuery } from '@/client/runtime/use-api';
import { usePageQuery } from '@/client/runtime/use-page-query';
import { PageSkeleton } from '@/client/ui/page-skeleton';
import type { EndpointName, Input, Output } from '@/shared/api/endpoints';
import { DATE_PRESETS, type DatePreset } from '@/shared/periods';

export interface Address {
  query: Days & { preset?: DatePreset; memberId?: string; search?: string; sort?: string; pageNum?: number };
  /** A parameter's value, if it is one of these. */
  choice: <T extends string>(name: string, options: readonly T[]) => T | undefined;
  /** Goes back to the first page, unless that is what changes. */
  change: (changes: Record<string, string | undefined>, options?: { replace: boolean }) => void;
}

/** The filters that every table has, which live in the address. */
export function useAddress(): Address {
  const [params, setQuery] = usePageQuery();
  const choice: Address['choice'] = (name, options) => options.find((option) => option === params.get(name));
  const text = (name: string): string | undefined => params.get(name)?.slice(0, 255) || undefined;
  return {
    query: {
      ...daysOf(params),
      ...{
        preset: choice('preset', DATE_PRESETS),
        memberId: text('member'),
        search: text('search'),
        sort: text('sort'),
      },
      pageNum: pageIn(params),
    },
    choice,
    change: (changes, options = { replace: true }) => setQuery({ page: undefined, ...changes }, options),
  };
}

/** The answer, or what to show in its place. Not suspended: a filter can be refused while it is being typed. */
export function useAnswer<N extends EndpointName>(
  name: N,
  input: Input<N>,
): [Output<N> | undefined, ReactNode] {
  const { data, error, refetch } = useQuery({
    ...useMemberQuery(name, input),
    placeholderData: keepPreviousData,
  });
  if (data) return [data, null];
  return [undefined, error ? <ReadFailure error={error} onRetry={refetch} /> : <PageSkeleton rows={5} />];
}
