import type { Output } from '@/shared/api/endpoints';
import type { MallItem, Redemption } from '@/shared/features/mall/endpoints';
import { artOf } from '@stories/fixtures/art';
import { WHEN } from '@stories/fixtures/money';
import { onePage } from '@stories/fixtures/rewards';
import type { Setup } from '@stories/stage/setup';

const FOR_GOLD = 'From VIP level 3';

const item = { points: 900, requirements: [], ...artOf('gift') };

const ITEMS: MallItem[] = [
  { ...item, id: 'credit', title: 'Wallet credit', amount: '10' },
  { ...item, id: 'lantern', title: 'Silk lantern', summary: 'Sent by post.', left: 4, ...artOf('lantern') },
  { ...item, id: 'mug', title: 'Mug', left: 0 },
  { ...item, id: 'crown', title: 'Paper crown', requirements: [FOR_GOLD], ...artOf('crown') },
  { ...item, id: 'trip', title: 'Weekend away', points: 250_000, ...artOf('star') },
];

/** Two items that the member can have, and one for each reason why they cannot. */
export const STOCKED_MALL = {
  mall: { answer: { validBetPerPoint: '1', convert: { points: 100, amount: '1' }, items: ITEMS } },
  points: { answer: { points: 2450, unmet: { crown: FOR_GOLD } } },
};

export const REDEMPTION: Redemption = {
  id: 'redemption',
  title: 'Silk lantern',
  quantity: 1,
  points: 900,
  delivery: 'Sam Sample, 1 Harbour Street',
  status: 'process',
  ...WHEN,
};

export const REDEMPTIONS = onePage<Redemption>([
  REDEMPTION,
  { ...REDEMPTION, id: 'sent', quantity: 2, points: 1800, status: 'approved' },
  { ...REDEMPTION, id: 'refused', title: 'Mug', status: 'rejected', reason: 'The address is incomplete.' },
]);

export const POINT_ENTRIES: Output<'pointEntries'> = onePage([
  { reason: 'convert', points: -500, ...WHEN },
  { reason: 'refund', detail: 'Mug', points: 900, ...WHEN },
  { reason: 'redeem', detail: 'Mug', points: -900, ...WHEN },
  { reason: 'reward', detail: 'Daily check-in', points: 20, ...WHEN },
  { reason: 'bets', points: 2930, ...WHEN },
]);

const member = { id: 'member', account: 'samplemember', suspended: false };

export const WAITING_REDEMPTIONS: Setup['calls'] = {
  redemptionQueue: {
    answer: [
      { ...REDEMPTION, member, overdrawn: false },
      {
        ...REDEMPTION,
        id: 'credit',
        title: 'Wallet credit',
        amount: '10',
        delivery: undefined,
        member,
        overdrawn: true,
      },
    ],
  },
};
