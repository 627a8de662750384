import { type Static, Type } from '@sinclair/typebox';
import { GAME_CATEGORIES } from '../../games/categories';
import { closedObject, oneOf } from '../../schema-parts';
import { localised, variant, variants } from './parts';

const title = Type.Optional(localised('text', 'Replaces the heading.'));
const limit = Type.Optional(Type.Integer({ description: 'How many to show.', minimum: 1, maximum: 36 }));
const category = oneOf(GAME_CATEGORIES, { description: 'The category.' });

const BLOCKS = [
  variant('type', 'banners', 'The banner carousel, from content/banners.json.', {
    wide: Type.Optional(Type.Boolean({ description: 'Runs it from edge to edge.' })),
  }),
  variant('type', 'notices', 'The notice ticker, from content/announcements.json.', {}),
  variant('type', 'hotGames', 'A grid of hot games.', { title, limit }),
  variant('type', 'categoryRail', "A scrolling row of one category's games.", { category, title, limit }),
  variant('type', 'categories', 'A card for each game category.', { title }),
  variant('type', 'vendorLanes', 'The vendors of each category.', { title }),
  variant('type', 'winners', 'The latest wins, once there are any.', { title, limit }),
  variant('type', 'liveTables', 'The live tables, from the feed.', { title, limit }),
  variant('type', 'nextDraws', 'Popular lotteries, each with its countdown.', { title, limit }),
  variant('type', 'lotteryResults', 'The latest lottery results.', { title, limit }),
  variant('type', 'promotions', 'The first promotions from content/promotions.json.', { title, limit }),
  variant('type', 'appDownload', "QR codes for the brand's apps.", { title }),
  variant('type', 'richText', 'Your own text.', { title, html: localised('html', 'The text.') }),
];

export type LandingBlock = Static<(typeof BLOCKS)[number]>;

const landingBlock = variants('type', BLOCKS);

export const HEADER_VARIANTS = ['inline', 'banded', 'centred'] as const;

export const FOOTER_BLOCKS = ['about', 'products', 'help', 'contacts', 'officialDomains', 'vendors'] as const;

export const LayoutFile = closedObject(
  {
    header: Type.Optional(
      oneOf(HEADER_VARIANTS, {
        description:
          'One row ("inline"), a coloured menu band ("banded"), or the logo in the middle ("centred").',
      }),
    ),
    landing: Type.Optional(Type.Array(landingBlock, { description: 'The landing page, top to bottom.' })),
    lottoLanding: Type.Optional(
      Type.Array(landingBlock, { description: 'The lottery landing page, at /lotto.' }),
    ),
    footer: Type.Optional(
      Type.Array(oneOf(FOOTER_BLOCKS), {
        description: 'The footer, in order. The responsible-gaming notice always follows these.',
      }),
    ),
  },
  { description: 'What the pages are made of.' },
);

export type LayoutFile = Static<typeof LayoutFile>;
