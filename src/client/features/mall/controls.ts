import type { Control } from '@/client/runtime/manifest';
import { POINTS_GATE } from '@/shared/features/mall/gates';
import { ACT_GATES, PAYING_GATE } from '@/shared/features/protection/barriers';

export const CONTROLS: readonly Control[] = [
  {
    id: 'spendPoints',
    name: 'Spending points',
    gate: { ...POINTS_GATE, unless: [...ACT_GATES.bonus.unless, ...PAYING_GATE.unless] },
    neededBy: ['call redeemPoints', 'call convertPoints'],
  },
];
