import { type Static, Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { PICTURE_URLS, Section } from '@/shared/api/parts';
import { AGENT_API, AGENT_READ } from '@/shared/features/agents/endpoints/team';
import { conditions, Promotion } from '@/shared/features/promotions/endpoints/promotions';
import { PROMOTION_TYPES } from '@/shared/features/promotions/schemas';
import { oneOf } from '@/shared/schema-parts';
import { BANNER_GROUPS, POPUP_AUDIENCES } from './schemas';

const Banner = Type.Object({
  groupName: oneOf(BANNER_GROUPS),
  kicker: Type.Optional(Type.String()),
  title: Type.String({ description: 'Empty if its picture has the words.' }),
  smallPrint: Type.Optional(Type.String()),
  text: Type.Optional(Type.String()),
  action: Type.Optional(Type.String()),
  link: Type.Optional(Type.String()),
  ...PICTURE_URLS,
});

/** Present when the item is about a promotion that is listed now. */
const ABOUT_PROMOTION = {
  promotionId: Type.Optional(Type.String()),
  promotionType: Type.Optional(oneOf(PROMOTION_TYPES)),
  conditions,
};

const Popup = Type.Object({ execution: oneOf(POPUP_AUDIENCES), ...Section.properties, ...ABOUT_PROMOTION });

export const Notice = Type.Object({
  title: Type.String(),
  content: Type.String({ description: 'Sanitised HTML.' }),
  excerpt: Type.String({ description: 'The start of the content, as plain text.' }),
  startDateStr: Type.Optional(Type.String()),
  ...ABOUT_PROMOTION,
});

export type Banner = Static<typeof Banner>;
export type Notice = Static<typeof Notice>;
export type Popup = Static<typeof Popup>;

export const announcementEndpoints = {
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
  agentNotices: {
    ...AGENT_READ,
    path: `${AGENT_API}/announcements`,
    summary: 'The notices for agents',
    response: Type.Array(Notice),
  },
} satisfies Record<string, Endpoint>;
