import { type Static, Type } from '@sinclair/typebox';
import { MOTIF_NAMES } from '../../art/motif-names';
import { BACKDROP_STYLES } from '../../art-urls';
import { closedObject, oneOf } from '../../schema-parts';
import { identifier, localised, stringOf } from './parts';

export const BANNER_GROUPS = ['w_home', 'w_lotto', 'w_register', 'w_login', 'w_forget'] as const;

export const PROMOTION_TYPES = ['newbie', 'limited', 'special', 'daily', 'highRebate', 'vip'] as const;

const title = localised('text', 'The heading.');
const link = Type.Optional(
  stringOf('link', 'Where its button leads: a path such as "/rng", or a full address.'),
);

const schedule = {
  startsAt: Type.Optional(
    stringOf('dateTime', 'When it appears, in the brand\'s time zone: "2027-01-31 18:00".'),
  ),
  endsAt: Type.Optional(stringOf('dateTime', 'When it is gone. A date alone means the start of that day.')),
};

const picture = {
  image: Type.Optional(stringOf('image', 'A picture in assets/. Without one, art is generated.')),
  art: Type.Optional(
    closedObject(
      {
        motif: oneOf(MOTIF_NAMES, { description: 'The subject.' }),
        colour: Type.Optional(stringOf('colour', "The scene's colour. Defaults to the brand's.")),
        backdrop: Type.Optional(
          oneOf(BACKDROP_STYLES, { description: "The scenery. Defaults to the theme's." }),
        ),
      },
      { description: 'Steers the generated art.', 'x-shorthand': 'motif' },
    ),
  ),
};

const Banner = closedObject({
  groupName: Type.Optional(oneOf(BANNER_GROUPS, { description: 'Where it shows. Defaults to "w_home".' })),
  kicker: Type.Optional(localised('text', 'A word or two above the heading.')),
  title,
  text: Type.Optional(localised('text', 'A sentence below the heading.')),
  action: Type.Optional(localised('text', "The button's label.")),
  link,
  ...picture,
  ...schedule,
});

const Announcement = closedObject({
  title,
  content: localised('html', 'The notice.'),
  forAgents: Type.Optional(
    Type.Boolean({ description: 'It is shown in the agent centre, and nowhere else.' }),
  ),
  ...schedule,
});

const Promotion = closedObject({
  id: identifier('A name that is unique in this file. It is the anchor in links to the promotion.'),
  type: oneOf(PROMOTION_TYPES, { description: 'The tab it is listed under.' }),
  title,
  summary: localised('text', 'A sentence for its card.'),
  content: Type.Optional(localised('html', 'The details and terms.')),
  link,
  ...picture,
  ...schedule,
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

export type BannerEntry = Static<typeof Banner>;
export type AnnouncementEntry = Static<typeof Announcement>;
export type PromotionEntry = Static<typeof Promotion>;
export type HelpEntry = Static<typeof HelpArticle>;
export type Pictured = Pick<BannerEntry, 'image' | 'art'>;
export type Scheduled = Pick<BannerEntry, 'startsAt' | 'endsAt'>;
