import type { Control } from '@/client/runtime/manifest';
import { REWARDS_GATE } from '@/shared/features/promotions/gates';
import { ACTION_GATES } from '@/shared/features/protection/barriers';

export const CONTROLS: readonly Control[] = [
  {
    id: 'offers',
    name: 'Joining and claiming offers',
    gate: { ...REWARDS_GATE, ...ACTION_GATES.bonus },
    neededBy: [
      'page /member/rewards',
      'page /member/missions',
      'page /member/vip',
      'call joinOffer',
      'call claimOffer',
      'call enterActivity',
      'call claimBonus',
    ],
  },
];
