import { Type } from '@sinclair/typebox';
import type { Endpoint } from '@/shared/api/endpoint';
import { amount } from '@/shared/api/money-parts';
import { MEMBERS } from '@/shared/tenant/gate';
import { HOST_CHAT_GATE, LIVE_FEED_GATE } from '../gates';
import { Game, GameCode, LOBBY_READ } from './lobby';

const Host = Type.Object({ name: Type.String(), imageUrl: Type.String(), game: Game });

const Room = Type.Object({
  game: Game,
  open: Type.Boolean(),
  hostName: Type.Optional(Type.String()),
  minBet: Type.Optional(amount()),
  maxBet: Type.Optional(amount()),
});

const live = { ...LOBBY_READ, gate: LIVE_FEED_GATE } as const;

export const liveTableEndpoints = {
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
