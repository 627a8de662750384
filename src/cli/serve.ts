import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import { sandboxHostName } from '@/server/platform/http/visit';
import { readClientBuild } from '@/server/platform/pages/client-build';
import type { TenantRegistry } from '@/server/tenants/serving/registry';
import type { Tenant } from '@/server/tenants/tenant';
import { listen } from './listen';
import { PACKAGE_ROOT } from './package-root';
import { type ServeOptions, withServeOptions } from './serve-options';

const MAX_BRANDS_LISTED = 20;

function addressOf(tenant: Tenant, port: number): string {
  return `http://${tenant.settings.sandbox ? sandboxHostName(tenant.id) : tenant.mainDomain}:${port}`;
}

function describeBrands({ tenants }: TenantRegistry, port: number, options: ServeOptions): string {
  const listed = tenants.slice(0, MAX_BRANDS_LISTED);
  const rows = listed.map((tenant) => [tenant.identity.name, addressOf(tenant, port)]);
  if (tenants.length > listed.length) rows.push([`and ${tenants.length - listed.length} more`, '']);
  if (options.sandbox) rows.push(['All brands', `http://localhost:${port}`]);
  const width = Math.max(0, ...rows.map(([name = '']) => name.length));
  const heading = `Marquee is serving ${tenants.length} ${tenants.length === 1 ? 'brand' : 'brands'} on ${options.host}:${port}`;
  return [heading, '', ...rows.map(([name = '', address]) => `  ${name.padEnd(width)}  ${address}`), ''].join(
    '\n',
  );
}

async function serve(options: ServeOptions): Promise<void> {
  // Imported here so that the other commands start without React, Fastify and the database.
  const { openServer } = await import('./open-server');
  let port = 0;
  const { app, registry, opsUrl } = await openServer(
    options,
    readClientBuild(join(PACKAGE_ROOT, 'dist')),
    (tenant) => {
      if (port) console.log(`${tenant.id} is at revision ${tenant.revision}: ${addressOf(tenant, port)}`);
    },
  );
  // After one burst of slow requests V8 would take every request's objects for long-lived, and collecting them would then
  // cost a quarter of the rate of cached pages.
  setFlagsFromString('--no-allocation-site-pretenuring');
  port = await listen(app, options);
  if (opsUrl) console.log(`Metrics are at ${opsUrl}/metrics`);
  console.log(describeBrands(registry, port, options));
}

export const serveCommand = withServeOptions(new Command('serve'))
  .description('Serve every tenant, and follow changes to their folders.')
  .action(serve);
