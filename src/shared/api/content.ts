import { type Static, Type } from '@sinclair/typebox';
import { oneOf } from '../schema-parts';
import { BANNER_GROUPS, PROMOTION_TYPES } from '../tenant/schemas/content';
import type { Endpoint } from './endpoint';

const picture = {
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
  ...picture,
});

export const Notice = Type.Object({
  title: Type.String(),
  content: Type.String({ description: 'Sanitised HTML.' }),
  excerpt: Type.String({ description: 'The start of the content, as plain text.' }),
  startDateStr: Type.Optional(Type.String()),
});

const Promotion = Type.Object({
  id: Type.String(),
  promotionType: oneOf(PROMOTION_TYPES),
  title: Type.String(),
  summary: Type.String(),
  content: Type.Optional(Type.String({ description: 'Sanitised HTML.' })),
  link: Type.Optional(Type.String()),
  endDateStr: Type.Optional(Type.String()),
  ...picture,
});

const HelpArticle = Type.Object({ id: Type.String(), title: Type.String() });

export type Banner = Static<typeof Banner>;
export type Notice = Static<typeof Notice>;
export type Promotion = Static<typeof Promotion>;

export const contentEndpoints = {
  announcements: {
    method: 'GET',
    path: '/wps/relay/MCSFE_getListAnnouncements',
    moduleId: 'COMM3',
    summary: 'The banners, notices and promotions that are running now',
    request: Type.Object({
      types: Type.Optional(
        Type.String({
          maxLength: 40,
          description:
            'A comma-separated choice of B (banners), PL (notices) and PR (promotions). Defaults to all.',
        }),
      ),
    }),
    response: Type.Object({
      banners: Type.Array(Banner),
      notices: Type.Array(Notice),
      promotions: Type.Array(Promotion),
    }),
  },
  promotions: {
    method: 'GET',
    path: '/wps/promotions',
    moduleId: 'PROMO3',
    summary: 'The promotions that are running now',
    gate: { flags: ['PROMO3'] },
    request: Type.Object({}),
    response: Type.Array(Promotion),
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
