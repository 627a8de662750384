import { fastify, type FastifyInstance } from 'fastify';
import { collectDefaultMetrics } from 'prom-client';
import type { Brands } from '@/server/tenants/serving/registry';
import { parseHost } from '@/shared/tenant/domain';
import { isError } from '@/shared/tenant/findings';
import type { Database } from '../db/database';
import type { Metrics } from '../metrics';

/** For the operator's own machines: Prometheus, and a proxy that asks before it gets a certificate. */
export function createPrivateServer(
  metrics: Metrics,
  brands: Brands,
  { isReachable }: Database,
): FastifyInstance {
  const { registry } = metrics;
  collectDefaultMetrics({ register: registry });
  metrics.gauge('marquee_brands_served', 'Brands on the air.', () => brands.tenants.length);
  metrics.gauge(
    'marquee_brands_broken',
    'Folders with an error, whether or not a last good revision is served.',
    () => brands.folderIds.filter((id) => brands.problemsOf(id).some(isError)).length,
  );
  metrics.gauge('marquee_database_up', '1 if the database answers.', async () => Number(await isReachable()));

  const app = fastify({ forceCloseConnections: true });
  app.get('/metrics', async (_request, reply) =>
    reply.type(registry.contentType).send(await registry.metrics()),
  );
  app.get<{ Querystring: { domain?: unknown } }>('/tls/ask', ({ query: { domain } }, reply) => {
    const host = typeof domain === 'string' ? parseHost(domain) : undefined;
    return reply.status(host && brands.byDomain(host.name) ? 200 : 404).send();
  });
  return app;
}
