import { listsCountries } from '@/server/tenants/access';
import type { Tenant } from '@/server/tenants/tenant';
import type { ProviderKindName } from '@/shared/definitions/providers';
import type { Findings, JsonPath } from '@/shared/tenant/findings';
import type { Duty } from '@/shared/tenant/schemas/jurisdiction';
import { chooseProviders } from '../choose-providers';

export type LaunchArea = 'licence' | 'providers' | 'secrets' | 'database' | 'terms' | 'domains';

/** One thing that stands between a brand and real money, with its place in tenant.json. */
export interface Shortfall {
  area: LaunchArea;
  message: string;
  path: JsonPath;
}

type Need = [met: unknown, area: LaunchArea, message: string, path?: JsonPath];

/** Some defaults are only for play money, so the providers are chosen as they would be for a live brand. */
function needsOfProviders({ identity, operations, jurisdiction: profile, definitions }: Tenant): Need[] {
  // With `sandbox`, no sandbox provider that the folder names is left out.
  const asLive = { identity: { ...identity, live: true }, operations, profile, sandbox: true };
  const providers = chooseProviders(asLive, definitions);
  return Object.entries(definitions.providerKinds).flatMap(([key, { live }]): Need[] => {
    const chosen = providers[key as ProviderKindName];
    if (!chosen && live.duty && profile?.requires.includes(live.duty.name))
      return [
        [false, 'providers', `Jurisdiction ${profile.id} requires ${live.duty.needs}.`, ['jurisdiction']],
      ];
    return [[chosen ? !chosen.sandbox : !live.required, 'providers', `A live brand needs ${live.needs}.`]];
  });
}

function needsOfAnyBrand({ identity, operations }: Tenant): Need[] {
  const needs: Need[] = [
    [identity.jurisdiction, 'licence', 'a "jurisdiction"'],
    [identity.licensee, 'licence', 'a "licensee"'],
    [identity.licensee?.licenceNumber, 'licence', 'a licence: add licensee.licenceNumber'],
    [
      listsCountries(operations.regions),
      'licence',
      'a region rule, since no licence covers the whole world: add regions.allowedCountries and a source of countries to operations.json',
    ],
    [
      operations.rateLimits?.enabled !== false,
      'providers',
      'rate limits, and operations.json turns them off',
    ],
  ];
  return needs.map(([met, area, what]) => [met, area, `A live brand needs ${what}.`]);
}

function needsOfJurisdiction({ identity, jurisdiction: profile }: Tenant): Need[] {
  if (!profile) return [];
  const { liveDomainSuffix: suffix, requires = [] } = profile;
  const unless = (duty: Duty, met: unknown): unknown => !requires.includes(duty) || met;
  const needs: Need[] = [
    ...identity.domains.map((domain, index): Need => [
      !suffix || domain.endsWith(`.${suffix}`),
      'domains',
      `a live brand's domains to end in .${suffix}, and ${domain} does not.`,
      ['domains', index],
    ]),
    [
      unless('licenceInFooter', identity.licensee?.licenceUrl),
      'licence',
      'a link to the licence in the footer. Add licensee.licenceUrl.',
      ['licensee'],
    ],
    [
      unless('licenseeAddressInFooter', identity.licensee?.address),
      'licence',
      "the licensee's address on every page. Add licensee.address.",
      ['licensee'],
    ],
  ];
  return needs.map(([met, area, what, path]) => [
    met,
    area,
    `Jurisdiction ${profile.id} requires ${what}`,
    path,
  ]);
}

/** What the folder lacks for real money, whether or not it says that it is live. */
export function liveShortfalls(tenant: Tenant): Shortfall[] {
  return [...needsOfAnyBrand(tenant), ...needsOfProviders(tenant), ...needsOfJurisdiction(tenant)].flatMap(
    ([met, area, message, path = ['live']]) => (met ? [] : { area, message, path }),
  );
}

export function checkLiveBrand(tenant: Tenant, findings: Findings): void {
  if (!tenant.identity.live) return;
  for (const { path, message } of liveShortfalls(tenant)) findings.error('tenant.json', path, message);
}
