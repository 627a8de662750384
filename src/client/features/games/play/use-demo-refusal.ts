import type { Game } from '../../../../shared/api/games';
import { DEMO_GATE } from '../../../../shared/games/gates';
import { checkGate } from '../../../../shared/tenant/gate';
import { useSiteState } from '../../../runtime/runtime';
import { useSite } from '../../../runtime/use-api';

/** Why this viewer is offered no demo of a game. What they could mend comes last, since it would not help before. */
export function useDemoRefusal(
  game: Game,
): 'games.demosOff' | 'games.noDemo' | 'games.demoForVerified' | undefined {
  const viewer = useSiteState((state) => state.viewer);
  const causes = checkGate(DEMO_GATE, useSite(), viewer).reasons.map(({ kind }) => kind);
  if (causes.includes('flag')) return 'games.demosOff';
  if (!game.demo) return 'games.noDemo';
  return causes.includes('jurisdiction') ? 'games.demoForVerified' : undefined;
}
