import { type Static, Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { amount } from '@/shared/api/money-parts';
import { DECISION, DECISION_WRITE, MemberLabel, OFFICE_API, QUEUE_READ } from '@/shared/api/office-parts';
import { Count, maybeTyped, NOTHING, PAGED, PAGING, PICTURE_URLS, WHEN } from '@/shared/api/parts';
import { REWARD_READ } from '@/shared/features/promotions/endpoints/rewards';
import { POINT_REASONS } from '@/shared/features/promotions/kinds';
import { MAX_QUEUED } from '@/shared/office/queues';
import { FINANCE } from '@/shared/office/roles';
import { oneOf } from '@/shared/schema-parts';
import { MALL_GATE, POINTS_GATE } from './gates';
import { MAX_QUANTITY, REDEMPTION_STATUSES } from './redemptions';

const MallItem = Type.Object({
  id: Type.String(),
  title: Type.String(),
  summary: Type.Optional(Type.String()),
  points: Type.Integer(),
  amount: Type.Optional(amount('What it pays into the wallet. Without any, staff deliver it.')),
  left: Type.Optional(Count),
  requirements: Type.Array(Type.String()),
  ...PICTURE_URLS,
});

export const Redemption = Type.Object({
  id: Type.String(),
  title: Type.String(),
  quantity: Count,
  points: Type.Integer(),
  amount: Type.Optional(amount()),
  delivery: Type.Optional(Type.String()),
  status: oneOf(REDEMPTION_STATUSES),
  reason: Type.Optional(Type.String()),
  ...WHEN,
});

export type MallItem = Static<typeof MallItem>;
export type Redemption = Static<typeof Redemption>;

const read = { ...REWARD_READ, moduleId: 'PTSYS3', gate: POINTS_GATE } as const;

const spend = {
  method: 'POST',
  moduleId: 'PTSYS3',
  gate: POINTS_GATE,
  encrypted: true,
  movesMoney: true,
  protection: ['bonus'],
} as const;

export const mallEndpoints = {
  mall: {
    method: 'GET',
    moduleId: 'PTSYS3',
    gate: MALL_GATE,
    passive: true,
    topic: 'rewards',
    path: '/wps/points/mall',
    summary: 'How points are earned, and what they buy',
    request: NOTHING,
    response: Type.Object({
      validBetPerPoint: amount(),
      convert: Type.Optional(Type.Object({ points: Type.Integer(), amount: amount() })),
      items: Type.Array(MallItem),
    }),
  },
  points: {
    ...read,
    path: '/wps/points',
    summary: "The member's points, and why any item is not for them",
    response: Type.Object({
      points: Type.Integer({
        description: 'Below zero if a bet was rolled back after its points were spent.',
      }),
      unmet: Type.Record(Type.String(), Type.String(), { description: 'By item id.' }),
    }),
  },
  pointEntries: {
    ...read,
    path: '/wps/points/entries',
    summary: "The changes to the member's points, newest first. A day's bets are one entry",
    request: Type.Object(PAGING),
    response: Type.Object({
      content: Type.Array(
        Type.Object({
          reason: oneOf(POINT_REASONS),
          detail: Type.Optional(Type.String()),
          points: Type.Integer(),
          ...WHEN,
        }),
      ),
      ...PAGED,
    }),
  },
  redemptions: {
    ...read,
    path: '/wps/points/redemptions',
    summary: "The member's redemptions, newest first",
    request: Type.Object(PAGING),
    response: Type.Object({ content: Type.Array(Redemption), ...PAGED }),
  },
  redeemPoints: {
    ...spend,
    path: '/wps/relay/passwordCheck/MCS2_redeemPointReward',
    summary: 'Ask for an item. Its points and stock are taken now, and returned if staff reject it',
    request: Type.Object({
      itemId: Type.String({ maxLength: 64 }),
      quantity: Type.Optional(Type.Integer({ minimum: 1, maximum: MAX_QUANTITY })),
      expectedPoints: Type.Optional(
        Type.Integer({
          description: 'The total that the member was shown. If it would be another, the call is refused.',
        }),
      ),
      expectedAmount: Type.Optional(
        Type.String({
          maxLength: 40,
          description: 'Likewise, what one of the item pays: "0" if staff deliver it.',
        }),
      ),
      delivery: Type.Optional(
        Type.String({ maxLength: 300, description: 'Needed for an item that staff deliver.' }),
      ),
      paymentPassword: maybeTyped(),
    }),
    response: Redemption,
  },
  convertPoints: {
    ...spend,
    path: '/wps/relay/passwordCheck/MCS2_convertPoint',
    summary: 'Turn points into money',
    request: Type.Object({
      points: Type.Integer({ minimum: 1, maximum: 1e12 }),
      expectedAmount: Type.Optional(
        Type.String({ maxLength: 40, description: 'As `expectedPoints` is for an item.' }),
      ),
      paymentPassword: maybeTyped(),
    }),
    response: Type.Object({ amount: amount() }),
  },
  redemptionQueue: {
    ...QUEUE_READ,
    staff: FINANCE,
    path: `${OFFICE_API}/redemptions`,
    summary: `The oldest ${MAX_QUEUED} redemptions that wait for a decision`,
    response: Type.Array(
      Type.Object({
        ...Redemption.properties,
        member: MemberLabel,
        overdrawn: Type.Boolean({ description: 'Bets that earned these points have been rolled back.' }),
      }),
    ),
  },
  decideRedemption: {
    ...DECISION_WRITE,
    path: `${OFFICE_API}/redemptions/{id}`,
    summary: 'Approve a redemption, or reject it and return its points and stock',
    protection: ['bonus'],
    request: Type.Object(DECISION),
  },
} satisfies Record<string, Endpoint>;
