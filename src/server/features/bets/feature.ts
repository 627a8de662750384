import type { ServerFeature } from '@/server/platform/http/feature';
import { cleanupJob } from '@/server/platform/jobs';
import { auditSentences } from './audit-sentences';
import { CALLBACK_OPEN_API, registerCallbacks } from './callbacks';
import { sweepGameSessions } from './game-sessions';
import { gameWalletHandlers } from './game-wallets';
import { BET_INVARIANTS } from './invariants';
import { fetchVendorsBets, retryPendingTransfers } from './jobs';
import { launchHandlers } from './launch';
import { recordHandlers } from './records';
import { transferInDoubtHandlers } from './transfers-in-doubt';
import { unbookedHandlers } from './unbooked';
import { rankList } from './winners';

export const betsFeature: ServerFeature = {
  handlers: {
    ...launchHandlers,
    ...gameWalletHandlers,
    ...recordHandlers,
    ...transferInDoubtHandlers,
    ...unbookedHandlers,
    rankList,
  },
  routes: registerCallbacks,
  openApiPaths: CALLBACK_OPEN_API,
  jobs: [retryPendingTransfers, fetchVendorsBets, cleanupJob(sweepGameSessions)],
  invariants: BET_INVARIANTS,
  auditSentences,
};
