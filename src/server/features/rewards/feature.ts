import type { ServerFeature } from '../../platform/http/feature';
import { sweeping } from '../../platform/jobs';
import { bonusHandlers } from './bonuses';
import { claimingHandlers } from './claiming';
import { earn, sweepRewardDays } from './earning';
import { listingHandlers } from './listing';
import { mallHandlers } from './mall';
import { officeHandlers } from './office';
import { promotions, rebateOnOffer } from './queries';

export const rewardsFeature: ServerFeature = {
  handlers: {
    promotions: (_input, context) => promotions(context),
    rebate: (_input, context) => rebateOnOffer(context),
    ...listingHandlers,
    ...claimingHandlers,
    ...bonusHandlers,
    ...mallHandlers,
    ...officeHandlers,
  },
  onActivity: earn,
  jobs: [sweeping(sweepRewardDays)],
};
