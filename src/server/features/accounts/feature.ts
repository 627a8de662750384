import type { ServerFeature } from '../../platform/http/feature';
import { sweeping } from '../../platform/jobs';
import { sweepOutbox } from '../../providers/outbox/outbox';
import { authenticatorHandlers } from './handlers/authenticator';
import { deviceHandlers } from './handlers/devices';
import { extraCheckHandlers } from './handlers/extra-check';
import { loginHandlers } from './handlers/login';
import { officeHandlers } from './handlers/office';
import { passwordHandlers } from './handlers/passwords';
import { profileHandlers } from './handlers/profile';
import { registrationHandlers } from './handlers/registration';
import { sandboxHandlers } from './handlers/sandbox';
import { securityHandlers } from './handlers/security';
import { sessionHandlers } from './handlers/sessions';
import { socialHandlers } from './handlers/social';
import { authenticate } from './store/sessions';
import { sweepAccounts } from './store/sweep';
import { agentHandlers } from './handlers/agents';
import { linkHandlers } from './handlers/links';

export const accountsFeature: ServerFeature = {
  handlers: {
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
    ...sandboxHandlers,
  },
  authenticate,
  jobs: [sweeping(sweepAccounts), sweeping(sweepOutbox)],
};
