import type { OperationsFile } from '../../../shared/tenant/schemas/operations';
import type { SystemStatusName } from '../../../shared/tenant/system-status';
import { ipMatcher } from '../ip-ranges';
import type { CountryLookup } from './country-database';

interface Visitor {
  /** Undefined when a proxy passed on something that is not an address. */
  ip: string | undefined;
  /** A request header, but only when a trusted proxy sent the request. */
  trustedHeader(name: string): string | undefined;
}

export type AccessRule = (visitor: Visitor) => SystemStatusName;

/** Maintenance wins over a region block, and a region block over a blocked address. */
export function accessRule(
  maintenance: boolean,
  regions: OperationsFile['regions'],
  lookUpCountry?: CountryLookup,
): AccessRule {
  if (maintenance) return () => 'maintenance';
  if (!regions) return () => 'normal';

  const { blockedCountries = [], allowedCountries, blockedRanges = [], blockedIps = [] } = regions;
  const header = regions.countryHeader?.toLowerCase();
  const [inBlockedRange, isBlockedIp] = [ipMatcher(blockedRanges), ipMatcher(blockedIps)];
  return (visitor) => {
    const { ip } = visitor;
    if (!ip) return 'regionBlocked';
    const stated = header && visitor.trustedHeader(header)?.trim().toUpperCase();
    // Proxies say "XX" or "T1" when they do not know.
    const country = (stated && /^(?!XX)[A-Z]{2}$/.test(stated) ? stated : lookUpCountry?.(ip)) ?? '';
    const outsideAllowed = allowedCountries?.length && !allowedCountries.includes(country);
    if (outsideAllowed || blockedCountries.includes(country) || inBlockedRange(ip)) return 'regionBlocked';
    return isBlockedIp(ip) ? 'ipBlocked' : 'normal';
  };
}
