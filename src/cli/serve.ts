import { join, resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { FastifyInstance } from 'fastify';
import { systemClock } from '../server/platform/clock';
import type { Database } from '../server/platform/db/database';
import { sandboxHostName } from '../server/platform/http/visit';
import { parseIpRange } from '../server/platform/ip-ranges';
import { type ClientBuild, readClientBuild } from '../server/platform/pages/client-build';
import { formatProblem } from '../server/platform/tenants/findings';
import { type RegistryEvent, TenantRegistry } from '../server/platform/tenants/registry';
import type { Tenant } from '../server/platform/tenants/tenant';
import { watchTenants } from '../server/platform/tenants/watch-tenants';
import { refuseIfUnusable, withDatabaseOptions } from './database-options';
import { listen, type ListenOptions, withListenOptions } from './listen';
import { PACKAGE_ROOT } from './package-root';
import { existingTenantsFolder, tenantsOption } from './tenants-folder';

export interface ServeOptions extends ListenOptions {
  sandbox?: boolean;
  tenants: string;
  dataDir: string;
  databaseUrl?: string;
  trustedProxies?: string[];
}

const MAX_BRANDS_LISTED = 20;

const OUTCOMES = {
  kept: 'has errors, so its last good revision is still served',
  refused: 'has errors and is not served',
  removed: 'was removed',
};

function readRanges(text: string): string[] {
  return (text.match(/[^\s,]+/g) ?? []).map((item) => {
    const range = parseIpRange(item);
    if (!range) throw new InvalidArgumentError(`"${item}" is not an IP address or a CIDR range.`);
    return range;
  });
}

function addressOf(tenant: Tenant, port: number): string {
  return `http://${tenant.settings.sandbox ? sandboxHostName(tenant.id) : tenant.mainDomain}:${port}`;
}

function report(
  { id, outcome, problems }: RegistryEvent,
  tenant: Tenant | undefined,
  options: ServeOptions,
): void {
  for (const problem of problems) console.error(formatProblem(problem));
  if (outcome !== 'loaded') console.error(`${id} ${OUTCOMES[outcome]}.`);
  else if (tenant?.operations.regions?.countryHeader && !options.trustedProxies?.length)
    console.error(`${id}: countryHeader is ignored, because no proxy is trusted. Set TRUSTED_PROXIES.`);
}

async function openOrRefuse({ databaseUrl, dataDir }: ServeOptions): Promise<Database> {
  const [{ openDatabase }, { TASKS }] = await Promise.all([
    import('../server/platform/db/open-database'),
    import('../server/app/tasks'),
  ]);
  return openDatabase({ databaseUrl, dataDir: resolve(dataDir) }, TASKS).catch(refuseIfUnusable);
}

/** Opens the database, loads and watches the folders, and builds the server. Closing the server undoes all that. */
export async function openServer(
  options: ServeOptions,
  build: ClientBuild,
  onLoaded: (tenant: Tenant) => void = () => undefined,
): Promise<{ app: FastifyInstance; registry: TenantRegistry }> {
  const { sandbox, trustedProxies = [] } = options;
  const directory = existingTenantsFolder(options.tenants);

  // Imported here so that the other commands start without React, Fastify and the database.
  const [
    { createServer },
    { SERVER_FEATURES: features },
    { siteRenderer: renderer },
    { RevisionStore },
    { loggable },
    { strandedMoney, vetAgainst },
  ] = await Promise.all([
    import('../server/platform/http/create-server'),
    import('../server/app/features'),
    import('../client/app/site-renderer'),
    import('../server/platform/tenants/revision-store'),
    import('../server/platform/loggable'),
    import('../server/app/vet'),
  ]);
  const database = await openOrRefuse(options);
  try {
    const [{ db }, clock] = [database, systemClock];
    const onError = (error: unknown): void => console.error(`Watching tenants: ${loggable(error).message}`);
    const reportStranded = async (): Promise<void> =>
      (await strandedMoney(db, (id) => registry.byId(id) !== undefined)).forEach((warning) =>
        console.error(warning),
      );
    const onEvent = (event: RegistryEvent): void => {
      const tenant = registry.byId(event.id);
      report(event, tenant, options);
      if (tenant && event.outcome === 'loaded') onLoaded(tenant);
      if (event.outcome === 'removed') reportStranded().catch(onError);
    };
    const registry = new TenantRegistry(directory, {
      store: new RevisionStore(db, clock),
      sandbox,
      vet: (tenant) => vetAgainst(database, tenant),
      onEvent,
    });
    const app = await createServer({ registry, database, features, renderer, build, clock, trustedProxies });
    const stopWatching = await watchTenants(registry, onError);
    await reportStranded();
    app.addHook('onClose', () => stopWatching().then(() => database.close()));
    return { app, registry };
  } catch (error) {
    await database.close();
    throw error;
  }
}

export function describeBrands({ tenants }: TenantRegistry, port: number, options: ServeOptions): string {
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
  let port = 0;
  const { app, registry } = await openServer(
    options,
    readClientBuild(join(PACKAGE_ROOT, 'dist')),
    (tenant) => {
      if (port) console.log(`${tenant.id} is at revision ${tenant.revision}: ${addressOf(tenant, port)}`);
    },
  );
  port = await listen(app, options);
  console.log(describeBrands(registry, port, options));
}

export const serveCommand = withDatabaseOptions(withListenOptions(new Command('serve')))
  .description('Serve every tenant, and follow changes to their folders.')
  .option(
    '--sandbox',
    'add <id>.localhost names, a brand index, demo accounts and /sandbox calls, for play-money brands',
  )
  .addOption(tenantsOption())
  .addOption(
    new Option('--trusted-proxies <ranges>', 'addresses or CIDR ranges whose forwarding headers are believed')
      .env('TRUSTED_PROXIES')
      .argParser(readRanges),
  )
  .action(serve);
