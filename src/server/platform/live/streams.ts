import type { ServerResponse } from 'node:http';
import type { FastifyInstance } from 'fastify';
import { EVENTS_PATH, HEARTBEAT_MS } from '@/shared/api/live-events';
import type { Clock } from '../clock';
import type { Db } from '../db/database';
import { bearerToken, callContextOf } from '../http/api-routes';
import { refuseIfClosed } from '../http/dispatch';
import { DRAINING } from '../http/drain';
import type { ServerFeature } from '../http/feature';
import { Refusal } from '../http/refusal';
import type { Notice } from './notices';

const MAX_STREAMS_PER_MEMBER = 10;

interface Services {
  db: Db;
  clock: Clock;
  authenticate: ServerFeature['authenticate'];
}

/** Serves members' server-sent events. Returns what to call with each notice. */
export function registerStreams(
  app: FastifyInstance,
  { db, clock, authenticate }: Services,
): (notice: Notice) => void {
  const streams = new Map<string, Set<ServerResponse>>();
  let isDraining = false;
  const endAll = (): void => streams.forEach((open) => open.forEach((stream) => stream.end()));
  const write = (stream: ServerResponse, text: string): void =>
    void (stream.writableEnded || stream.write(text));

  app.get(EVENTS_PATH, { exposeHeadRoute: false }, async (request, reply) => {
    refuseIfClosed(request.visit);
    const token = bearerToken(request);
    if (!token) throw new Refusal(401, 'not_signed_in');
    const findCaller = async (): ReturnType<NonNullable<typeof authenticate>> =>
      authenticate?.(token, callContextOf(request, reply, db, clock), true);
    const caller = await findCaller();
    if (!caller) throw new Refusal(401, 'session_expired');

    const stream = reply.hijack().raw;
    if (stream.destroyed) return;
    const key = `${request.visit.tenant.id} ${caller.memberId}`;
    const open = streams.get(key) ?? new Set();
    streams.set(key, open.add(stream));
    if (open.size > MAX_STREAMS_PER_MEMBER) open.values().next().value?.end();
    const heartbeat = setInterval(() => {
      findCaller().then(
        (still) => (still ? write(stream, ':\n\n') : stream.end()),
        () => stream.end(),
      );
    }, HEARTBEAT_MS);
    stream.on('close', () => {
      clearInterval(heartbeat);
      open.delete(stream);
      if (open.size === 0) streams.delete(key);
    });
    stream.writeHead(200, {
      'content-type': 'text/event-stream',
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
      // Or the socket would stay open once the stream has ended, and hold up a shutdown.
      connection: 'close',
    });
    write(stream, 'data: ready\n\n');
    if (isDraining) stream.end();
  });
  app.server.once(DRAINING, () => {
    isDraining = true;
    endAll();
  });
  app.addHook('preClose', (done) => {
    endAll();
    done();
  });

  return (notice) => {
    // Each browser reconnects and asks for everything again.
    if (notice.kind === 'reconnected') endAll();
    if (notice.kind !== 'members') return;
    for (const memberId of notice.memberIds)
      streams
        .get(`${notice.tenantId} ${memberId}`)
        ?.forEach((stream) => write(stream, `data: ${notice.topic}\n\n`));
  };
}
