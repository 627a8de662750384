import type { Game } from '../../shared/api/games';
import type { Target } from './manifest';
import { useSiteState } from './runtime';
import { useSite } from './use-api';

export function gamePath({ gameCode }: Game, demo = false): string {
  return `/seamless?gameCode=${encodeURIComponent(gameCode)}${demo ? '&demo=1' : ''}`;
}

/** Where starting a game leads this viewer: to the game, to signing in, or to being told that a trial cannot. */
export function useStart(): (game: Game, demo?: boolean) => Target {
  const audience = useSiteState((state) => state.viewer.audience);
  const inWindow = useSite().operations.catalogue?.opensIn === 'window';
  return (game, demo) => {
    if (!demo && audience === 'guest') return { modal: 'login' };
    if (!demo && audience === 'trial') return { modal: 'trialNotice' };
    return { link: gamePath(game, demo) + (inWindow ? '&window=1' : ''), inWindow };
  };
}
