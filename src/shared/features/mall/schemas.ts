import { type Static, Type } from '@sinclair/typebox';
import { claimId, vipLevel } from '@/shared/features/promotions/schemas';
import { closedObject } from '@/shared/schema-parts';
import { PICTURE } from '@/shared/tenant/schemas/content-parts';
import { labelled } from '@/shared/tenant/schemas/labelled';
import { localised, stringOf, wholeNumber } from '@/shared/tenant/schemas/parts';

const MallItem = closedObject({
  id: claimId,
  title: labelled(
    'Name',
    Type.Optional(localised('text', 'Its name. Only an item with an "amount" can do without.')),
    { help: 'An item that pays money can do without.' },
  ),
  summary: labelled('Summary', Type.Optional(localised('text', 'A sentence about it.')), {
    paragraph: true,
    help: '',
  }),
  points: labelled('Price', wholeNumber('Its price.'), { unit: 'points', help: '' }),
  amount: labelled(
    'Money that it pays',
    Type.Optional(stringOf('amount', 'Money that it pays into the wallet. Without any, staff deliver it.')),
    { help: 'It goes into the wallet. Without any, staff deliver the item.' },
  ),
  stock: Type.Optional(
    wholeNumber('How many there are in all, counting those already redeemed.', undefined, 0),
  ),
  perMember: labelled(
    'Most for one member',
    Type.Optional(wholeNumber('The most that one member may have.')),
    { help: '' },
  ),
  minDeposit: labelled(
    'Deposits needed',
    Type.Optional(stringOf('amount', 'What the member must have deposited since registering.')),
  ),
  vipLevel,
  ...PICTURE,
});

export const PointsFile = labelled(
  'Points mall',
  closedObject(
    {
      validBetPerPoint: labelled(
        'Valid bets for one point',
        stringOf('amount', 'The valid bets that earn a point.'),
        { help: '' },
      ),
      convert: labelled(
        'Turning points into money',
        Type.Optional(
          closedObject(
            {
              points: wholeNumber('The points in one lot.'),
              amount: stringOf('amount', 'What one lot pays.'),
            },
            { description: 'Lets members turn points into money, in whole lots.' },
          ),
        ),
      ),
      items: labelled(
        'Items in the mall',
        Type.Optional(Type.Array(MallItem, { description: 'The mall, in order.', maxItems: 200 })),
        { item: 'item', page: '/pointMall', help: 'What members can get for their points.' },
      ),
    },
    { description: 'Points and the points mall.' },
  ),
  { page: '/pointMall', help: '' },
);

export type PointsFile = Static<typeof PointsFile>;

export type MallEntry = Static<typeof MallItem>;
