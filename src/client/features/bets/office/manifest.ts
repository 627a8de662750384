import { ArrowLeftRight, Dices } from 'lucide-react';
import type { OfficeFeature } from '@/client/runtime/office/manifest';
import { FINANCE } from '@/shared/office/roles';
import { BetLookUp, MemberBets } from './bet-look-up';
import { GameWalletQueues } from './game-wallet-queues';

export const OFFICE: OfficeFeature = {
  pages: [
    { path: '/bets', title: 'Bets', menu: { order: 44, icon: Dices }, Page: BetLookUp },
    {
      path: '/gameWallets',
      title: 'Game wallets',
      roles: FINANCE,
      menu: { order: 45, icon: ArrowLeftRight },
      Page: GameWalletQueues,
    },
  ],
  memberPanels: [{ order: 15, Panel: MemberBets }],
};
