import { fastifyStatic } from '@fastify/static';
import { sql } from 'drizzle-orm';
import { fastify, type FastifyInstance } from 'fastify';
import type { SiteRenderer } from '../../../shared/page-contract';
import { LOOPBACK_NAMES } from '../../../shared/tenant/domain';
import type { Clock } from '../clock';
import type { Database } from '../db/database';
import { ipMatcher, normaliseIp } from '../ip-ranges';
import { startJobs, sweeping } from '../jobs';
import { MaintenanceSwitches } from '../live/maintenance-switches';
import { CHANNEL, type Notice } from '../live/notices';
import { registerStreams } from '../live/streams';
import { loggable } from '../loggable';
import { brandIndex } from '../pages/brand-index';
import type { ClientBuild } from '../pages/client-build';
import { registerOffice } from '../pages/office-routes';
import { registerPages } from '../pages/page-routes';
import { sweepTallies } from '../rate-limits';
import type { Brands } from '../tenants/registry';
import { registerApi } from './api-routes';
import { createDispatch } from './dispatch';
import type { ServerFeature } from './feature';
import { acceptMultipart } from './multipart';
import { openApiDocument } from './openapi';
import { Refusal } from './refusal';
import { selfRequestTo } from './self-request';
import { MAX_REQUEST_BYTES, sendError } from './send-error';
import { hostOf, identifyVisit, type Visit } from './visit';

declare module 'fastify' {
  interface FastifyRequest {
    visit: Visit;
  }
  interface FastifyContextConfig {
    anyHost?: boolean;
  }
}

export interface ServerOptions {
  registry: Brands;
  database: Database;
  features: readonly ServerFeature[];
  renderer: SiteRenderer;
  build: ClientBuild;
  clock: Clock;
  /** CIDR ranges. */
  trustedProxies: readonly string[];
  log?: { write(line: string): void };
}

export async function createServer(options: ServerOptions): Promise<FastifyInstance> {
  const {
    registry,
    database,
    features,
    renderer,
    build,
    clock,
    trustedProxies,
    log = process.stderr,
  } = options;
  const { db } = database;
  const inTrustedRange = ipMatcher(trustedProxies);
  const isTrustedProxy = (address: string): boolean => {
    const ip = normaliseIp(address);
    return ip !== undefined && inTrustedRange(ip);
  };
  const app = fastify({
    logger: { level: 'warn', stream: log },
    bodyLimit: MAX_REQUEST_BYTES,
    trustProxy: trustedProxies.length > 0 && isTrustedProxy,
    frameworkErrors: sendError,
  });
  app.decorateRequest('visit');
  app.setErrorHandler(sendError);
  app.setNotFoundHandler(() => {
    throw new Refusal(404, 'not_found');
  });

  const switches = new MaintenanceSwitches(db);
  const visitRules = { registry, isTrustedProxy, switches };
  app.addHook('onRequest', (request, reply, done) => {
    reply.header('x-content-type-options', 'nosniff');
    const visit = identifyVisit(request, visitRules);
    if (visit) request.visit = visit;
    if (visit || request.routeOptions.config.anyHost) return done();
    const host = hostOf(request);
    if (
      !registry.sandbox ||
      request.routeOptions.url !== '/' ||
      !host ||
      !LOOPBACK_NAMES.includes(host.name)
    ) {
      return done(new Refusal(404, 'unknown_host'));
    }
    void reply.type('text/html; charset=utf-8').send(brandIndex(registry, host.port));
  });

  const anyHost = { config: { anyHost: true } };
  app.get('/healthz', anyHost, () => ({ success: true, value: 'alive' }));
  // The server listens only once every folder has been read, so the database is all that is left to ask.
  app.get('/readyz', anyHost, async () => {
    await db.execute(sql`select 1`).catch(() => Promise.reject(new Refusal(503, 'database_unreachable')));
    return { success: true, value: 'ready' };
  });
  app.get('/openapi.json', anyHost, () => openApiDocument(features));

  if (build.assetFolders.length > 0) {
    await app.register(fastifyStatic, {
      root: build.assetFolders,
      prefix: '/assets/',
      preCompressed: true,
      immutable: true,
      maxAge: '1y',
      index: false,
      decorateReply: false,
    });
  }
  await acceptMultipart(app);
  const dispatch = createDispatch(features);
  registerApi(app, { dispatch, db, clock });
  for (const feature of features) feature.routes?.(app, { db, clock, dispatch });
  const { authenticate } = features.find((feature) => feature.authenticate) ?? {};
  const tellStreams = registerStreams(app, { db, clock, authenticate });
  const requestSelf = selfRequestTo(app);
  const pageServices = { renderer, build, dispatch, db, clock, requestSelf };
  registerOffice(app, pageServices);
  registerPages(app, pageServices);

  const onError = (error: unknown): void =>
    app.log.error({ error: loggable(error) }, 'Background work failed');
  const hear = (notice: Notice): void => {
    tellStreams(notice);
    if (notice.kind !== 'members') switches.refresh().catch(onError);
  };
  const stopListening = await database.listen(
    CHANNEL,
    (text) => hear(JSON.parse(text) as Notice),
    () => hear({ kind: 'reconnected' }),
  );
  await switches.refresh();
  const jobs = [sweeping(sweepTallies), ...features.flatMap((feature) => feature.jobs ?? [])];
  const stopJobs = startJobs(jobs, clock, {
    db,
    brands: registry,
    onError,
    requestSelf,
    warn: (message) => app.log.warn(message),
  });
  app.addHook('preClose', () => stopJobs().then(stopListening));
  return app;
}
