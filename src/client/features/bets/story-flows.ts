import type { Output } from '@/shared/api/endpoints';
import type { endpoints } from '@/shared/features/bets/definition';
import { GAME_STAND_IN } from '@stories/fixtures/games';
import { BALANCE } from '@stories/fixtures/money';
import { decides, type Flows } from '@stories/stage/flow';

const launches = { success: (): Output<'launchGame'> => ({ url: GAME_STAND_IN }) };

export const FLOWS: Flows<typeof endpoints> = {
  launchGame: launches,
  launchDemo: launches,
  walletTransfer: { success: () => ({ status: 'done' }), expired: () => ({ status: 'pending' }) },
  recallAll: { success: () => ({ available: BALANCE.available, wallets: [] }), unlimited: true },
  retryGameTransfer: decides,
  decideGameTransfer: decides,
  decideUnbookedTransaction: decides,
};
