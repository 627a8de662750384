import { type Static, Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { NOTHING, PAGED, PageSize, PAGING } from '@/shared/api/parts';
import { GAME_TYPES, SUB_TYPES } from '@/shared/game-types';
import { oneOf } from '@/shared/schema-parts';
import { GAME_CATEGORIES, GAME_FILTERS, LOBBY_GATE } from '../categories';
import { PLAY_GATE } from '../gates';

export const GameCode = Type.String({ maxLength: 255 });

export const VendorCode = Type.String({ maxLength: 40, description: "The vendor's code." });

export const Game = Type.Object({
  gameCode: Type.String(),
  name: Type.String(),
  vassalage: VendorCode,
  vendorName: Type.String(),
  gameType: oneOf(GAME_TYPES),
  subType: Type.Optional(oneOf(SUB_TYPES)),
  imageUrl: Type.String(),
  imageColour: Type.Optional(Type.String({ description: 'To show while its picture loads.' })),
  hot: Type.Boolean(),
  isNew: Type.Boolean(),
  demo: Type.Boolean({ description: 'The vendor has a demo of it.' }),
  tags: Type.Optional(Type.Array(Type.String())),
  maintenance: Type.Optional(Type.Boolean()),
  favourite: Type.Optional(Type.Boolean({ description: "In the game list, with a member's token." })),
});

const GameListQuery = Type.Object({
  gameType: Type.Optional(oneOf(GAME_CATEGORIES)),
  subType: Type.Optional(oneOf(SUB_TYPES)),
  vassalage: Type.Optional(VendorCode),
  tag: Type.Optional(Type.String({ maxLength: 1000, description: 'Only the games with this tag.' })),
  gameCodes: Type.Optional(
    Type.Array(GameCode, {
      maxItems: 200,
      description: 'Only these games, in this order. Repeat the parameter for each.',
    }),
  ),
  filter: Type.Optional(oneOf(GAME_FILTERS, { description: '"favourites" and "recent" need a token.' })),
  search: Type.Optional(Type.String({ maxLength: 100 })),
  ...PAGING,
});

const GamePage = Type.Object({ content: Type.Array(Game), ...PAGED });

const VendorList = Type.Object({
  sortingVendor: Type.Array(
    Type.Object({
      gameCategory: Type.String(),
      vendors: Type.Array(
        Type.Object({
          vassalage: Type.String(),
          gameCount: Type.Integer(),
          shownCode: Type.Optional(Type.String({ description: 'Shown in place of its code.' })),
        }),
      ),
      subTypes: Type.Array(oneOf(SUB_TYPES)),
      directGame: Type.Optional(Game),
    }),
    {
      description:
        'The categories in menu order. The menu entry of one with a `directGame` starts that game.',
    },
  ),
  mappingVendor: Type.Record(Type.String(), Type.String(), {
    description: "Each vendor's name, by its code.",
  }),
});

const VendorCard = Type.Object({
  vassalage: Type.String(),
  gameType: oneOf(GAME_TYPES),
  isGame: oneOf(['GAME', 'VASSALAGE'], { description: 'It opens its only game, or a list of its games.' }),
  gameCount: Type.Integer(),
  firstGame: Game,
});

export type Game = Static<typeof Game>;
export type GameListQuery = Static<typeof GameListQuery>;
export type GamePage = Static<typeof GamePage>;
export type VendorList = Static<typeof VendorList>;
export type VendorCard = Static<typeof VendorCard>;

export const LOBBY_READ = { method: 'GET', moduleId: 'GAMELO3', gate: LOBBY_GATE, request: NOTHING } as const;

export const MEMBER_LOBBY_READ = { ...LOBBY_READ, gate: PLAY_GATE } as const;

const Favourites = Type.Array(Type.String(), { description: "The favourites' nodeIds, newest first." });

const favouriteChange = {
  ...MEMBER_LOBBY_READ,
  request: Type.Object({ nodeId: { ...GameCode, description: "The game's code." } }),
  response: Favourites,
} as const;

export const lobbyEndpoints = {
  vendors: {
    ...LOBBY_READ,
    path: '/wps/relay/GCSGAME_newGameVendor',
    summary: 'The game categories and their vendors',
    response: VendorList,
  },
  vendorCards: {
    ...LOBBY_READ,
    path: '/wps/relay/GCSGAME_getVassGameType',
    summary: 'A card for each vendor of each game type',
    request: Type.Object({ gameType: Type.Optional(oneOf(GAME_TYPES)) }),
    response: Type.Array(
      Type.Object({ title: Type.String(), gameClassify: oneOf(GAME_TYPES), cards: Type.Array(VendorCard) }),
    ),
  },
  hotGames: {
    ...LOBBY_READ,
    path: '/wps/relay/GCSGAME_hotGamesV2',
    summary: 'The hot games',
    request: Type.Object({ limit: PageSize, tag: GameListQuery.properties.tag }),
    response: Type.Array(Game),
  },
  gameList: {
    ...LOBBY_READ,
    path: '/wps/relay/GCSGAME_gameList',
    summary: 'A page of games',
    request: GameListQuery,
    response: GamePage,
  },
  gameDetails: {
    ...LOBBY_READ,
    path: '/wps/game/details',
    summary: 'A game, and others like it that are open',
    request: Type.Object({ gameCode: GameCode }),
    response: Type.Object({ game: Game, suggestions: Type.Array(Game) }),
  },
  favourites: {
    ...MEMBER_LOBBY_READ,
    path: '/wps/relay/MCSFE_getFavourites',
    summary: "Which games are the member's favourites",
    response: Favourites,
  },
  favouriteGames: {
    ...MEMBER_LOBBY_READ,
    path: '/wps/relay/MCSFE_getFavouriteList',
    summary: "A page of the member's favourites",
    request: Type.Object(PAGING),
    response: GamePage,
  },
  addFavourite: {
    ...favouriteChange,
    method: 'POST',
    path: '/wps/relay/MCSFE_addFavourite',
    summary: 'Mark a favourite',
  },
  removeFavourite: {
    ...favouriteChange,
    method: 'DELETE',
    path: '/wps/relay/MCSFE_removeFavourite',
    summary: 'Unmark a favourite',
  },
  recentGames: {
    ...MEMBER_LOBBY_READ,
    path: '/wps/relay/GCS_recentGame',
    summary: 'The games that the member last opened',
    response: Type.Array(Game),
  },
} satisfies Record<string, Endpoint>;
