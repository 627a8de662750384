import { resolve } from 'node:path';
import { DrizzleQueryError } from 'drizzle-orm';
import type { FastifyBaseLogger, FastifyInstance } from 'fastify';
import { siteRenderer } from '@/client/app/site-renderer';
import { checkAgainstLedger, strandedMoney } from '@/server/app/check-against-ledger';
import { DEFINITIONS } from '@/server/app/definitions';
import { SERVER_FEATURES } from '@/server/app/features';
import { prepareDatabase } from '@/server/app/sealing';
import { TASKS } from '@/server/app/tasks';
import { backgroundReporter } from '@/server/platform/background';
import { systemClock as clock } from '@/server/platform/clock';
import { openDatabase, unusable } from '@/server/platform/db/open-database';
import { createServer } from '@/server/platform/http/create-server';
import { createPrivateServer } from '@/server/platform/http/private-server';
import { readSecretKeys } from '@/server/platform/keys/secret-keys';
import { createLog } from '@/server/platform/log';
import { Metrics } from '@/server/platform/metrics';
import type { ClientBuild } from '@/server/platform/pages/client-build';
import { listsCountries } from '@/server/tenants/access';
import { STILL_MS } from '@/server/tenants/serving/missing-files';
import { type RegistryEvent, TenantRegistry } from '@/server/tenants/serving/registry';
import { RevisionStore } from '@/server/tenants/serving/revision-store';
import { watchTenants } from '@/server/tenants/serving/watch-tenants';
import type { Tenant } from '@/server/tenants/tenant';
import { ENDPOINTS } from '@/shared/app/definitions';
import { formatProblem, isError, messageOf } from '@/shared/tenant/findings';
import { CommandError } from './command-error';
import { refuseIfUnusable } from './database-options';
import type { ServeOptions } from './serve-options';
import { existingTenantsFolder } from './tenants-folder';

const OUTCOMES = {
  kept: 'has errors, so its last good revision is still served',
  refused: 'has errors and is not served',
  removed: 'was removed',
};

function describeOutcome({ outcome, missingFiles = [], isServed }: RegistryEvent): string | undefined {
  if (outcome === 'loaded') return undefined;
  if (outcome !== 'waiting') return OUTCOMES[outcome];
  const meanwhile = isServed ? 'Its last good revision is served' : 'It is not served';
  return `lacks ${missingFiles.join(', ')}, which the last revision had. ${meanwhile} until the folder is complete or has been still for ${STILL_MS / 1000} s`;
}

function report(log: FastifyBaseLogger, event: RegistryEvent): void {
  const { id: tenant, outcome, problems } = event;
  for (const problem of problems) {
    const { file, line } = problem;
    log[isError(problem) ? 'error' : 'warn']({ tenant, file, line }, formatProblem(problem));
  }
  const description = describeOutcome(event);
  if (description) log.warn({ tenant, outcome }, `${tenant} ${description}.`);
}

async function listenPrivately(app: FastifyInstance, { opsHost, opsPort }: ServeOptions): Promise<string> {
  return app.listen({ host: opsHost, port: opsPort }).catch((error: unknown) => {
    throw new CommandError(
      `Cannot listen on ${opsHost}:${opsPort} (${messageOf(error)}). Set OPS_PORT or OPS_HOST to another.`,
    );
  });
}

export interface OpenServer {
  app: FastifyInstance;
  registry: TenantRegistry;
  /** Where metrics are served, if they are. */
  opsUrl?: string;
}

/** Opens the database, loads and watches the folders, and builds the server. Closing the server undoes all that. */
export async function openServer(
  options: ServeOptions,
  build: ClientBuild,
  onLoaded: (tenant: Tenant) => void = () => undefined,
): Promise<OpenServer> {
  const { sandbox, trustedProxies = [], databaseUrl, dataDir, pageCacheMb } = options;
  const directory = existingTenantsFolder(options.tenants);
  const [log, metrics] = [createLog(options.logLevel), new Metrics()];
  const onError = backgroundReporter(log, metrics);
  const place = { databaseUrl, dataDir: resolve(dataDir) };
  const database = await openDatabase(place, TASKS, (opened) =>
    prepareDatabase(opened, () => readSecretKeys({ ...options, ...place })),
  ).catch(refuseIfUnusable);
  const undo = [() => database.close()];
  const close = async (): Promise<void> => {
    for (const step of undo.splice(0).reverse()) await step();
  };

  const reportStranded = async (): Promise<void> => {
    for (const warning of await strandedMoney(database.db, (id) => registry.byId(id) !== undefined))
      log.warn(warning);
  };
  const onEvent = (event: RegistryEvent): void => {
    const { id, outcome } = event;
    const tenant = outcome === 'loaded' && registry.byId(id);
    report(log, event);
    if (outcome === 'removed') reportStranded().catch(onError);
    if (!tenant) return;
    const { regions } = tenant.operations;
    if (regions?.countryHeader && trustedProxies.length === 0) {
      const result = listsCountries(regions) && !regions.mmdbFile ? ', and every visitor is kept out' : '';
      log.warn(
        { tenant: id },
        `${id}: countryHeader is ignored, because no proxy is trusted${result}. Set TRUSTED_PROXIES.`,
      );
    }
    onLoaded(tenant);
  };
  const registry = new TenantRegistry(directory, {
    definitions: DEFINITIONS,
    store: new RevisionStore(database.db, clock),
    sandbox,
    checkAgainstLedger: (tenants) => checkAgainstLedger(database, tenants),
    onEvent,
  });

  try {
    undo.push(await watchTenants(registry, onError, { warn: (message) => log.warn(message) }));
    await reportStranded();
    const ops = options.opsPort === undefined ? undefined : createPrivateServer(metrics, registry, database);
    if (ops) undo.push(() => ops.close());
    const opsUrl = ops && (await listenPrivately(ops, options));
    const site = { features: SERVER_FEATURES, endpoints: ENDPOINTS, renderer: siteRenderer, build };
    const settings = { trustedProxies, pageCacheMb };
    const app = await createServer({ ...site, ...settings, registry, database, clock, log, metrics });
    return { app: app.addHook('onClose', close), registry, opsUrl };
  } catch (error) {
    await close();
    return refuseIfUnusable(error instanceof DrizzleQueryError ? unusable(place, error) : error);
  }
}
