import type { IncomingMessage } from 'node:http';
import type { Brands } from '@/server/tenants/serving/registry';
import type { Tenant } from '@/server/tenants/tenant';
import type { Host } from '@/shared/tenant/domain';
import type { Visit } from '../context';
import type { IpMatcher } from '../ip-ranges';
import type { MaintenanceSwitches } from '../live/maintenance-switches';
import { arrivalOf } from './arrival';

export interface VisitRules {
  registry: Brands;
  isTrustedProxy: IpMatcher;
  switches: MaintenanceSwitches;
}

const SANDBOX_SUFFIX = '.localhost';

function findTenant({ name }: Host, { registry }: VisitRules): Tenant | undefined {
  const id = name.endsWith(SANDBOX_SUFFIX) ? name.slice(0, -SANDBOX_SUFFIX.length) : undefined;
  const sandboxed = id ? registry.byId(id.replace(/^www\./, '')) : undefined;
  return sandboxed?.settings.sandbox ? sandboxed : registry.byDomain(name);
}

export function sandboxHostName(tenantId: string): string {
  return tenantId + SANDBOX_SUFFIX;
}

export function identifyVisit(request: IncomingMessage, rules: VisitRules): Visit | undefined {
  const { host, protocol, ip, viaTrustedProxy } = arrivalOf(request, rules.isTrustedProxy);
  const tenant = host && findTenant(host, rules);
  if (!tenant) return undefined;
  const trustedHeader = (name: string): string | undefined =>
    viaTrustedProxy ? request.headers[name]?.toString() : undefined;
  const country = tenant.countryOf({ ip, trustedHeader });
  return {
    tenant,
    host,
    protocol,
    ip: ip ?? '',
    country,
    status: rules.switches.isOn(tenant.id) ? 'maintenance' : tenant.statusFor(ip, country),
  };
}

/** The address that the visitor is on. Its name is one of the brand's, or there would be no visit. */
export function visitedOrigin({ host, protocol }: Visit): string {
  return `${protocol}://${host.name}${host.port}`;
}

/** Where this visitor finds another brand of the server. */
export function originOfBrand({ host, protocol }: Visit, { id, settings, mainDomain }: Tenant): string {
  const name = settings.sandbox && host.name.endsWith(SANDBOX_SUFFIX) ? sandboxHostName(id) : mainDomain;
  return `${protocol}://${name}${host.port}`;
}

/** The address that links and search engines should use: the main domain, with the port that the visitor used. */
export function canonicalOrigin({ tenant, host, protocol }: Visit): string {
  const name = host.name.endsWith(SANDBOX_SUFFIX) ? host.name : tenant.mainDomain;
  return `${protocol}://${name}${host.port}`;
}
