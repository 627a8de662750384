import type { Settings } from '@/shared/definitions/definition';
import { hasFeed, offersGameType } from '@/shared/features/games/offered';
import { BLOCK_TITLE_AND_LIMIT, type Blocks } from '@/shared/tenant/schemas/blocks';
import { lotteryEndpoints } from './endpoints';

export const endpoints = lotteryEndpoints;

export const settings = {
  hasLotteryFeed: {
    file: ['operations.json', 'feed'],
    needs: 'a lottery feed, and LOTT or ELOTT among the game categories',
    test: (config) =>
      hasFeed(config, 'lottery') && (offersGameType(config, 'LOTT') || offersGameType(config, 'ELOTT')),
  },
} satisfies Settings;

export const blocks = {
  nextDraws: {
    description: 'Popular lotteries, each with its countdown.',
    properties: BLOCK_TITLE_AND_LIMIT,
    sample: {},
    byDefault: { lottoLanding: [{ order: 20 }] },
  },
  lotteryResults: {
    description: 'The latest lottery results.',
    properties: BLOCK_TITLE_AND_LIMIT,
    sample: {},
    byDefault: { lottoLanding: [{ order: 30 }] },
  },
} satisfies Blocks;
