import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { FastifyInstance } from 'fastify';
import type { Visit } from '../context';
import type { IpMatcher } from '../ip-ranges';
import type { Metrics } from '../metrics';

export const REQUEST_ID = 'x-request-id';

/** Asked for by the dozen, or every few seconds. */
const ROUTINE = /^\/(assets|art|brand|healthz|readyz)\b/;

/** A trusted proxy's id is kept, so that its log and ours can be joined. */
export function requestIdOf({ headers, socket }: IncomingMessage, isTrustedProxy: IpMatcher): string {
  const given = headers[REQUEST_ID]?.toString() ?? '';
  return /^[\w.:=-]{1,100}$/.test(given) && isTrustedProxy(socket.remoteAddress ?? '') ? given : randomUUID();
}

/** Logs and counts each answer. A line names the route and never the address, which may hold a code or a name. */
export function observeRequests(app: FastifyInstance, metrics: Metrics): void {
  app.addHook('onResponse', (request, { statusCode: status, elapsedTime }, done) => {
    const { method } = request;
    const route = request.routeOptions.url ?? '';
    const tenant = (request.visit as Visit | undefined)?.tenant.id ?? '';
    metrics.requests.inc({ tenant, status: `${Math.floor(status / 100)}xx` });
    if (route) metrics.durations.observe({ method, route }, elapsedTime / 1000);
    const level = status < 500 && ROUTINE.test(route) ? 'debug' : 'info';
    request.log[level]({ method, route, status, ms: Math.round(elapsedTime) }, 'Answered');
    done();
  });
}
