import { sandboxHostName } from '@/server/platform/http/visit';
import type { TenantRegistry } from '@/server/tenants/serving/registry';
import type { Tenant } from '@/server/tenants/tenant';
import { DEMO_PASSWORD } from '@/shared/features/sandbox/demo-accounts';
import { DEMO_STAFF, STUDIO_PATH } from '@/shared/office/roles';
import type { ServeOptions } from './serve-options';

const MAX_BRANDS_LISTED = 20;

export function addressOf(tenant: Tenant, port: number): string {
  return `http://${tenant.settings.sandbox ? sandboxHostName(tenant.id) : tenant.mainDomain}:${port}`;
}

/** What a server prints once it is listening. */
export function describeBrands({ tenants }: TenantRegistry, port: number, options: ServeOptions): string {
  const listed = tenants.slice(0, MAX_BRANDS_LISTED);
  const rows = listed.map((tenant) => [tenant.identity.name, addressOf(tenant, port)]);
  if (tenants.length > listed.length) rows.push([`and ${tenants.length - listed.length} more`, '']);
  if (options.sandbox) rows.push(['All brands', `http://localhost:${port}`]);
  const rehearsal = listed.find(({ settings }) => settings.sandbox);
  const example = rehearsal ?? listed[0];
  if (example) rows.push(['The Studio', addressOf(example, port) + STUDIO_PATH]);
  if (rehearsal)
    rows.push(['', `Sign in as ${[...DEMO_STAFF.keys()].join(' or ')}, with the password ${DEMO_PASSWORD}`]);
  const width = Math.max(0, ...rows.map(([name = '']) => name.length));
  const heading = `Marquee is serving ${tenants.length} ${tenants.length === 1 ? 'brand' : 'brands'} on ${options.host}:${port}`;
  return [heading, '', ...rows.map(([name = '', address]) => `  ${name.padEnd(width)}  ${address}`), ''].join(
    '\n',
  );
}
