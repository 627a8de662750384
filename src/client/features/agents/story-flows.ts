import type { endpoints } from '@/shared/features/agents/definition';
import { CONTRACT, contractIn } from '@stories/fixtures/agents';
import { decides, type Flows } from '@stories/stage/flow';

export const FLOWS: Flows<typeof endpoints> = {
  offerContract: { success: () => contractIn('offered') },
  moveContract: { success: () => CONTRACT, expired: 'contract_changed' },
  giveContract: { success: () => CONTRACT, unlimited: true },
  endContract: decides,
};
