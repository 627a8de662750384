import { BanknoteArrowDown, BanknoteArrowUp, Scale } from 'lucide-react';
import type { OfficeFeature } from '@/client/runtime/office/manifest';
import { FINANCE } from '@/shared/office/roles';
import { DepositQueue } from './deposit-queue';
import { FiguresPanel } from './figures-panel';
import { LedgerPanel } from './ledger-panel';
import { MemberDeposits, MemberWithdrawals } from './member-payments';
import { DisputeQueue, WithdrawalQueue } from './withdrawal-queues';

export const OFFICE: OfficeFeature = {
  pages: [
    {
      path: '/deposits',
      title: 'Deposits',
      roles: FINANCE,
      menu: { order: 10, icon: BanknoteArrowDown },
      Page: DepositQueue,
    },
    {
      path: '/withdrawals',
      title: 'Withdrawals',
      roles: FINANCE,
      menu: { order: 20, icon: BanknoteArrowUp },
      Page: WithdrawalQueue,
    },
    {
      path: '/disputes',
      title: 'Disputes',
      roles: FINANCE,
      menu: { order: 30, icon: Scale },
      Page: DisputeQueue,
    },
  ],
  homePanels: [{ order: 10, Panel: FiguresPanel }],
  memberPanels: [
    { order: 1, Panel: LedgerPanel },
    { order: 2, Panel: MemberDeposits },
    { order: 3, Panel: MemberWithdrawals },
  ],
};
