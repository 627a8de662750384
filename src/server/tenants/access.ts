import { ipMatcher } from '@/server/platform/ip-ranges';
import type { OperationsFile } from '@/shared/tenant/schemas/operations';
import type { SystemStatusName } from '@/shared/tenant/system-status';

type Regions = OperationsFile['regions'];

interface Visitor {
  /** Undefined when a proxy passed on something that is not an address. */
  ip: string | undefined;
  /** A request header, but only when a trusted proxy sent the request. */
  trustedHeader(name: string): string | undefined;
}

/** A country database. */
export interface CountryDatabase {
  countryOf(ip: string): string | undefined;
  readIfChanged(): Promise<void>;
  path: string;
}

export type CountryRule = (visitor: Visitor) => string | undefined;

export type AccessRule = (ip: string | undefined, country: string | undefined) => SystemStatusName;

/** Proxies say "XX", "ZZ" or "T1" when they do not know. */
const KNOWN_COUNTRY = /^(?!XX|ZZ)[A-Z]{2}$/;

export function listsCountries(regions: Regions): boolean {
  return Boolean(regions?.blockedCountries?.length || regions?.allowedCountries?.length);
}

/** The proxy's header comes first, then the country database. */
export function countryRule(regions: Regions, countries?: CountryDatabase): CountryRule {
  const header = regions?.countryHeader?.toLowerCase();
  return (visitor) => {
    const stated = header && visitor.trustedHeader(header)?.trim().toUpperCase();
    if (stated && KNOWN_COUNTRY.test(stated)) return stated;
    return visitor.ip ? countries?.countryOf(visitor.ip) : undefined;
  };
}

/** Maintenance wins over a region block, and a region block over a blocked address. */
export function accessRule(maintenance: boolean, regions: Regions): AccessRule {
  if (maintenance) return () => 'maintenance';
  if (!regions) return () => 'normal';

  const { blockedCountries = [], allowedCountries = [], blockedRanges = [], blockedIps = [] } = regions;
  const [inBlockedRange, isBlockedIp] = [ipMatcher(blockedRanges), ipMatcher(blockedIps)];
  // An unknown country may be a blocked one. If it passed, a source that stopped working would open the brand to all.
  const isKeptOut = (country: string | undefined): boolean =>
    country === undefined
      ? listsCountries(regions)
      : blockedCountries.includes(country) ||
        (allowedCountries.length > 0 && !allowedCountries.includes(country));
  return (ip, country) => {
    if (!ip || isKeptOut(country) || inBlockedRange(ip)) return 'regionBlocked';
    return isBlockedIp(ip) ? 'ipBlocked' : 'normal';
  };
}
