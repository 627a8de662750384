import { lazyPart } from '@/client/runtime/lazy-part';
import type { Feature } from '@/client/runtime/manifest';
import { LOTTERY_FEED_GATE, LOTTERY_PAGE_GATE } from '@/shared/features/lottery/gates';

const Page = lazyPart('LotteryPage', () => import('./lottery-page'));

export const lotteryFeature: Feature = {
  routes: (['lottery', 'seaLottery', 'vnLottery'] as const).map((name) => ({
    path: `/${name}`,
    title: `lottery.${name}`,
    gate: LOTTERY_PAGE_GATE,
    Page,
  })),
  blocks: {
    nextDraws: { gate: LOTTERY_FEED_GATE, Component: lazyPart('NextDraws', () => import('./next-draws')) },
    lotteryResults: {
      gate: LOTTERY_FEED_GATE,
      Component: lazyPart('LatestResults', () => import('./latest-results')),
    },
  },
};
