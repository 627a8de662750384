import { readSecret } from '@/server/platform/secrets';
import type { SecretReference } from '@/shared/tenant/schemas/providers';
import { ProviderError } from './contracts';

/** A missing secret means that the service is not set up, which callers handle like any other refusal. */
export function providerSecret(reference: SecretReference): Promise<string> {
  return readSecret(reference).catch((error: Error) => {
    throw new ProviderError('notEnabled', error.message);
  });
}
