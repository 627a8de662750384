import type { Meta } from '@storybook/react-vite';
import type { Protection } from '@/shared/features/protection/endpoints/member';
import { BETS, GAME_WALLETS, PROFIT, TRANSFERS_IN_DOUBT, UNBOOKED } from '@stories/fixtures/games';
import { UNLIMITED } from '@stories/fixtures/protection';
import { fillIn } from '@stories/form-play';
import { officePage } from '@stories/office-story';
import { modal, page, type StoryOptions } from '@stories/story';

export default { title: 'Features/Bets' } satisfies Meta;

const member = {};
const gameWallets = { answer: GAME_WALLETS };
const paperTide = { member, useProps: () => GAME_WALLETS.wallets[0] };

function recalledBy(cause: Partial<Protection>): StoryOptions {
  return {
    member,
    site: ({ settings }) => ({ settings: { ...settings, walletType: 'transfer' } }),
    calls: { gameWallets, protection: { answer: { ...UNLIMITED, ...cause } } },
  };
}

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
export const RecalledAtATimeLimit = page(
  '/seamless?gameCode=any',
  recalledBy({ barriers: { launch: 'time' } }),
);
export const RecalledAtARealityCheck = modal(
  'realityCheck',
  recalledBy({ realityCheck: { minutes: 30, due: { minutesPlayed: 30, netResult: '-12' } } }),
);

export const GameWalletQueues = officePage('/gameWallets', {
  calls: {
    gameTransferQueue: { answer: TRANSFERS_IN_DOUBT },
    unbookedTransactionQueue: { answer: UNBOOKED },
  },
});
export const GameWalletQueuesEmpty = officePage('/gameWallets', {
  calls: { gameTransferQueue: { answer: [] }, unbookedTransactionQueue: { answer: [] } },
});
