import { type RewardSource, roundAmounts } from '@/shared/features/promotions/content';
import type { PointsFile } from './schemas';

/** As with promotions, only a play-money brand has defaults. */
export function pointsOf(config: RewardSource): PointsFile | undefined {
  const own = config.files['content/points.json'];
  if (own || config.identity.live) return own;
  const times = roundAmounts(config);
  return {
    validBetPerPoint: times(0.1),
    convert: { points: 100, amount: times(0.1) },
    items: [1, 5, 20].map((multiple) => ({
      id: `credit-${multiple}`,
      points: multiple * 900,
      amount: times(multiple),
    })),
  };
}
