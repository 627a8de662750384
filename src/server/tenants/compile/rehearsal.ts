import type { ChosenProvider, ChosenProviders, ProviderKindName } from '@/shared/definitions/providers';
import type { Tenant } from '../tenant';
import { settingsOf } from './resolve-tenant';
import { configOf } from './tenant-config';

/** Each provider gives way to its kind's offline one, which offers only what the brand's own does. */
function offline(tenant: Tenant): Pick<Tenant, 'operations' | 'providers'> {
  const operations = { ...tenant.operations, regions: undefined };
  const providers: ChosenProviders = {};
  for (const [key, { rehearsal, withoutSettings }] of Object.entries(tenant.definitions.providerKinds)) {
    const kind = key as ProviderKindName;
    const chosen = tenant.providers[kind];
    if (!chosen) continue;
    operations[kind] = { provider: rehearsal };
    providers[kind] = { ...(withoutSettings.get(rehearsal) as ChosenProvider), offers: chosen.offers };
  }
  return { operations, providers };
}

/**
 * The brand on play money and sandbox providers, so that it needs no secret and reaches no outside service. It keeps
 * its revision, its forms and its consent notice. Only a throwaway database may be given it.
 */
export function rehearsalOf(tenant: Tenant): Tenant {
  const { definitions } = tenant;
  const playMoney = { ...tenant, ...offline(tenant), identity: { ...tenant.identity, live: false } };
  return {
    ...playMoney,
    // The settings are tested before the analytics id is dropped, so that the consent notice stays.
    settings: settingsOf({ ...configOf(tenant, { definitions }), ...playMoney, sandbox: true }, definitions),
    identity: { ...playMoney.identity, analytics: {}, imageCDNs: [], launchGameCDNs: [] },
    statusFor: () => 'normal',
    rehearsesLive: tenant.settings.live,
  };
}
