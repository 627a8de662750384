import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';

type RawHandler = (body: Buffer, request: FastifyRequest, reply: FastifyReply) => Promise<unknown>;

/** POST routes in a scope of their own, which leaves each body as the bytes that were signed. */
export function postRaw(app: FastifyInstance, handlers: Record<string, RawHandler>): void {
  void app.register((scope, _options, done) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, parsed) => parsed(null, body));
    for (const [path, handle] of Object.entries(handlers))
      scope.post<{ Body?: Buffer }>(path, (request, reply) =>
        handle(request.body ?? Buffer.alloc(0), request, reply),
      );
    done();
  });
}
