import type { BrandContext } from '@/server/platform/context';
import { randomToken } from '@/server/platform/tokens';
import { providerSecret } from '../provider-secret';

export interface Cashier {
  /** Its page. The sandbox's is on the brand's own site, so that one is only a path. */
  url: string;
  secret: string;
}

/** Rejects with a `ProviderError` if the secret cannot be read. */
export async function cashierFor({ db, keys, tenant }: BrandContext): Promise<Cashier | undefined> {
  const { cashier } = tenant.operations;
  if (cashier?.provider === 'hosted')
    return { url: cashier.url, secret: await providerSecret(cashier.secret) };
  if (!tenant.settings.hasSandboxCashier) return undefined;
  return { url: '/cashier', secret: `${await keys.serverKey(db, 'cashier', randomToken)}:${tenant.id}` };
}
