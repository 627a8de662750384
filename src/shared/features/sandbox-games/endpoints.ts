import { type Static, Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { amount, amountIn } from '@/shared/api/money-parts';
import { PAGING } from '@/shared/api/parts';
import { LOBBY_READ } from '@/shared/features/games/endpoints/lobby';
import { DrawResult, NextDraw } from '@/shared/features/lottery/endpoints';
import { oneOf } from '@/shared/schema-parts';
import { SANDBOX_KINDS } from './game-rules';
import { SANDBOX_GAME_GATE } from './gates';

const Round = Type.Object({
  id: Type.String(),
  stake: amount(),
  pick: Type.String(),
  numero: Type.Optional(Type.String({ description: "A ticket's draw." })),
  outcome: Type.Optional(Type.Array(Type.Integer(), { description: 'Absent until it is drawn.' })),
  win: Type.Optional(amount()),
});

const Table = Type.Object({
  kind: oneOf(SANDBOX_KINDS),
  name: Type.String(),
  imageUrl: Type.String(),
  demo: Type.Boolean(),
  balance: amount(),
  stakes: Type.Array(amount()),
  rounds: Type.Array(Round, { description: "A page of the player's in this game, newest first." }),
  totalPages: Type.Integer(),
  held: Type.Optional(
    Type.Object(
      { numero: Type.String(), count: Type.Integer() },
      { description: "The player's tickets in the last draw that they entered, until it takes place." },
    ),
  ),
  lastDraw: Type.Optional(
    Type.Object(
      { numero: Type.String(), stake: amount(), win: amount() },
      { description: "All the player's tickets in the last of their draws to have taken place." },
    ),
  ),
  nextDraw: Type.Optional(NextDraw),
  lastResult: Type.Optional(DrawResult),
});

export type SandboxRound = Static<typeof Round>;
export type SandboxTable = Static<typeof Table>;

const session = Type.String({
  maxLength: 100,
  description: 'What follows "#" in the address of the launch.',
});

const game = { ...LOBBY_READ, gate: SANDBOX_GAME_GATE, passive: true, response: Table } as const;

export const sandboxGameEndpoints = {
  sandboxTable: {
    ...game,
    path: '/wps/vendor/table',
    summary: 'How a sandbox game stands',
    request: Type.Object({ session, pageNum: PAGING.pageNum }),
  },
  sandboxPlay: {
    ...game,
    method: 'POST',
    path: '/wps/vendor/rounds',
    summary: 'Spin, roll or buy a ticket in a sandbox game',
    protection: ['stake'],
    movesMoney: true,
    request: Type.Object({
      session,
      stake: amountIn("One of the table's stakes."),
      pick: Type.Optional(
        Type.String({
          maxLength: 10,
          description: 'Dice: "under", "seven" or "over". Lottery: one to three digits.',
        }),
      ),
    }),
  },
} satisfies Record<string, Endpoint>;
