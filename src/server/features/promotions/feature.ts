import type { ServerFeature } from '@/server/platform/http/feature';
import { cleanupJob } from '@/server/platform/jobs';
import { advertisedPromotions, rebateOnOffer } from './advertised';
import { auditSentences } from './audit-sentences';
import { bonusHandlers } from './bonuses';
import { claimingHandlers } from './claiming';
import { accrueRewards, sweepRewardDays } from './earning';
import { REWARD_INVARIANTS } from './invariants';
import { listingHandlers } from './listing';
import { officeHandlers } from './office';

export const promotionsFeature: ServerFeature = {
  handlers: {
    promotions: (_input, context) => advertisedPromotions(context),
    rebate: (_input, context) => rebateOnOffer(context),
    ...listingHandlers,
    ...claimingHandlers,
    ...bonusHandlers,
    ...officeHandlers,
  },
  onActivity: accrueRewards,
  invariants: REWARD_INVARIANTS,
  jobs: [cleanupJob(sweepRewardDays)],
  auditSentences,
};
