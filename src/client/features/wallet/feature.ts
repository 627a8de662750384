import { BanknoteArrowDown, BanknoteArrowUp, Landmark, ReceiptText, Send, Wallet } from 'lucide-react';
import { lazyPart } from '@/client/runtime/lazy-part';
import type { Feature } from '@/client/runtime/manifest';
import { memberPages } from '@/client/runtime/member-pages';
import {
  DEPOSIT_GATE,
  DOWNLINE_TRANSFER_GATE,
  SANDBOX_CASHIER_GATE,
  UPLINE_TRANSFER_GATE,
} from '@/shared/features/wallet/gates';
import { MEMBERS } from '@/shared/tenant/gate';

declare module '@/client/runtime/manifest' {
  interface Modals {
    receipt: { id: string };
    addPayoutAccount: object;
    downlineTransfer: { id: string; account: string };
  }
  interface Slots {
    /** For notes on why the balance beside it may be lower than the member expects. */
    besideBalance: object;
  }
}

const PAGES = memberPages(-50, [
  [
    'wallet',
    'wallet.title',
    Wallet,
    MEMBERS,
    ['account'],
    lazyPart('WalletPage', () => import('./wallet-page'), ['besideBalance']),
  ],
  [
    'deposit',
    'wallet.deposit',
    BanknoteArrowDown,
    DEPOSIT_GATE,
    ['sideBar'],
    lazyPart('DepositPage', () => import('./deposit/deposit-page'), ['unlessBarred']),
  ],
  [
    'withdraw',
    'wallet.withdraw',
    BanknoteArrowUp,
    MEMBERS,
    ['account'],
    lazyPart('WithdrawPage', () => import('./withdraw/withdraw-page'), [
      'besideBalance',
      'ifPaymentPassword',
    ]),
  ],
  [
    'transfer',
    'wallet.transfer',
    Send,
    UPLINE_TRANSFER_GATE,
    [],
    lazyPart('TransferPage', () => import('./transfer-page'), ['besideBalance', 'ifPaymentPassword']),
  ],
  [
    'transactions',
    'wallet.history',
    ReceiptText,
    MEMBERS,
    ['account'],
    lazyPart('HistoryPage', () => import('./history-page')),
  ],
  [
    'payoutAccounts',
    'wallet.payoutAccounts',
    Landmark,
    MEMBERS,
    [],
    lazyPart('PayoutAccountsPage', () => import('./withdraw/payout-accounts-page')),
  ],
]);

export const walletFeature: Feature = {
  routes: [
    ...PAGES.routes,
    {
      path: '/cashier',
      title: 'wallet.cashier',
      gate: SANDBOX_CASHIER_GATE,
      unlisted: true,
      Page: lazyPart('CashierPage', () => import('./deposit/cashier-page')),
    },
  ],
  menu: PAGES.menu,
  modals: {
    receipt: { gate: MEMBERS, Component: lazyPart('ReceiptModal', () => import('./withdraw/receipt-modal')) },
    downlineTransfer: {
      gate: DOWNLINE_TRANSFER_GATE,
      Component: lazyPart('DownlineTransferModal', () => import('./downline-transfer-modal'), [
        'besideBalance',
        'ifPaymentPassword',
      ]),
    },
    addPayoutAccount: {
      gate: MEMBERS,
      Component: lazyPart('AddPayoutAccountModal', () => import('./withdraw/add-payout-account-modal'), [
        'ifPaymentPassword',
      ]),
    },
  },
  slots: {
    header: { gate: MEMBERS, Component: lazyPart('BalanceBar', () => import('./balance-bar')) },
    overlay: {
      gate: MEMBERS,
      Component: lazyPart('ReceiptWatcher', () => import('./withdraw/receipt-watcher')),
    },
  },
};
