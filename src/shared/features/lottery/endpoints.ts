import { type Static, Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { WHEN } from '@/shared/api/parts';
import { Game, GameCode, LOBBY_READ } from '@/shared/features/games/endpoints/lobby';
import { PRIZE_MODES } from '@/shared/game-types';
import { oneOf } from '@/shared/schema-parts';
import { LOTTERY_FEED_GATE, LOTTERY_PAGE_GATE } from './gates';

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

export type NextDraw = Static<typeof NextDraw>;
export type DrawResult = Static<typeof DrawResult>;
export type Lottery = Static<typeof Lottery>;
export type LotteryMenu = Static<typeof LotteryMenu>;

const lottery = { ...LOBBY_READ, gate: LOTTERY_FEED_GATE, passive: true } as const;

export const lotteryEndpoints = {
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
} satisfies Record<string, Endpoint>;
