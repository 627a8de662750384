import type { NewActivity } from '@/server/platform/activity';
import type { BrandContext } from '@/server/platform/context';
import type { ExactPosting } from '@/shared/money/posting';
import type { Purpose } from '@/shared/money/purposes';

type Figure = 'depositSubMinor' | 'withdrawalSubMinor' | 'rewardSubMinor';

/** The activity figure that a purpose counts towards, and its sign against the member's leg. */
const COUNTS_AS: Partial<Record<Purpose, [Figure, sign: bigint]>> = {
  deposit: ['depositSubMinor', 1n],
  withdrawalPayout: ['withdrawalSubMinor', -1n],
  withdrawalRefund: ['withdrawalSubMinor', -1n],
  bonus: ['rewardSubMinor', 1n],
  rebate: ['rewardSubMinor', 1n],
  redemption: ['rewardSubMinor', 1n],
  pointsConversion: ['rewardSubMinor', 1n],
};

/** What postings add to their members' activity, which features hear of through `onActivity`. */
export function activityOf({ nowMs: atMs }: BrandContext, postings: readonly ExactPosting[]): NewActivity[] {
  return postings.flatMap(({ purpose, legs }) => {
    const [figure, sign = 0n] = COUNTS_AS[purpose] ?? [];
    return legs.flatMap(({ memberId, amountSubMinor }) =>
      figure && memberId ? { memberId, atMs, [figure]: amountSubMinor * sign } : [],
    );
  });
}
