import type { ServerFeature } from '@/server/platform/http/feature';
import { isOfficialContact } from './official-contacts';

export const contactFeature: ServerFeature = {
  handlers: {
    checkContact: ({ contact }, { tenant }) => ({ official: isOfficialContact(tenant.identity, contact) }),
  },
};
