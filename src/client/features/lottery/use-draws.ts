import { useSuspenseQuery } from '@tanstack/react-query';
import { useRuntime } from '@/client/runtime/runtime';
import { callQuery } from '@/client/runtime/use-api';
import type { EndpointName, Input, Output } from '@/shared/api/endpoints';
import type { Lottery } from '@/shared/features/lottery/endpoints';

const [SOONEST_MS, LATEST_MS] = [2000, 60_000];

export interface Draws<T> {
  data: T;
  /** When `secondsLeft` was true. Undefined for what came with a cached page, until that has been asked again. */
  fromMs?: number;
}

/** A lottery call's answer, asked for again just after the next draw that it has. */
export function useDraws<N extends EndpointName>(
  name: N,
  input: Input<N>,
  lotteriesOf: (answer: Output<N>) => readonly Lottery[],
): Draws<Output<N>> {
  const { data, dataUpdatedAt, isFetchedAfterMount } = useSuspenseQuery({
    ...callQuery(useRuntime().api, name, input),
    refetchOnMount: 'always',
    refetchOnWindowFocus: 'always',
    refetchInterval({ state }) {
      const waits = (state.data ? lotteriesOf(state.data) : []).map(
        ({ nextDraw }) => (nextDraw?.secondsLeft ?? Infinity) * 1000,
      );
      return Math.max(SOONEST_MS, Math.min(LATEST_MS, ...waits));
    },
  });
  return { data, fromMs: isFetchedAfterMount ? dataUpdatedAt : undefined };
}
