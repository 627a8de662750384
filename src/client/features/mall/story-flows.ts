import type { endpoints } from '@/shared/features/mall/definition';
import { asksPaymentPassword, decides, type Flows } from '@stories/stage/flow';
import { REDEMPTION } from './story-fixtures';

export const FLOWS: Flows<typeof endpoints> = {
  redeemPoints: { ...asksPaymentPassword, success: () => REDEMPTION, expired: 'sold_out' },
  convertPoints: {
    ...asksPaymentPassword,
    success: (_context, { expectedAmount = '1' }) => ({ amount: expectedAmount }),
  },
  decideRedemption: decides,
};
