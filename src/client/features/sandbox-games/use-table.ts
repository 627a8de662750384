import { keepPreviousData, useQuery, useSuspenseQuery } from '@tanstack/react-query';
import { refusalValue } from '@/client/runtime/forms/failure';
import { withRequestKey } from '@/client/runtime/forms/request-key';
import { type Action, useAction } from '@/client/runtime/forms/use-action';
import { useRuntime } from '@/client/runtime/runtime';
import { callQuery } from '@/client/runtime/use-api';
import type { SandboxRound, SandboxTable } from '@/shared/features/sandbox-games/endpoints';

const POLL_MS = 2000;

/** Long enough to see the reels turn. The outcome is settled before they start to slow. */
const SHOW_MS = 800;

export interface Table {
  /** Null once the session is over. */
  table: SandboxTable | null;
  readAtMs: number;
  play: Action<{ stake: string; pick: string }>;
}

export function useTable(session: string): Table {
  const { api, queries } = useRuntime();
  const queryKey = ['sandboxTable', session];
  const play = useAction(async (bet: { stake: string; pick: string }) => {
    await queries.cancelQueries({ queryKey });
    const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const [table] = await Promise.all([
      withRequestKey([session, bet], (key) => api('sandboxPlay', { session, ...bet }, key)),
      new Promise((shown) => setTimeout(shown, isStill ? 0 : SHOW_MS)),
    ]);
    queries.setQueryData(queryKey, table);
  });
  const unlessOver = (error: Error): null => {
    if (refusalValue(error, 'game_session_over')) return null;
    throw error;
  };
  const { data, dataUpdatedAt } = useSuspenseQuery({
    queryKey,
    queryFn: () => api('sandboxTable', { session }).catch(unlessOver),
    // Money can be moved in from outside the game, and a ticket settles by itself.
    refetchInterval: ({ state }) => state.data !== null && !play.busy && POLL_MS,
    refetchOnWindowFocus: false,
  });
  return { table: data, readAtMs: dataUpdatedAt, play };
}

/** A page of rounds after the first, which the table itself has. */
export function useEarlierRounds(session: string, pageNum: number): SandboxRound[] | undefined {
  const enabled = pageNum > 1;
  const { data } = useQuery({
    ...callQuery(useRuntime().api, 'sandboxTable', { session, pageNum }),
    enabled,
    placeholderData: keepPreviousData,
    refetchInterval: POLL_MS,
  });
  return enabled ? data?.rounds : undefined;
}
