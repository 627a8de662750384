import { listsCountries } from '@/server/tenants/access';
import type { Tenant } from '@/server/tenants/tenant';
import type { Findings, JsonPath } from '@/shared/tenant/findings';
import type { Duty } from '@/shared/tenant/schemas/jurisdiction';

export type LaunchArea = 'licence' | 'providers' | 'secrets' | 'database' | 'terms' | 'domains';

/** One thing that stands between a brand and real money, with its place in tenant.json. */
export interface Shortfall {
  area: LaunchArea;
  message: string;
  path: JsonPath;
}

type Need = [met: unknown, area: LaunchArea, message: string, path?: JsonPath];

function needsOfAnyBrand({ identity, operations }: Tenant): Need[] {
  const isReal = (service: 'sms' | 'email' | 'cashier'): boolean =>
    (operations[service]?.provider ?? 'sandbox') !== 'sandbox';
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
      operations.aggregator?.provider === 'hub88',
      'providers',
      'real providers, and its games come from the sandbox',
    ],
    [isReal('sms'), 'providers', 'a real "sms" provider in operations.json'],
    [isReal('email'), 'providers', 'a real "email" provider in operations.json'],
    [isReal('cashier'), 'providers', 'a real "cashier" in operations.json, or "none"'],
    [operations.google?.provider !== 'sandbox', 'providers', 'the real Google sign-in, or none'],
    [operations.facebook?.provider !== 'sandbox', 'providers', 'the real Facebook sign-in, or none'],
    [
      operations.exclusionRegister?.provider !== 'sandbox',
      'providers',
      'a real "exclusionRegister", or none',
    ],
    [operations.botCheck?.provider !== 'none', 'providers', 'a bot check, and operations.json turns it off'],
    [
      operations.rateLimits?.enabled !== false,
      'providers',
      'rate limits, and operations.json turns them off',
    ],
  ];
  return needs.map(([met, area, what]) => [met, area, `A live brand needs ${what}.`]);
}

function needsOfJurisdiction({ identity, operations, jurisdiction: profile }: Tenant): Need[] {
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
    [
      unless('exclusionRegister', operations.exclusionRegister),
      'providers',
      'its exclusion register to be asked. Add "exclusionRegister" to operations.json.',
      ['jurisdiction'],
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
  return [...needsOfAnyBrand(tenant), ...needsOfJurisdiction(tenant)].flatMap(
    ([met, area, message, path = ['live']]) => (met ? [] : { area, message, path }),
  );
}

export function checkLiveBrand(tenant: Tenant, findings: Findings): void {
  if (!tenant.identity.live) return;
  for (const { path, message } of liveShortfalls(tenant)) findings.error('tenant.json', path, message);
}
