import { type Static, Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { PICTURE_URLS } from '@/shared/api/parts';
import { oneOf } from '@/shared/schema-parts';
import { PROMOTIONS_GATE } from '../gates';
import { OFFER_KINDS } from '../kinds';
import { PROMOTION_TYPES } from '../schemas';

export const conditions = Type.Optional(
  Type.Array(Type.String(), {
    description: 'Who may have the offer, and what it asks of them. Show them with it.',
  }),
);

export const Promotion = Type.Object({
  id: Type.String(),
  promotionType: oneOf(PROMOTION_TYPES),
  title: Type.String(),
  summary: Type.String(),
  content: Type.Optional(Type.String({ description: 'Sanitised HTML.' })),
  link: Type.Optional(Type.String()),
  kind: Type.Optional(oneOf(OFFER_KINDS, { description: 'Absent if it only informs.' })),
  terms: Type.Optional(Type.Array(Type.String())),
  conditions,
  startDateStr: Type.Optional(Type.String({ description: 'Present until it starts.' })),
  endDateStr: Type.Optional(Type.String()),
  ...PICTURE_URLS,
});

export type Promotion = Static<typeof Promotion>;

export const promotionEndpoints = {
  promotions: {
    method: 'GET',
    path: '/wps/promotions',
    moduleId: 'PROMO3',
    summary: 'The promotions that are running or announced',
    gate: PROMOTIONS_GATE,
    request: Type.Object({}),
    response: Type.Array(Promotion),
  },
  rebate: {
    method: 'GET',
    path: '/wps/promotions/rebate',
    moduleId: 'PROMO3',
    summary: 'Whether bets earn a rebate now, and for whom',
    gate: PROMOTIONS_GATE,
    request: Type.Object({}),
    response: Type.Object({
      running: Type.Boolean(),
      vipLevel: Type.Optional(
        Type.String({ description: 'The name of the lowest level that may claim it.' }),
      ),
    }),
  },
} satisfies Record<string, Endpoint>;
