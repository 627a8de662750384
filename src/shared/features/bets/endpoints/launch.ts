import { Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { GameCode, MEMBER_LOBBY_READ } from '@/shared/features/games/endpoints/lobby';
import { DEMO_GATE } from '@/shared/features/games/gates';

const launch = {
  protection: ['launch'],
  ...MEMBER_LOBBY_READ,
  request: Type.Object({ gameCode: GameCode }),
  response: Type.Object({ url: Type.String() }),
} as const;

export const launchEndpoints = {
  launchGame: { ...launch, path: '/wps/game/launchGame', summary: 'The address at which to play a game' },
  launchByRelay: { ...launch, path: '/wps/relay/GCS_gameLaunchFB', summary: 'The same as launchGame' },
  launchDemo: {
    ...launch,
    path: '/wps/game/launchDemo',
    summary: "The address of a game's demo, which moves no money",
    protection: ['demo'],
    gate: DEMO_GATE,
  },
} satisfies Record<string, Endpoint>;
