import type { Control } from '@/client/runtime/manifest';
import { PAYING_GATE, PAYING_IN_GATE, WITHDRAWING_GATE } from '@/shared/features/protection/barriers';
import { DOWNLINE_TRANSFER_GATE } from '@/shared/features/wallet/gates';
import { MEMBERS } from '@/shared/tenant/gate';

export const CONTROLS: readonly Control[] = [
  { id: 'balance', name: 'Header balance', gate: MEMBERS },
  { id: 'deposit', name: 'Deposit button', target: { link: '/member/deposit' } },
  {
    id: 'depositForm',
    name: 'Deposit form',
    gate: PAYING_IN_GATE,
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
    gate: PAYING_GATE,
    target: { modal: 'addPayoutAccount' },
    neededBy: ['modal addPayoutAccount', 'call addPayoutAccount'],
  },
  {
    id: 'transferForm',
    name: 'Transfer to agent form',
    gate: PAYING_GATE,
    target: { link: '/member/transfer' },
    neededBy: ['page /member/transfer', 'call transferToUpline'],
  },
  {
    id: 'downlineTransferForm',
    name: 'Transfer to downline form',
    gate: { ...DOWNLINE_TRANSFER_GATE, ...PAYING_GATE },
    neededBy: ['modal downlineTransfer', 'call transferToDownline'],
  },
];
