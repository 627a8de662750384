import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { FastifyInstance } from 'fastify';

/** Heard on `app.server` by whatever would otherwise keep a connection open for ever. */
export const DRAINING = 'draining';

/** Long enough for most requests, and leaves time to close the database before the process must end. */
const DEADLINE_MS = 25_000;

const LOOK_MS = 250;

/**
 * Takes no new connection, answers every request that has begun, and then closes the server. Fastify's own closing
 * would fail those that call the sandbox's stand-ins, and wait on connections that fall idle afterwards.
 */
export async function drain(app: FastifyInstance): Promise<void> {
  const { server } = app;
  server.prependListener('request', (_request: IncomingMessage, response: ServerResponse) => {
    response.shouldKeepAlive = false;
  });
  const closed = once(server.close(), 'close');
  server.emit(DRAINING);
  const timers = [
    setInterval(() => server.closeIdleConnections(), LOOK_MS),
    setTimeout(() => {
      app.log.warn(`Requests still open after ${DEADLINE_MS / 1000} seconds were cut off`);
      server.closeAllConnections();
    }, DEADLINE_MS),
  ];
  await closed;
  timers.forEach(clearTimeout);
  await app.close();
}
