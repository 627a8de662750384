import { type Static, Type } from '@sinclair/typebox';
import { claimId, vipLevel } from '@/shared/features/promotions/schemas';
import { closedObject } from '@/shared/schema-parts';
import { PICTURE } from '@/shared/tenant/schemas/content-parts';
import { localised, stringOf, wholeNumber } from '@/shared/tenant/schemas/parts';

const MallItem = closedObject({
  id: claimId,
  title: Type.Optional(localised('text', 'Its name. Only an item with an "amount" can do without.')),
  summary: Type.Optional(localised('text', 'A sentence about it.')),
  points: wholeNumber('Its price.'),
  amount: Type.Optional(
    stringOf('amount', 'Money that it pays into the wallet. Without any, staff deliver it.'),
  ),
  stock: Type.Optional(
    wholeNumber('How many there are in all, counting those already redeemed.', undefined, 0),
  ),
  perMember: Type.Optional(wholeNumber('The most that one member may have.')),
  minDeposit: Type.Optional(stringOf('amount', 'What the member must have deposited since registering.')),
  vipLevel,
  ...PICTURE,
});

export const PointsFile = closedObject(
  {
    validBetPerPoint: stringOf('amount', 'The valid bets that earn a point.'),
    convert: Type.Optional(
      closedObject(
        { points: wholeNumber('The points in one lot.'), amount: stringOf('amount', 'What one lot pays.') },
        { description: 'Lets members turn points into money, in whole lots.' },
      ),
    ),
    items: Type.Optional(Type.Array(MallItem, { description: 'The mall, in order.', maxItems: 200 })),
  },
  { description: 'Points and the points mall.' },
);

export type PointsFile = Static<typeof PointsFile>;

export type MallEntry = Static<typeof MallItem>;
