import type { ServerFeature } from '@/server/platform/http/feature';
import { cleanupJob } from '@/server/platform/jobs';
import { sweepOutbox } from '@/server/providers/outbox/outbox';
import { auditSentences } from './audit-sentences';
import { agentHandlers } from './handlers/agents';
import { authenticatorHandlers } from './handlers/authenticator';
import { deviceHandlers } from './handlers/devices';
import { extraCheckHandlers } from './handlers/extra-check';
import { linkHandlers } from './handlers/links';
import { loginHandlers } from './handlers/login';
import { officeHandlers } from './handlers/office';
import { passwordHandlers } from './handlers/passwords';
import { profileHandlers } from './handlers/profile';
import { registrationHandlers } from './handlers/registration';
import { securityHandlers } from './handlers/security';
import { sessionHandlers } from './handlers/sessions';
import { socialHandlers } from './handlers/social';
import { authenticate } from './store/sessions';
import { sweepAccounts } from './store/sweep';

export const accountsFeature: ServerFeature = {
  handlers: {
    registerRules: (_input, { tenant }) => tenant.register,
    ...registrationHandlers,
    ...loginHandlers,
    ...extraCheckHandlers,
    ...sessionHandlers,
    ...socialHandlers,
    ...passwordHandlers,
    ...profileHandlers,
    ...securityHandlers,
    ...authenticatorHandlers,
    ...deviceHandlers,
    ...agentHandlers,
    ...linkHandlers,
    ...officeHandlers,
  },
  authenticate,
  requiresEncryption: ({ operations }) => operations.accounts?.requireEncryption ?? false,
  jobs: [cleanupJob(sweepAccounts), cleanupJob(sweepOutbox)],
  auditSentences,
  sealedColumns: [['members', 'authenticator_secret']],
  goLive: {
    // They hold codes and addresses, and would have expired within a day.
    discardedTables: ['tickets', 'outbox'],
    credentialColumns: [
      'password_hash',
      'payment_password_hash',
      'authenticator_secret',
      'recovery_code_hashes',
    ],
  },
};
