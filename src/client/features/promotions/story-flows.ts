import type { endpoints } from '@/shared/features/promotions/definition';
import { alwaysSucceeds, decides, type Flows, succeeds } from '@stories/stage/flow';

const pays = { success: () => ({ amount: '5' }), expired: 'nothing_to_claim' } as const;

export const FLOWS: Flows<typeof endpoints> = {
  joinOffer: { ...succeeds, expired: 'offer_closed' },
  claimOffer: pays,
  enterActivity: { ...succeeds, expired: 'offer_closed' },
  claimBonus: pays,
  leaveOffer: alwaysSucceeds,
  giveUpBonus: alwaysSucceeds,
  decideClaim: decides,
};
