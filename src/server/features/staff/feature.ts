import type { ServerFeature } from '@/server/platform/http/feature';
import { cleanupJob } from '@/server/platform/jobs';
import { adminHandlers } from './admin';
import { auditLog } from './audit-log';
import { auditSentences } from './audit-sentences';
import { handOverHandlers } from './hand-over';
import { authenticateStaff, sweepStaffSessions } from './sessions';
import { setUpHandlers } from './set-up';
import { signInHandlers } from './sign-in';

export const staffFeature: ServerFeature = {
  handlers: { ...signInHandlers, ...setUpHandlers, ...handOverHandlers, ...adminHandlers, auditLog },
  authenticateStaff,
  jobs: [cleanupJob(sweepStaffSessions)],
  auditSentences,
  sealedColumns: [['staff', 'authenticator_secret']],
  goLive: { keptTables: ['staff', 'staff_sessions'] },
};
