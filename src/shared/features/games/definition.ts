import { Type } from '@sinclair/typebox';
import type { Setting, Settings } from '@/shared/definitions/definition';
import { GAME_TYPE_LABELS, GAME_TYPES, type GameType } from '@/shared/game-types';
import { oneOf } from '@/shared/schema-parts';
import type { FlagDeclarations } from '@/shared/tenant/flags';
import { BLOCK_TITLE, BLOCK_TITLE_AND_LIMIT, type Blocks } from '@/shared/tenant/schemas/blocks';
import { labelled } from '@/shared/tenant/schemas/labelled';
import { stringOf } from '@/shared/tenant/schemas/parts';
import { checkGameBlocks } from './block-rules';
import { GAME_CATEGORIES } from './categories';
import { liveTableEndpoints } from './endpoints/live-tables';
import { lobbyEndpoints } from './endpoints/lobby';
import { hasFeed, offersGameType } from './offered';
import { GAME_PROVIDER_KINDS } from './provider-kinds';
import { checkCockfight, checkFeed, checkGameCodes } from './rules';
import { CATALOGUE_TABLE, GAME_SETTINGS, gameCode, vendorCode } from './schemas';

export const endpoints = { ...lobbyEndpoints, ...liveTableEndpoints };

export const flags = {
  GAMELO3: { default: true, meaning: 'The game lobby' },
  DEMOPLAY3: { parent: 'GAMELO3', default: true, meaning: 'Demo play' },
  HOSTCHAT3: { parent: 'GAMELO3', default: true, meaning: "The live hosts' chat rooms" },
} satisfies FlagDeclarations;

export const tables = { catalogue: CATALOGUE_TABLE };

export const operations = GAME_SETTINGS;

export const providerKinds = GAME_PROVIDER_KINDS;

const gameTypeSettings = Object.fromEntries(
  GAME_TYPES.map((type): [string, Setting<boolean>] => [
    `offers${type}`,
    {
      file: ['operations.json', 'catalogue', 'categories'],
      needs: `${type} among the game categories`,
      test: (config) => offersGameType(config, type),
    },
  ]),
) as Record<`offers${GameType}`, Setting<boolean>>;

export const settings = {
  ...gameTypeSettings,
  hasLiveFeed: {
    file: ['operations.json', 'feed'],
    needs: 'a live feed, and LIVE among the game categories',
    test: (config) => hasFeed(config, 'live') && offersGameType(config, 'LIVE'),
  },
  hasHostChat: {
    file: ['operations.json', 'feed'],
    needs: 'a live feed with a chatUrl',
    test: (config) => hasFeed(config, 'chat'),
  },
} satisfies Settings;

const tag = labelled(
  'Tag',
  Type.Optional(stringOf('text', 'Only the games with this tag in the catalogue.', { maxLength: 100 })),
  { choices: 'tags' },
);

const IF_GAMES = 'only if the catalogue has such games';

export const blocks = {
  hotGames: {
    proviso: IF_GAMES,
    description: 'A grid of hot games.',
    properties: { ...BLOCK_TITLE_AND_LIMIT, tag },
    sample: {},
    byDefault: { landing: [{ order: 30 }] },
  },
  categoryRail: {
    title: 'Row of a category',
    proviso: IF_GAMES,
    description: "A scrolling row of one category's games.",
    properties: {
      category: labelled('Category', oneOf(GAME_CATEGORIES, { description: 'The category.' }), {
        labels: { HOT: 'Hot games', INHOUSE: 'Originals', ...GAME_TYPE_LABELS },
      }),
      ...BLOCK_TITLE_AND_LIMIT,
      tag,
    },
    sample: { category: 'RNG' },
    byDefault: {
      landing: [
        { order: 50, category: 'RNG' },
        { order: 60, category: 'LIVE' },
      ],
      lottoLanding: [
        { order: 40, category: 'LOTT' },
        { order: 50, category: 'ELOTT' },
      ],
    },
  },
  gameRail: {
    title: 'Row of games',
    proviso: IF_GAMES,
    description: "A scrolling row of picked games, or of a vendor's or a tag's.",
    properties: {
      ...BLOCK_TITLE_AND_LIMIT,
      games: labelled(
        'Picked games',
        Type.Optional(
          Type.Array(labelled('Game', gameCode, { choices: 'games', help: '' }), {
            description: "The games' codes, in order.",
            minItems: 1,
            maxItems: 36,
          }),
        ),
        { item: 'game', help: '' },
      ),
      vendor: labelled(
        'Vendor',
        Type.Optional({ ...vendorCode, description: 'Only the games of the vendor with this code.' }),
        { choices: 'vendors', help: 'Only the games of this vendor.' },
      ),
      tag,
      link: Type.Optional(
        stringOf('link', 'Where "See all" leads. With a tag, it defaults to all games that have it.'),
      ),
    },
    sample: { title: 'Our picks' },
  },
  categories: {
    title: 'Game categories',
    description: 'A card for each game category.',
    properties: BLOCK_TITLE,
    sample: {},
    byDefault: { landing: [{ order: 40 }] },
  },
  vendorLanes: {
    title: 'Vendors',
    description: 'The vendors of each category.',
    properties: BLOCK_TITLE,
    sample: {},
    byDefault: { landing: [{ order: 90 }] },
  },
  winners: {
    title: 'Latest wins',
    description: 'The latest wins, once there are any.',
    properties: BLOCK_TITLE_AND_LIMIT,
    sample: {},
    byDefault: { landing: [{ order: 70 }] },
  },
  liveTables: {
    description: 'The live tables, from the feed.',
    properties: BLOCK_TITLE_AND_LIMIT,
    sample: {},
  },
} satisfies Blocks;

export const rules = [checkFeed, checkGameCodes, checkGameBlocks, checkCockfight];
