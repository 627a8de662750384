import { type Static, Type } from '@sinclair/typebox';
import { closedObject, oneOf } from '@/shared/schema-parts';
import { BUTTON_LINK, HEADING, PICTURE, SCHEDULE, SMALL_PRINT } from '@/shared/tenant/schemas/content-parts';
import { labelled } from '@/shared/tenant/schemas/labelled';
import { identifier, localised } from '@/shared/tenant/schemas/parts';

export const BANNER_GROUPS = ['w_home', 'w_lotto', 'w_register', 'w_login', 'w_forget'] as const;

export const POPUP_AUDIENCES = ['A', 'B', 'F'] as const;

const promotion = labelled(
  'Promotion',
  Type.Optional(identifier('The id of the promotion that it is about, which its button leads to.')),
  { choices: 'content/promotions.json', help: 'The promotion that it is about. Its button leads there.' },
);

const Banner = closedObject({
  groupName: labelled(
    'Where it shows',
    Type.Optional(oneOf(BANNER_GROUPS, { description: 'Where it shows. Defaults to "w_home".' })),
    {
      help: '',
      default: 'w_home',
      labels: {
        w_home: 'Home page',
        w_lotto: 'Lottery home page',
        w_register: 'Registration form',
        w_login: 'Sign-in form',
        w_forget: 'Password reset form',
      },
      audiences: { w_register: ['guest'], w_login: ['guest'], w_forget: ['guest'] },
      pages: {
        w_home: '/',
        w_lotto: '/lotto',
        w_register: '/register',
        w_login: '/login',
        w_forget: '/reset',
      },
    },
  ),
  kicker: labelled(
    'Line above the heading',
    Type.Optional(localised('text', 'A word or two above the heading.')),
    { help: '' },
  ),
  title: labelled(
    'Heading',
    Type.Optional(localised('text', 'The heading. Leave it out if the image has its own.')),
    { help: 'Leave it empty if the picture has its own words.' },
  ),
  text: labelled('Text', Type.Optional(localised('text', 'A sentence below the heading.')), {
    paragraph: true,
    help: '',
  }),
  action: labelled('Button label', Type.Optional(localised('text', "The button's label.")), { help: '' }),
  link: BUTTON_LINK,
  smallPrint: SMALL_PRINT,
  ...PICTURE,
  ...SCHEDULE,
});

const Announcement = closedObject({
  title: HEADING,
  content: labelled('Text', localised('html', 'The notice.'), { help: '' }),
  forAgents: labelled(
    'For agents only',
    Type.Optional(Type.Boolean({ description: 'It is shown in the agent centre, and nowhere else.' })),
    { pages: { true: '/agent/notices' } },
  ),
  promotion,
  ...SCHEDULE,
});

const Popup = closedObject({
  execution: labelled(
    'Who sees it',
    oneOf(POPUP_AUDIENCES, {
      description: 'Who sees it: "B" before signing in, "A" after, or "F" at the first sign-in.',
      'x-kind': 'upperCase',
    }),
    {
      help: '',
      labels: {
        B: 'Visitors who are not signed in',
        A: 'Members, after signing in',
        F: 'Members, at their first sign-in',
      },
      audiences: { B: ['guest'], A: ['member', 'trial', 'agent'], F: ['member', 'agent'] },
    },
  ),
  title: HEADING,
  content: Type.Optional(localised('html', 'The text.')),
  link: BUTTON_LINK,
  promotion,
  smallPrint: SMALL_PRINT,
  ...PICTURE,
  ...SCHEDULE,
});

export const BannersFile = labelled(
  'Banners',
  Type.Array(Banner, { description: 'Banners, in order.', maxItems: 50 }),
  { item: 'banner', page: '/', takesTurns: true, help: 'The large pictures at the top of a page.' },
);
export const AnnouncementsFile = labelled(
  'Announcements',
  Type.Array(Announcement, {
    description: 'Notices, in order.',
    maxItems: 200,
  }),
  {
    item: 'announcement',
    page: '/',
    takesTurns: true,
    help: 'News in the ticker and in the list of announcements.',
  },
);

export const PopupsFile = labelled(
  'Popups',
  Type.Array(Popup, { description: 'Popups, in order.', maxItems: 20 }),
  { item: 'popup', page: '/', takesTurns: true, help: 'Messages that open over the page.' },
);

export type BannerEntry = Static<typeof Banner>;
export type AnnouncementEntry = Static<typeof Announcement>;
