import type { Control } from '@/client/runtime/manifest';
import {
  PAYMENT_PASSWORD_GATE,
  DEPOSITING_GATE,
  WITHDRAWING_GATE,
} from '@/shared/features/protection/barriers';
import { DOWNLINE_TRANSFER_GATE } from '@/shared/features/wallet/gates';
import { MEMBERS } from '@/shared/tenant/gate';

export const CONTROLS: readonly Control[] = [
  { id: 'balance', name: 'Header balance', gate: MEMBERS },
  { id: 'deposit', name: 'Deposit button', target: { link: '/member/deposit' } },
  {
    id: 'depositForm',
    name: 'Deposit form',
    gate: DEPOSITING_GATE,
    target: { link: '/member/deposit' },
    neededBy: ['page /member/deposit', 'call deposit'],
  },
  {
    id: 'withdrawForm',
    name: 'Withdraw form',
    gate: WITHDRAWING_GATE,
    target: { link: '/member/withdraw' },
    neededBy: ['page /member/withdraw', 'call withdraw'],
  },
  {
    id: 'payoutAccountForm',
    name: 'Payout account form',
    gate: PAYMENT_PASSWORD_GATE,
    target: { modal: 'addPayoutAccount' },
    neededBy: ['modal addPayoutAccount', 'call addPayoutAccount'],
  },
  {
    id: 'transferForm',
    name: 'Transfer to agent form',
    gate: PAYMENT_PASSWORD_GATE,
    target: { link: '/member/transfer' },
    neededBy: ['page /member/transfer', 'call transferToUpline'],
  },
  {
    id: 'downlineTransferForm',
    name: 'Transfer to downline form',
    gate: { ...DOWNLINE_TRANSFER_GATE, ...PAYMENT_PASSWORD_GATE },
    neededBy: ['modal downlineTransfer', 'call transferToDownline'],
  },
];
