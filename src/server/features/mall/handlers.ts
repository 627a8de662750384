import { payingMember } from '@/server/features/accounts/public';
import { pointHistory, readPointsAccount } from '@/server/features/promotions/public';
import { callerId } from '@/server/platform/context';
import type { Handlers } from '@/server/platform/http/feature';
import { idempotently } from '@/server/platform/http/idempotency';
import { convert } from './convert';
import { describeItems, offeredItems } from './items';
import { redeem, redemptionHistory } from './redemptions';
import { readShopper, unmetRequirement } from './requirements';

export const mallHandlers = {
  async mall(_input, context) {
    const settings = context.tenant.points;
    return {
      validBetPerPoint: settings?.validBetPerPoint ?? '0',
      convert: settings?.convert,
      items: await describeItems(context),
    };
  },

  async points(_input, context) {
    const account = await readPointsAccount(context, callerId(context));
    const shopper = await readShopper(context, account);
    const unmet = offeredItems(context).flatMap((item) => {
      const text = unmetRequirement(context, item, shopper);
      return text ? [[item.id, text] as const] : [];
    });
    return { points: account.points, unmet: Object.fromEntries(unmet) };
  },

  pointEntries: (paging, context) => pointHistory(context, paging),

  redemptions: (paging, context) => redemptionHistory(context, paging),

  async redeemPoints(input, context) {
    const { itemId, quantity = 1, delivery, paymentPassword } = input;
    await payingMember(context, paymentPassword);
    return idempotently(context, 'redeemPoints', { itemId, quantity, delivery }, (tx) => redeem(tx, input));
  },

  async convertPoints(input, context) {
    await payingMember(context, input.paymentPassword);
    return idempotently(context, 'convertPoints', { points: input.points }, (tx) => convert(tx, input));
  },
} satisfies Partial<Handlers>;
