import { fastifyStatic } from '@fastify/static';
import { sql } from 'drizzle-orm';
import { fastify, type FastifyInstance } from 'fastify';
import type { SiteRenderer } from '../../../shared/page-contract';
import { LOOPBACK_NAMES } from '../../../shared/tenant/domain';
import type { Clock } from '../clock';
import type { Db } from '../db/database';
import { ipMatcher, normaliseIp } from '../ip-ranges';
import { loggable } from '../loggable';
import { brandIndex } from '../pages/brand-index';
import type { ClientBuild } from '../pages/client-build';
import { registerPages } from '../pages/page-routes';
import { sweep, SWEEP_EVERY_MS } from '../sweeper';
import type { Brands } from '../tenants/registry';
import { registerApi } from './api-routes';
import { createDispatch } from './dispatch';
import type { ServerFeature } from './feature';
import { openApiDocument } from './openapi';
import { Refusal } from './refusal';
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
  db: Db;
  features: readonly ServerFeature[];
  renderer: SiteRenderer;
  build: ClientBuild;
  clock: Clock;
  /** CIDR ranges. */
  trustedProxies: readonly string[];
  log?: { write(line: string): void };
}

export async function createServer(options: ServerOptions): Promise<FastifyInstance> {
  const { registry, db, features, renderer, build, clock, trustedProxies, log = process.stderr } = options;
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

  const visitRules = { registry, isTrustedProxy };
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
  const dispatch = createDispatch(features);
  registerApi(app, { dispatch, db, clock });
  for (const feature of features) feature.routes?.(app, { db, dispatch });
  registerPages(app, { renderer, build, dispatch, db, clock });

  const onSweepError = (error: unknown): void => app.log.error({ error: loggable(error) }, 'A sweep failed');
  const sweeper = setInterval(
    () => void sweep(db, features, clock.nowMs()).catch(onSweepError),
    SWEEP_EVERY_MS,
  );
  app.addHook('onClose', () => clearInterval(sweeper));
  return app;
}
