import { ACT_GATES, PAYING_GATE } from '../../../shared/protection/barriers';
import { POINTS_GATE } from '../../../shared/rewards/gates';
import type { Control } from '../../runtime/manifest';

export const CONTROLS: readonly Control[] = [
  {
    id: 'spendPoints',
    name: 'Spending points',
    gate: { ...POINTS_GATE, unless: [...ACT_GATES.bonus.unless, ...PAYING_GATE.unless] },
    neededBy: ['call redeemPoints', 'call convertPoints'],
  },
];
