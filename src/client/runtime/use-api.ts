import { type QueryClient, useQuery, useSuspenseQuery } from '@tanstack/react-query';
import { use } from 'react';
import type { Api, EndpointName, Input, Output } from '@/shared/api/endpoints';
import type { SiteInfo } from '@/shared/api/site-info';
import { SiteContext, useRuntime, useSiteState } from './runtime';

/** Query options for a call, with the key that the server-rendered page's data uses. */
export function callQuery<N extends EndpointName>(
  api: Api,
  name: N,
  input: Input<N>,
): { queryKey: [N, Input<N>]; queryFn: () => Promise<Output<N>> } {
  return { queryKey: [name, input], queryFn: () => api(name, input) };
}

/** A call's response. It suspends while loading, so the server includes the data in the page. */
export function useApi<N extends EndpointName>(name: N, input: Input<N>): Output<N> {
  const { api } = useRuntime();
  return useSuspenseQuery(callQuery(api, name, input)).data;
}

/** As `useApi`, but makes no call unless `wanted`: for a call whose gate may be shut. */
export function useApiIf<N extends EndpointName>(
  wanted: boolean,
  name: N,
  input: Input<N>,
): Output<N> | null {
  const { api } = useRuntime();
  return useSuspenseQuery({
    queryKey: [name, wanted ? input : null],
    queryFn: async () => (wanted ? api(name, input) : null),
  }).data;
}

interface MemberQuery<N extends EndpointName> {
  queryKey: unknown[];
  queryFn: () => Promise<Output<N>>;
  staleTime: number;
  refetchOnWindowFocus: boolean;
}

/** Query options for one member's data, which is never shown to the next member. The back office has no `memberId`. */
export function memberQuery<N extends EndpointName>(
  api: Api,
  memberId: string | undefined,
  name: N,
  input: Input<N>,
): MemberQuery<N> {
  return {
    queryKey: ['member', memberId, name, input],
    queryFn: () => api(name, input),
    staleTime: 0,
    // A timer or a returning tab must not count as the member's activity.
    refetchOnWindowFocus: false,
  };
}

/** `memberQuery` for whoever is signed in. */
export function useMemberQuery<N extends EndpointName>(name: N, input: Input<N>): MemberQuery<N> {
  return memberQuery(
    useRuntime().api,
    useSiteState((state) => state.member?.id),
    name,
    input,
  );
}

/** As `useApi`, for the data of whoever is signed in. */
export function useMemberApi<N extends EndpointName>(name: N, input: Input<N>): Output<N> {
  return useSuspenseQuery(useMemberQuery(name, input)).data;
}

/** A member's own answer, where it `differs` from a guest's. Until it has arrived it is undefined, and the guest's stands in. */
export function useMemberVersion<N extends EndpointName>(
  differs: boolean,
  name: N,
  input: Input<N>,
): Output<N> | undefined {
  const enabled = useSiteState(({ member }) => differs && member !== undefined && !member.forcedChange);
  const { data } = useQuery({ ...useMemberQuery(name, input), enabled });
  return enabled ? data : undefined;
}

export function useSite(): SiteInfo {
  const site = use(SiteContext);
  if (!site) throw new Error('This component needs a RuntimeProvider above it');
  return site;
}

/** Removes queries that failed without data, so that they are fetched again. */
export function clearFailedQueries(queries: QueryClient): void {
  queries.removeQueries({ predicate: ({ state }) => state.status === 'error' && state.data === undefined });
}
