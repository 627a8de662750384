import type { Control } from '@/client/runtime/manifest';
import { STAKING_GATE } from '@/shared/features/protection/barriers';

export const CONTROLS: readonly Control[] = [
  {
    id: 'gameWalletTopUp',
    name: 'Moving money to a studio',
    gate: STAKING_GATE,
    target: { modal: 'gameWallet' },
  },
];
