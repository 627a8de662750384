import type { SiteInfo } from '@/shared/api/site-info';
import type { Audience } from '@/shared/tenant/gate';
import type { Game } from './endpoints/lobby';

type StartTarget = { link: string; inWindow: boolean } | { modal: 'login' | 'trialNotice'; returnTo: string };

export function gamePath({ gameCode }: Game, demo = false): string {
  return `/seamless?gameCode=${encodeURIComponent(gameCode)}${demo ? '&demo=1' : ''}`;
}

/** Where starting a game leads: to the game, to signing in, or to the notice that a trial account cannot play. */
export function startTarget(site: SiteInfo, audience: Audience, game: Game, demo?: boolean): StartTarget {
  const inWindow = site.operations.catalogue?.opensIn === 'window';
  // Only a click may open a window, so after signing in they return to the page that offers the game.
  if (!demo && (audience === 'guest' || audience === 'trial'))
    return {
      modal: audience === 'guest' ? 'login' : 'trialNotice',
      returnTo: inWindow ? 'here' : gamePath(game),
    };
  return { link: gamePath(game, demo) + (inWindow ? '&window=1' : ''), inWindow };
}
