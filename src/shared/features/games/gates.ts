import { type Gate, MEMBERS } from '@/shared/tenant/gate';
import { LOBBY_GATE } from './categories';

/** For play with money, and for a member's favourites and recent games. */
export const PLAY_GATE: Gate = { ...LOBBY_GATE, ...MEMBERS };

export const DEMO_GATE: Gate = { flags: ['DEMOPLAY3'], permitsVisitors: ['unverifiedPlay'] };

export const LIVE_FEED_GATE: Gate = { ...LOBBY_GATE, settings: { hasLiveFeed: true } };

export const HOST_CHAT_GATE: Gate = {
  flags: ['HOSTCHAT3'],
  settings: { hasLiveFeed: true, hasHostChat: true },
};
