import type { OperationsFile } from '@/shared/tenant/schemas/operations';
import type { Tenant } from '../tenant';

const SANDBOX = { provider: 'sandbox' } as const;

function offline(operations: OperationsFile): OperationsFile {
  const { google, facebook, botCheck, cashier } = operations;
  return {
    ...operations,
    sms: SANDBOX,
    email: SANDBOX,
    google: google && SANDBOX,
    facebook: facebook && SANDBOX,
    botCheck: botCheck?.provider === 'none' ? botCheck : { provider: 'altcha' },
    cashier: cashier?.provider === 'none' ? cashier : SANDBOX,
    aggregator: SANDBOX,
    feed: SANDBOX,
    exclusionRegister: operations.exclusionRegister && SANDBOX,
    regions: undefined,
  };
}

/**
 * The brand on play money and sandbox providers, so that it needs no secret and reaches no outside service. It keeps
 * its revision, its forms and its consent notice. Only a throwaway database may be given it.
 */
export function rehearsalOf(tenant: Tenant): Tenant {
  const operations = offline(tenant.operations);
  return {
    ...tenant,
    identity: { ...tenant.identity, live: false, analytics: {}, imageCDNs: [], launchGameCDNs: [] },
    settings: {
      ...tenant.settings,
      live: false,
      sandbox: true,
      hasSandboxCashier: tenant.settings.hasCashier,
      hasSandboxGames: true,
    },
    operations,
    statusFor: () => 'normal',
    rehearsesLive: tenant.settings.live,
  };
}
