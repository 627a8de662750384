import { DEMO_GATE, PLAY_GATE, REBATE_GATE } from '../../../shared/games/gates';
import type { Control } from '../../runtime/manifest';

export const CONTROLS: readonly Control[] = [
  { id: 'play', name: 'Playing a game', gate: PLAY_GATE },
  { id: 'demo', name: 'Demo button', gate: DEMO_GATE },
  { id: 'favourite', name: 'Favourite button', gate: PLAY_GATE },
  { id: 'rebate', name: 'Rebate on game pages', gate: REBATE_GATE },
];
