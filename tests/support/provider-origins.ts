import { DEFINITIONS } from '@/server/app/definitions';
import { providerOrigins } from '@/server/platform/pages/provider-origins';
import { chooseProviders } from '@/server/tenants/compile/choose-providers';

/** The sources that a brand with this operations.json gets in its Content Security Policy. */
export function outsideOrigins(operations) {
  return providerOrigins(chooseProviders({ identity: {}, operations, sandbox: false }, DEFINITIONS));
}
