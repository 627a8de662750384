import type { Meta } from '@storybook/react-vite';
import { GAME_WALLETS, PROFIT } from '@stories/fixtures/games';
import { page, type StoryOptions } from '@stories/story';

export default { title: 'Features/Money at studios' } satisfies Meta;

function atStudios(calls?: StoryOptions['calls']): StoryOptions {
  return {
    member: { facts: ['hasUpline'] },
    site: ({ settings }) => ({ settings: { ...settings, walletType: 'transfer' } }),
    calls: { gameWallets: { answer: GAME_WALLETS }, ...calls },
  };
}

export const Withdraw = page('/member/withdraw', atStudios());
export const Transfer = page('/member/transfer', atStudios());
export const WalletInAnOutage = page(
  '/member/wallet',
  atStudios({ funds: (funds) => ({ ...funds, inGames: '40', stale: true }) }),
);
export const ProfitAndLossInAnOutage = page(
  '/member/profit',
  atStudios({ profitAndLoss: { answer: { ...PROFIT, stale: true } } }),
);
