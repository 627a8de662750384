import type { Control } from '@/client/runtime/manifest';
import { DEMO_GATE, PLAY_GATE } from '@/shared/features/games/gates';
import { REBATE_GATE } from '@/shared/features/promotions/gates';
import { ACTION_GATES, STAKING_GATE } from '@/shared/features/protection/barriers';

export const CONTROLS: readonly Control[] = [
  {
    id: 'play',
    name: 'Playing a game',
    gate: { ...PLAY_GATE, ...ACTION_GATES.launch },
    neededBy: ['page /seamless', 'call launchGame', 'call launchByRelay'],
  },
  {
    id: 'stake',
    name: 'Placing a stake',
    gate: { ...PLAY_GATE, ...STAKING_GATE },
    neededBy: ['call sandboxPlay'],
  },
  { id: 'demo', name: 'Demo button', gate: DEMO_GATE },
  {
    id: 'demoPlay',
    name: 'Playing a demo',
    gate: { ...DEMO_GATE, ...ACTION_GATES.demo },
    neededBy: ['call launchDemo'],
  },
  { id: 'favourite', name: 'Favourite button', gate: PLAY_GATE },
  { id: 'rebate', name: 'Rebate on game pages', gate: REBATE_GATE },
];
