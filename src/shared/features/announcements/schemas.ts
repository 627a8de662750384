import { type Static, Type } from '@sinclair/typebox';
import { closedObject, oneOf } from '@/shared/schema-parts';
import { BUTTON_LINK, HEADING, PICTURE, SCHEDULE, SMALL_PRINT } from '@/shared/tenant/schemas/content-parts';
import { identifier, localised } from '@/shared/tenant/schemas/parts';

export const BANNER_GROUPS = ['w_home', 'w_lotto', 'w_register', 'w_login', 'w_forget'] as const;

export const POPUP_AUDIENCES = ['A', 'B', 'F'] as const;

const promotion = Type.Optional(
  identifier('The id of the promotion that it is about, which its button leads to.'),
);

const Banner = closedObject({
  groupName: Type.Optional(oneOf(BANNER_GROUPS, { description: 'Where it shows. Defaults to "w_home".' })),
  kicker: Type.Optional(localised('text', 'A word or two above the heading.')),
  title: Type.Optional(localised('text', 'The heading. Leave it out if the image has its own.')),
  text: Type.Optional(localised('text', 'A sentence below the heading.')),
  action: Type.Optional(localised('text', "The button's label.")),
  link: BUTTON_LINK,
  smallPrint: SMALL_PRINT,
  ...PICTURE,
  ...SCHEDULE,
});

const Announcement = closedObject({
  title: HEADING,
  content: localised('html', 'The notice.'),
  forAgents: Type.Optional(
    Type.Boolean({ description: 'It is shown in the agent centre, and nowhere else.' }),
  ),
  promotion,
  ...SCHEDULE,
});

const Popup = closedObject({
  execution: oneOf(POPUP_AUDIENCES, {
    description: 'Who sees it: "B" before signing in, "A" after, or "F" at the first sign-in.',
    'x-kind': 'upperCase',
  }),
  title: HEADING,
  content: Type.Optional(localised('html', 'The text.')),
  link: BUTTON_LINK,
  promotion,
  smallPrint: SMALL_PRINT,
  ...PICTURE,
  ...SCHEDULE,
});

export const BannersFile = Type.Array(Banner, { description: 'Banners, in order.', maxItems: 50 });
export const AnnouncementsFile = Type.Array(Announcement, {
  description: 'Notices, in order.',
  maxItems: 200,
});

export const PopupsFile = Type.Array(Popup, { description: 'Popups, in order.', maxItems: 20 });

export type BannerEntry = Static<typeof Banner>;
export type AnnouncementEntry = Static<typeof Announcement>;
