import { createServer as createHttpServer, type IncomingMessage } from 'node:http';
import { fastify, type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import type { Brands } from '@/server/tenants/serving/registry';
import type { Sites } from '@/server/tenants/serving/sites';
import type { Endpoints } from '@/shared/api/endpoints';
import { memoise } from '@/shared/memoise';
import type { SiteRenderer } from '@/shared/page-contract';
import { LOOPBACK_NAMES } from '@/shared/tenant/domain';
import { backgroundReporter } from '../background';
import type { Clock } from '../clock';
import type { LedgerHooks, Rendering, Visit } from '../context';
import { forCalls } from '../db/scope';
import { ipMatcher, normaliseIp } from '../ip-ranges';
import { startJobs } from '../jobs';
import type { KeyedDatabase, Keyring } from '../keys/keyring';
import { MaintenanceSwitches } from '../live/maintenance-switches';
import { CHANNEL, type Notice } from '../live/notices';
import { Refresher } from '../live/refresher';
import { registerStreams } from '../live/streams';
import { createLog } from '../log';
import { Metrics } from '../metrics';
import { registerAssets } from '../pages/asset-routes';
import type { ClientBuild } from '../pages/client-build';
import { registerOffice } from '../pages/office-routes';
import { PageCache } from '../pages/page-cache';
import { registerPages } from '../pages/page-routes';
import { registerApi } from './api-routes';
import { arrivalOf } from './arrival';
import { createDispatch } from './dispatch';
import { ledgerHooksOf, type ServerFeature } from './feature';
import { acceptMultipart } from './multipart';
import { observeRequests, REQUEST_ID, requestIdOf } from './observe';
import { openApiDocument } from './openapi';
import { Refusal } from './refusal';
import { selfRequestTo } from './self-request';
import { MAX_REQUEST_BYTES, sendError } from './send-error';
import { identifyVisit } from './visit';

declare module 'fastify' {
  interface FastifyInstance {
    keys: Keyring;
    ledgerHooks: LedgerHooks;
    rendering: Rendering;
    sites: Sites;
  }
  interface FastifyRequest {
    visit: Visit;
  }
  interface FastifyContextConfig {
    anyHost?: boolean;
  }
}

export interface ServerOptions {
  registry: Brands;
  database: KeyedDatabase;
  features: readonly ServerFeature[];
  endpoints: Endpoints;
  renderer: SiteRenderer;
  build: ClientBuild;
  clock: Clock;
  /** CIDR ranges. */
  trustedProxies: readonly string[];
  log?: FastifyBaseLogger;
  metrics?: Metrics;
  pageCacheMb?: number;
}

const PAGE_CACHE_MB = 512;

/** Longer than a proxy keeps an idle connection, so that it never sends a request down one that is closing. */
const KEEP_ALIVE_MS = 150_000;

export async function createServer(options: ServerOptions): Promise<FastifyInstance> {
  const { registry, database, features, endpoints, renderer, build, clock, trustedProxies } = options;
  const { log = createLog('warn'), metrics = new Metrics(), pageCacheMb = PAGE_CACHE_MB } = options;
  const { keys } = database;
  const db = forCalls(database.db);
  const inTrustedRange = ipMatcher(trustedProxies);
  const isTrustedProxy = memoise((address) => {
    const ip = normaliseIp(address);
    return ip !== undefined && inTrustedRange(ip);
  });
  const app = fastify({
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: true, requestIdLogLabel: 'requestId' }),
    genReqId: (request) => requestIdOf(request, isTrustedProxy),
    bodyLimit: MAX_REQUEST_BYTES,
    // It would also limit how long closing may wait for a job. The drain has its own deadline.
    pluginTimeout: 0,
    frameworkErrors: sendError,
    // Most requests are for a cached page, and routing one would take as long as sending it.
    serverFactory: (route) =>
      createHttpServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
        if (!sendCachedPage(request, response)) route(request, response);
      }),
  });
  observeRequests(app, metrics);
  const ledgerHooks = ledgerHooksOf(features);
  app.decorate('keys', keys).decorate('ledgerHooks', ledgerHooks).decorateRequest('visit');
  app.decorate('sites', registry);
  app.setErrorHandler(sendError);
  app.setNotFoundHandler(() => {
    throw new Refusal(404, 'not_found');
  });

  const hook = <Name extends keyof ServerFeature>(name: Name): ServerFeature[Name] | undefined =>
    features.find((feature) => feature[name])?.[name];
  const sandboxIndexPage = hook('sandboxIndexPage');
  const switches = new MaintenanceSwitches(db);
  const visitRules = { registry, isTrustedProxy, switches };
  const visitOf = (request: IncomingMessage): Visit | undefined => identifyVisit(request, visitRules);
  app.addHook('onRequest', (request, reply, done) => {
    reply.header('x-content-type-options', 'nosniff').header(REQUEST_ID, request.id);
    const visit = visitOf(request.raw);
    if (visit) Object.assign(request, { visit, log: request.log.child({ tenant: visit.tenant.id }) });
    if (visit || request.routeOptions.config.anyHost) return done();
    const { host } = arrivalOf(request.raw, isTrustedProxy);
    if (
      !registry.sandbox ||
      !sandboxIndexPage ||
      request.routeOptions.url !== '/' ||
      !host ||
      !LOOPBACK_NAMES.includes(host.name)
    ) {
      return done(new Refusal(404, 'unknown_host'));
    }
    void reply.type('text/html; charset=utf-8').send(sandboxIndexPage(registry, host.port));
  });

  const anyHost = { config: { anyHost: true } };
  app.get('/healthz', anyHost, () => ({ success: true, value: 'alive' }));
  // The server listens only once every folder has been read, so the database is all that is left to ask.
  app.get('/readyz', anyHost, async () => {
    if (!(await database.isReachable())) throw new Refusal(503, 'database_unreachable');
    return { success: true, value: 'ready' };
  });
  let openApiText: string | undefined;
  app.get('/openapi.json', anyHost, (_request, reply) =>
    reply
      .type('application/json')
      .send((openApiText ??= JSON.stringify(openApiDocument(endpoints, features)))),
  );

  if (build.assetFolders.length > 0) await registerAssets(app, build.assetFolders);
  await acceptMultipart(app);
  const dispatch = createDispatch(endpoints, features);
  registerApi(app, endpoints, {
    dispatch,
    db,
    clock,
    requiresEncryption: hook('requiresEncryption'),
    authenticateStaff: hook('authenticateStaff'),
  });
  const notifyStreams = registerStreams(app, { db, clock, authenticate: hook('authenticate') });
  const requestSelf = selfRequestTo(app);
  const pageServices = {
    renderer,
    build,
    dispatch,
    db,
    keys,
    clock,
    requestSelf,
    ledgerHooks,
    log,
    sites: registry,
  };
  app.decorate('rendering', { dispatch, renderer });
  for (const feature of features) feature.routes?.(app, pageServices);
  registerOffice(app, pageServices);
  const onError = backgroundReporter(log, metrics);
  const cache = new PageCache(clock, onError, pageCacheMb * 2 ** 20);
  metrics.gauge('marquee_page_cache_bytes', 'The size of the cached pages.', () => cache.bytes);
  const sendCachedPage = registerPages(app, { ...pageServices, cache, metrics, visitOf });

  const published = new Refresher(() => registry.followPublished());
  const onNotice = (notice: Notice): void => {
    notifyStreams(notice);
    if (notice.kind === 'members') return;
    if (notice.kind !== 'published') switches.refresh().catch(onError);
    if (notice.kind !== 'maintenance') published.run().catch(onError);
  };
  const stopListening = await database.listen(
    CHANNEL,
    (text) => onNotice(JSON.parse(text) as Notice),
    () => onNotice({ kind: 'reconnected' }),
    onError,
  );
  // Whatever changed before the node listened has had no notice.
  await Promise.all([switches.refresh(), published.run()]);
  const jobs = [switches.retrying, published.retrying, ...features.flatMap((feature) => feature.jobs ?? [])];
  const stopJobs = startJobs(jobs, clock, {
    db: database.db,
    keys,
    brands: registry,
    onError,
    requestSelf,
    ledgerHooks,
    warn: (message, tenant) => log.warn({ tenant }, message),
  });
  app.addHook('preClose', async () => {
    cache.close();
    await stopJobs();
    await stopListening();
    await published.idle;
  });
  return app;
}
