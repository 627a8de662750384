import type { endpoints } from '@/shared/features/sandbox-games/definition';
import { tableFor } from '@stories/fixtures/games';
import type { Flows } from '@stories/stage/flow';

export const FLOWS: Flows<typeof endpoints> = {
  sandboxPlay: { success: (_context, { pick }) => tableFor(pick), expired: 'game_session_over' },
};
