import { ArrowLeftRight, ChartLine, Dices } from 'lucide-react';
import { lazyPart } from '@/client/runtime/lazy-part';
import type { Feature } from '@/client/runtime/manifest';
import { memberPages } from '@/client/runtime/member-pages';
import { GAME_WALLET_GATE } from '@/shared/features/bets/gates';
import { MEMBERS } from '@/shared/tenant/gate';

declare module '@/client/runtime/manifest' {
  interface Modals {
    gameWallet: { vassalage: string; vendorName: string };
  }
}

export const betsFeature: Feature = {
  ...memberPages(-40, [
    [
      'gameWallets',
      'gameWallet.title',
      ArrowLeftRight,
      GAME_WALLET_GATE,
      [],
      lazyPart('GameWalletsPage', () => import('./game-wallets-page')),
    ],
    ['bets', 'bets.title', Dices, MEMBERS, ['account'], lazyPart('BetsPage', () => import('./bets-page'))],
    ['profit', 'profit.title', ChartLine, MEMBERS, [], lazyPart('ProfitPage', () => import('./profit-page'))],
  ]),
  slots: {
    besideBalance: {
      gate: GAME_WALLET_GATE,
      Component: lazyPart('MoneyAtStudios', () => import('./money-at-studios')),
    },
  },
  modals: {
    gameWallet: {
      gate: GAME_WALLET_GATE,
      Component: lazyPart('GameWalletModal', () => import('./game-wallet-modal')),
    },
  },
};
