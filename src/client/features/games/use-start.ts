import type { Target } from '@/client/runtime/manifest';
import { useSiteState } from '@/client/runtime/runtime';
import { useSite } from '@/client/runtime/use-api';
import type { Game } from '@/shared/features/games/endpoints/lobby';
import { startTarget } from '@/shared/features/games/start-target';

/** `startTarget` for this viewer. */
export function useStart(): (game: Game, demo?: boolean) => Target {
  const site = useSite();
  const audience = useSiteState((state) => state.viewer.audience);
  return (game, demo) => startTarget(site, audience, game, demo);
}
