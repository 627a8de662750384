import { ACT_GATES } from '../../../shared/protection/barriers';
import { REWARDS_GATE } from '../../../shared/rewards/gates';
import type { Control } from '../../runtime/manifest';

export const CONTROLS: readonly Control[] = [
  {
    id: 'offers',
    name: 'Joining and claiming offers',
    gate: { ...REWARDS_GATE, ...ACT_GATES.bonus },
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
