import { ACT_GATES } from '../../../shared/protection/barriers';
import type { Control } from '../../runtime/manifest';

export const CONTROLS: readonly Control[] = [
  {
    id: 'gameWalletTopUp',
    name: 'Moving money to a studio',
    gate: ACT_GATES.launch,
    target: { modal: 'gameWallet' },
  },
];
