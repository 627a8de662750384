import { MARKETING_GATE } from '../../../shared/protection/barriers';
import type { Control } from '../../runtime/manifest';

export const CONTROLS: readonly Control[] = [
  {
    id: 'popups',
    name: 'Marketing popups',
    gate: MARKETING_GATE,
    target: { modal: 'popups' },
    neededBy: ['modal popups'],
  },
];
