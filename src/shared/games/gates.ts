import { type Gate, MEMBERS, SIGNED_IN } from '../tenant/gate';
import { LOBBY_GATE } from './categories';

/** Playing for the brand's money, and whatever else in the lobby is a member's own. */
export const PLAY_GATE: Gate = { ...LOBBY_GATE, ...MEMBERS };

export const DEMO_GATE: Gate = { flags: ['DEMOPLAY3'], permitsVisitors: ['unverifiedPlay'] };

export const WINNERS_GATE: Gate = { flags: ['WINNERS3'] };

export const REBATE_GATE: Gate = { flags: ['PROMO3'], settings: { hasRebate: true } };

export const GAME_WALLET_GATE: Gate = { ...MEMBERS, settings: { walletType: 'transfer' } };

export const SANDBOX_GAME_PATH = '/sandboxGame';

export const SANDBOX_GAME_GATE: Gate = { ...LOBBY_GATE, settings: { hasSandboxGames: true } };

export const LIVE_FEED_GATE: Gate = { ...LOBBY_GATE, settings: { hasLiveFeed: true } };

export const HOST_CHAT_GATE: Gate = {
  flags: ['HOSTCHAT3'],
  settings: { hasLiveFeed: true, hasHostChat: true },
};

export const SANDBOX_CHAT_PATH = '/sandboxChat';

export const LOTTERY_FEED_GATE: Gate = { ...LOBBY_GATE, settings: { hasLotteryFeed: true } };

export const LOTTERY_PAGE_GATE: Gate = { ...LOTTERY_FEED_GATE, ...SIGNED_IN };
