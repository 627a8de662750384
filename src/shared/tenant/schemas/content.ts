import { type Static, Type } from '@sinclair/typebox';
import { closedObject, oneOf } from '../../schema-parts';
import { identifier, localised, stringOf } from './parts';
import { PICTURE, SCHEDULE } from './content-parts';
import { PromotionOffer, vipLevel } from './rewards';

export const BANNER_GROUPS = ['w_home', 'w_lotto', 'w_register', 'w_login', 'w_forget'] as const;

export const PROMOTION_TYPES = ['newbie', 'limited', 'special', 'daily', 'highRebate', 'vip'] as const;

export const POPUP_AUDIENCES = ['A', 'B', 'F'] as const;

const title = localised('text', 'The heading.');
const link = Type.Optional(
  stringOf('link', 'Where its button leads: a path such as "/rng", or a full address.'),
);

const promotion = Type.Optional(
  identifier('The id of the promotion that it is about, which its button leads to.'),
);

const Banner = closedObject({
  groupName: Type.Optional(oneOf(BANNER_GROUPS, { description: 'Where it shows. Defaults to "w_home".' })),
  kicker: Type.Optional(localised('text', 'A word or two above the heading.')),
  title,
  text: Type.Optional(localised('text', 'A sentence below the heading.')),
  action: Type.Optional(localised('text', "The button's label.")),
  link,
  ...PICTURE,
  ...SCHEDULE,
});

const Announcement = closedObject({
  title,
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
  title,
  content: Type.Optional(localised('html', 'The text.')),
  link,
  promotion,
  ...PICTURE,
  ...SCHEDULE,
});

const PageSection = closedObject({ title, content: localised('html', 'The text.'), link, ...PICTURE });

const Promotion = closedObject({
  id: identifier('A name that is unique in this file. It is the anchor in links to the promotion.'),
  type: oneOf(PROMOTION_TYPES, { description: 'The tab it is listed under.' }),
  title: Type.Optional(localised('text', "The heading. Defaults to the name of its offer's kind.")),
  summary: Type.Optional(
    localised('text', "A sentence for its card. Defaults to the first of its offer's terms."),
  ),
  content: Type.Optional(localised('html', "More about it. The offer's own terms are always shown too.")),
  link,
  offer: Type.Optional(PromotionOffer),
  vipLevel,
  announcedAt: Type.Optional(
    stringOf('dateTime', 'From then until it starts, it is listed as starting soon.'),
  ),
  ...PICTURE,
  ...SCHEDULE,
});

const HelpArticle = closedObject({
  id: identifier('A name that is unique in this file. The id of a built-in article replaces that article.'),
  title,
  content: localised('html', 'The article.'),
});

export const BannersFile = Type.Array(Banner, { description: 'Banners, in order.', maxItems: 50 });
export const AnnouncementsFile = Type.Array(Announcement, {
  description: 'Notices, in order.',
  maxItems: 200,
});
export const PromotionsFile = Type.Array(Promotion, { description: 'Promotions, in order.', maxItems: 200 });
export const HelpFile = Type.Array(HelpArticle, { description: 'Help articles and terms.', maxItems: 200 });

export const PopupsFile = Type.Array(Popup, { description: 'Popups, in order.', maxItems: 20 });
export const PagesFile = closedObject(
  {
    sponsor: Type.Optional(
      Type.Array(PageSection, { description: 'Whom the brand sponsors, at /sponsor.', maxItems: 50 }),
    ),
    description: Type.Optional(
      Type.Array(PageSection, { description: 'About the brand, at /description.', maxItems: 50 }),
    ),
  },
  { description: 'The pages about the brand.' },
);

export type SectionEntry = Static<typeof PageSection>;
export type BannerEntry = Static<typeof Banner>;
export type AnnouncementEntry = Static<typeof Announcement>;
export type PromotionEntry = Static<typeof Promotion>;
export type HelpEntry = Static<typeof HelpArticle>;
