import { lazyPart } from '@/client/runtime/lazy-part';
import type { Feature } from '@/client/runtime/manifest';
import {
  SANDBOX_CHAT_PATH,
  SANDBOX_GAME_GATE,
  SANDBOX_GAME_PATH,
} from '@/shared/features/sandbox-games/gates';

export const sandboxGamesFeature: Feature = {
  routes: [
    {
      path: SANDBOX_GAME_PATH,
      title: 'games.sandbox',
      gate: SANDBOX_GAME_GATE,
      unlisted: true,
      framed: true,
      Page: lazyPart('SandboxGamePage', () => import('./sandbox-game-page')),
    },
    {
      path: SANDBOX_CHAT_PATH,
      title: 'live.chat',
      gate: SANDBOX_GAME_GATE,
      unlisted: true,
      framed: true,
      Page: lazyPart('SandboxChatPage', () => import('./sandbox-chat-page')),
    },
  ],
};
