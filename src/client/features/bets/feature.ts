import { ArrowLeftRight, ChartLine, Dices } from 'lucide-react';
import { GAME_WALLET_GATE } from '../../../shared/games/gates';
import { MEMBERS } from '../../../shared/tenant/gate';
import { lazyPart } from '../../runtime/lazy-part';
import type { Feature } from '../../runtime/manifest';
import { memberPages } from '../../runtime/member-pages';

declare module '../../runtime/manifest' {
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
  modals: {
    gameWallet: {
      gate: GAME_WALLET_GATE,
      Component: lazyPart('GameWalletModal', () => import('./game-wallet-modal')),
    },
  },
};
