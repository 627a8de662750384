import type { endpoints } from '@/shared/features/games/definition';
import { CHAT_STAND_IN } from '@stories/fixtures/games';
import type { Flows } from '@stories/stage/flow';

export const FLOWS: Flows<typeof endpoints> = {
  addFavourite: { success: (_context, { nodeId }) => [nodeId], unlimited: true },
  removeFavourite: { success: () => [], unlimited: true },
  launchChat: { success: () => ({ url: CHAT_STAND_IN }) },
};
