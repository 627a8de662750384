import { type Static, Type } from '@sinclair/typebox';
import { HOST_CHAT_GATE, LIVE_FEED_GATE, LOTTERY_FEED_GATE, LOTTERY_PAGE_GATE } from '../games/gates';
import { PRIZE_MODES } from '../games/lottery';
import { oneOf } from '../schema-parts';
import type { Endpoint } from './endpoint';
import { Game, GameCode, LOBBY_READ } from './games';
import { amount, WHEN } from './money-parts';
import { MEMBERS } from '../tenant/gate';

export const NextDraw = Type.Object({
  numero: Type.String({ description: "The draw's name." }),
  drawAt: Type.String({ description: 'ISO 8601.' }),
  secondsLeft: Type.Integer({ description: "By the server's clock." }),
});

export const DrawResult = Type.Object({ numero: Type.String(), numbers: Type.Array(Type.String()), ...WHEN });

const Lottery = Type.Object({
  ...Game.properties,
  gameGroupCode: Type.String(),
  prizeMode: oneOf(PRIZE_MODES),
  nextDraw: Type.Optional(NextDraw),
  lastResult: Type.Optional(DrawResult),
});

const LotteryMenu = Type.Array(
  Type.Object({
    gameGroupCode: Type.String(),
    name: Type.String(),
    imageUrl: Type.String(),
    games: Type.Array(Lottery),
  }),
);

const Host = Type.Object({ name: Type.String(), imageUrl: Type.String(), game: Game });

const Room = Type.Object({
  game: Game,
  open: Type.Boolean(),
  hostName: Type.Optional(Type.String()),
  minBet: Type.Optional(amount()),
  maxBet: Type.Optional(amount()),
});

export type NextDraw = Static<typeof NextDraw>;
export type DrawResult = Static<typeof DrawResult>;
export type Lottery = Static<typeof Lottery>;
export type LotteryMenu = Static<typeof LotteryMenu>;
type Room = Static<typeof Room>;

const lottery = { ...LOBBY_READ, gate: LOTTERY_FEED_GATE, passive: true } as const;

const live = { ...LOBBY_READ, gate: LIVE_FEED_GATE } as const;

export const feedEndpoints = {
  lotteryMenu: {
    ...lottery,
    path: '/lgw/games/game_menus',
    summary: 'The lotteries by group',
    request: Type.Object({ prizeMode: Type.Optional(oneOf(PRIZE_MODES)) }),
    response: LotteryMenu,
  },
  vnLotteryMenu: {
    ...lottery,
    path: '/lgw/vn/games/game_menu',
    summary: 'The Vietnamese lotteries by group',
    response: LotteryMenu,
  },
  recentLotteries: {
    ...lottery,
    path: '/lgw/vn/games/game_menu/recent',
    summary: 'The lotteries that the member last opened',
    gate: LOTTERY_PAGE_GATE,
    response: Type.Array(Lottery),
  },
  popularLotteries: {
    ...lottery,
    path: '/lgw/games/popular',
    summary: 'The lotteries that the feed calls popular',
    response: Type.Array(Lottery),
  },
  lotteryResults: {
    ...lottery,
    path: '/lgw/vn/numeros/opened/game',
    summary: "A lottery's next draw and its results, newest first",
    request: Type.Object({ gameCode: GameCode }),
    response: Type.Object({ lottery: Lottery, results: Type.Array(DrawResult) }),
  },
  latestDraws: {
    ...lottery,
    path: '/lotto/lgw/games/opened/numero',
    summary: 'Every lottery that has a result, the last drawn first',
    response: Type.Array(Lottery),
  },
  liveRooms: {
    ...live,
    path: '/wps/relay/GLS2_roomList',
    summary: 'The live tables',
    response: Type.Array(Room),
  },
  liveHosts: {
    ...live,
    path: '/wps/relay/CBS_modelList',
    summary: 'The live hosts',
    response: Type.Array(Host),
  },
  launchChat: {
    ...live,
    gate: { ...HOST_CHAT_GATE, ...MEMBERS },
    path: '/wps/relay/CBS_launchChat',
    summary: "The address of a live table's chat room",
    request: Type.Object({ gameCode: GameCode }),
    response: Type.Object({ url: Type.String() }),
  },
} satisfies Record<string, Endpoint>;
