import {
  BanknoteArrowDown,
  BanknoteArrowUp,
  Landmark,
  type LucideIcon,
  ReceiptText,
  Send,
  Wallet,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { DEPOSIT_GATE, SANDBOX_CASHIER_GATE, UPLINE_TRANSFER_GATE } from '../../../shared/money/gates';
import { type Gate, MEMBERS } from '../../../shared/tenant/gate';
import type { SiteKey } from '../../../shared/wording/translator';
import { lazyPart } from '../../runtime/lazy-part';
import type { Feature, MenuName } from '../../runtime/manifest';

declare module '../../runtime/manifest' {
  interface Modals {
    receipt: { id: string };
    addPayoutAccount: object;
  }
}

type Page = [
  name: string,
  title: SiteKey,
  icon: LucideIcon,
  gate: Gate,
  menus: MenuName[],
  Page: ComponentType,
];

const PAGES: Page[] = [
  [
    'wallet',
    'wallet.title',
    Wallet,
    MEMBERS,
    ['account'],
    lazyPart('WalletPage', () => import('./wallet-page')),
  ],
  [
    'deposit',
    'wallet.deposit',
    BanknoteArrowDown,
    DEPOSIT_GATE,
    ['sideBar'],
    lazyPart('DepositPage', () => import('./deposit/deposit-page')),
  ],
  [
    'withdraw',
    'wallet.withdraw',
    BanknoteArrowUp,
    MEMBERS,
    ['account'],
    lazyPart('WithdrawPage', () => import('./withdraw/withdraw-page')),
  ],
  [
    'transfer',
    'wallet.transfer',
    Send,
    UPLINE_TRANSFER_GATE,
    [],
    lazyPart('TransferPage', () => import('./transfer-page')),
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
];

export const walletFeature: Feature = {
  routes: [
    ...PAGES.map(([name, title, , gate, , Page]) => ({ path: `/member/${name}`, title, gate, Page })),
    {
      path: '/cashier',
      title: 'wallet.cashier',
      gate: SANDBOX_CASHIER_GATE,
      unlisted: true,
      Page: lazyPart('CashierPage', () => import('./deposit/cashier-page')),
    },
  ],
  menu: PAGES.map(([name, label, icon, , menus], index) => ({
    menus: ['centre', ...menus],
    order: index - 10,
    label,
    icon,
    target: { link: `/member/${name}` },
  })),
  modals: {
    receipt: { gate: MEMBERS, Component: lazyPart('ReceiptModal', () => import('./withdraw/receipt-modal')) },
    addPayoutAccount: {
      gate: MEMBERS,
      Component: lazyPart('AddPayoutAccountModal', () => import('./withdraw/add-payout-account-modal')),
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
