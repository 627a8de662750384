import { LOBBY_GATE } from '@/shared/features/games/categories';
import type { Gate } from '@/shared/tenant/gate';

export const SANDBOX_GAME_PATH = '/sandboxGame';

export const SANDBOX_GAME_GATE: Gate = { ...LOBBY_GATE, settings: { hasSandboxGames: true } };

export const SANDBOX_CHAT_PATH = '/sandboxChat';
