import { type Static, Type } from '@sinclair/typebox';
import { oneOf } from '../schema-parts';
import { BANNER_GROUPS, POPUP_AUDIENCES, PROMOTION_TYPES } from '../tenant/schemas/content';
import type { Endpoint } from './endpoint';
import { INFO_PAGES_GATE } from '../content-gates';
import { PROMOTIONS_GATE } from '../rewards/gates';
import { OFFER_KINDS } from '../rewards/kinds';

export const Count = Type.Integer({ minimum: 0 });

export const PICTURE_URLS = {
  url: Type.String({ description: 'The background picture.' }),
  artUrl: Type.Optional(Type.String({ description: 'Transparent art to lay over it.' })),
};

const Banner = Type.Object({
  groupName: oneOf(BANNER_GROUPS),
  kicker: Type.Optional(Type.String()),
  title: Type.String(),
  text: Type.Optional(Type.String()),
  action: Type.Optional(Type.String()),
  link: Type.Optional(Type.String()),
  ...PICTURE_URLS,
});

const conditions = Type.Optional(
  Type.Array(Type.String(), {
    description: 'Who may have the offer, and what it asks of them. Show them with it.',
  }),
);

/** Present when the item is about a promotion that is listed now. */
const ABOUT_PROMOTION = {
  promotionId: Type.Optional(Type.String()),
  promotionType: Type.Optional(oneOf(PROMOTION_TYPES)),
  conditions,
};

const Section = Type.Object({
  title: Type.String(),
  content: Type.String({ description: 'Sanitised HTML.' }),
  link: Type.Optional(Type.String()),
  ...PICTURE_URLS,
});

const Popup = Type.Object({ execution: oneOf(POPUP_AUDIENCES), ...Section.properties, ...ABOUT_PROMOTION });

export const Notice = Type.Object({
  title: Type.String(),
  content: Type.String({ description: 'Sanitised HTML.' }),
  excerpt: Type.String({ description: 'The start of the content, as plain text.' }),
  startDateStr: Type.Optional(Type.String()),
  ...ABOUT_PROMOTION,
});

const Promotion = Type.Object({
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

const HelpArticle = Type.Object({ id: Type.String(), title: Type.String() });

export type Banner = Static<typeof Banner>;
export type Notice = Static<typeof Notice>;
export type Popup = Static<typeof Popup>;
export type Section = Static<typeof Section>;
export type Promotion = Static<typeof Promotion>;

export const contentEndpoints = {
  announcements: {
    method: 'GET',
    path: '/wps/relay/MCSFE_getListAnnouncements',
    moduleId: 'COMM3',
    summary: 'The banners, notices, popups and promotions that are running now',
    request: Type.Object({
      types: Type.Optional(
        Type.String({
          maxLength: 40,
          description:
            'A comma-separated choice of B (banners), PL (notices), PU (popups) and PR (promotions). Defaults to all.',
        }),
      ),
    }),
    response: Type.Object({
      banners: Type.Array(Banner),
      notices: Type.Array(Notice),
      popups: Type.Array(Popup),
      promotions: Type.Array(Promotion),
    }),
  },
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
  infoPages: {
    method: 'GET',
    path: '/wps/system/pages',
    moduleId: 'INFOPAGES3',
    summary: 'The sponsor and description pages',
    gate: INFO_PAGES_GATE,
    request: Type.Object({}),
    response: Type.Object({ sponsor: Type.Array(Section), description: Type.Array(Section) }),
  },
  helpTopics: {
    method: 'GET',
    path: '/wps/system/helpCenter/topics',
    moduleId: 'COMM3',
    summary: 'The titles of the help articles',
    request: Type.Object({}),
    response: Type.Array(HelpArticle),
  },
  helpCentre: {
    method: 'GET',
    path: '/wps/system/helpCenter',
    moduleId: 'COMM3',
    summary: 'The help articles',
    request: Type.Object({}),
    response: Type.Array(
      Type.Object({ ...HelpArticle.properties, content: Type.String({ description: 'Sanitised HTML.' }) }),
    ),
  },
} satisfies Record<string, Endpoint>;
