import type { endpoints } from '@/shared/features/inbox/definition';
import { alwaysSucceeds, decides, type Flows, succeeds } from '@stories/stage/flow';

export const FLOWS: Flows<typeof endpoints> = {
  readMessages: alwaysSucceeds,
  deleteMessage: alwaysSucceeds,
  sendFeedback: succeeds,
  closeFeedback: decides,
  sendMessage: { success: () => ({ recipients: 128 }), unlimited: true },
};
