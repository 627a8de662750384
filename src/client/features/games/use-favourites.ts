import { useQuery } from '@tanstack/react-query';
import { useRuntime } from '@/client/runtime/runtime';
import { useMemberQuery } from '@/client/runtime/use-api';
import { useGates } from '@/client/runtime/use-gates';
import type { Game } from '@/shared/features/games/endpoints/lobby';
import { PLAY_GATE } from '@/shared/features/games/gates';

export interface Favourites {
  has: (game: Game) => boolean;
  toggle: (game: Game) => void;
}

/** Undefined for someone who cannot have any. A mark shows at once, and is taken back if the server refuses. */
export function useFavourites(): Favourites | undefined {
  const { api, queries, store } = useRuntime();
  const query = useMemberQuery('favourites', {});
  const enabled = useGates().isOpen(PLAY_GATE);
  const { data: codes = [] } = useQuery({ ...query, enabled });
  const change = async (nodeId: string): Promise<void> => {
    const isMarked = codes.includes(nodeId);
    void queries.cancelQueries({ queryKey: query.queryKey });
    queries.setQueryData(
      query.queryKey,
      isMarked ? codes.filter((code) => code !== nodeId) : [nodeId, ...codes],
    );
    await api(isMarked ? 'removeFavourite' : 'addFavourite', { nodeId }).catch((error: Error) =>
      store.getState().showToast(error.message),
    );
    const predicate = ({ queryKey }: { queryKey: readonly unknown[] }): boolean =>
      queryKey[2] === 'favourites' || queryKey[2] === 'gameList';
    await queries.invalidateQueries({ queryKey: ['member'], predicate });
  };
  if (!enabled) return undefined;
  return { has: ({ gameCode }) => codes.includes(gameCode), toggle: ({ gameCode }) => void change(gameCode) };
}
