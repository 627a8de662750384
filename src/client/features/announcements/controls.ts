import type { Control } from '@/client/runtime/manifest';
import { MARKETING_GATE } from '@/shared/features/protection/barriers';

export const CONTROLS: readonly Control[] = [
  {
    id: 'popups',
    name: 'Marketing popups',
    gate: MARKETING_GATE,
    target: { modal: 'popups' },
    neededBy: ['modal popups'],
  },
];
