import type { Meta } from '@storybook/react-vite';
import { BETS, GAME_WALLETS, PROFIT } from '../../../../storybook/fixtures/games';
import { fillIn } from '../../../../storybook/form-play';
import { modal, page } from '../../../../storybook/story';

export default { title: 'Features/Bets' } satisfies Meta;

const member = {};
const gameWallets = { answer: GAME_WALLETS };
const paperTide = { member, useProps: () => GAME_WALLETS.wallets[0] };

export const History = page('/member/bets', { member, calls: { bets: { answer: BETS } } });
export const HistoryEmpty = page('/member/bets', { member });
export const HistoryLoading = page('/member/bets', { member, calls: { bets: 'loading' } });
export const HistoryError = page('/member/bets', { member, calls: { bets: 'error' } });
export const ProfitAndLoss = page('/member/profit', { member, calls: { profitAndLoss: { answer: PROFIT } } });
export const ProfitAndLossEmpty = page('/member/profit', { member });
export const TransferFunds = page('/member/gameWallets', { member, calls: { gameWallets } });
export const MoveMoney = modal('gameWallet', { ...paperTide, calls: { gameWallets } });
export const MoveMoneyRefused = modal('gameWallet', {
  ...paperTide,
  calls: { gameWallets, walletTransfer: { refuse: 'transfer_refused', status: 409 } },
  play: fillIn({ amount: '50' }),
});
