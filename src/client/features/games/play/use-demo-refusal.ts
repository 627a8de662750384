import { useSiteState } from '@/client/runtime/runtime';
import { useSite } from '@/client/runtime/use-api';
import type { Game } from '@/shared/features/games/endpoints/lobby';
import { DEMO_GATE } from '@/shared/features/games/gates';
import { checkGate } from '@/shared/tenant/gate';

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
