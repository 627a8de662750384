import type { Game } from '@/shared/features/games/endpoints/lobby';
import type { Target } from './manifest';
import { useSiteState } from './runtime';
import { onTheWayTo } from './store';
import { useSite } from './use-api';

export function gamePath({ gameCode }: Game, demo = false): string {
  return `/seamless?gameCode=${encodeURIComponent(gameCode)}${demo ? '&demo=1' : ''}`;
}

/** Where starting a game leads this viewer: to the game, to signing in, or to being told that a trial cannot. */
export function useStart(): (game: Game, demo?: boolean) => Target {
  const audience = useSiteState((state) => state.viewer.audience);
  const inWindow = useSite().operations.catalogue?.opensIn === 'window';
  return (game, demo) => {
    // Only a press may open a window, so for one they come back to the page that offers the game.
    if (!demo && (audience === 'guest' || audience === 'trial'))
      return onTheWayTo(inWindow ? 'here' : gamePath(game), {
        modal: audience === 'guest' ? 'login' : 'trialNotice',
      });
    return { link: gamePath(game, demo) + (inWindow ? '&window=1' : ''), inWindow };
  };
}
