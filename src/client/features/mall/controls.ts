import type { Control } from '@/client/runtime/manifest';
import { POINTS_GATE } from '@/shared/features/mall/gates';
import { ACTION_GATES, PAYMENT_PASSWORD_GATE } from '@/shared/features/protection/barriers';

export const CONTROLS: readonly Control[] = [
  {
    id: 'spendPoints',
    name: 'Spending points',
    gate: { ...POINTS_GATE, unless: [...ACTION_GATES.bonus.unless, ...PAYMENT_PASSWORD_GATE.unless] },
    neededBy: ['call redeemPoints', 'call convertPoints'],
  },
];
