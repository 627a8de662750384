import { LOBBY_GATE } from '@/shared/features/games/categories';
import { type Gate, SIGNED_IN } from '@/shared/tenant/gate';

export const LOTTERY_FEED_GATE: Gate = { ...LOBBY_GATE, settings: { hasLotteryFeed: true } };

export const LOTTERY_PAGE_GATE: Gate = { ...LOTTERY_FEED_GATE, ...SIGNED_IN };
