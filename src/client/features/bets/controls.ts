import { STAKING_GATE } from '../../../shared/protection/barriers';
import type { Control } from '../../runtime/manifest';

export const CONTROLS: readonly Control[] = [
  {
    id: 'gameWalletTopUp',
    name: 'Moving money to a studio',
    gate: STAKING_GATE,
    target: { modal: 'gameWallet' },
  },
];
