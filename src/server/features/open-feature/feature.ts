import { createHash } from 'node:crypto';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { matchesEtag } from '@/server/platform/http/etag';
import type { ServerFeature } from '@/server/platform/http/feature';
import { sendError } from '@/server/platform/http/send-error';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import { BULK_PATH, OPEN_API_PATHS } from './protocol';

type Request = FastifyRequest<{ Params: { key?: string } }>;

/** Flags are public and no call takes a cookie, so an operator's page on any origin may read them. */
const ANY_ORIGIN = {
  'access-control-allow-origin': '*',
  'access-control-allow-headers': 'authorization, content-type, if-none-match, *',
  'access-control-expose-headers': 'etag',
  'access-control-max-age': '7200',
  'cache-control': 'no-store',
};

/** An off flag is STATIC too: DISABLED would tell a provider to use its caller's default. */
function evaluation(key: string, value: boolean): object {
  return { key, value, reason: 'STATIC', variant: value ? 'on' : 'off' };
}

function refuse(reply: FastifyReply, status: number, errorCode: string, errorDetails: string): FastifyReply {
  return reply.status(status).send({ key: (reply.request as Request).params.key, errorCode, errorDetails });
}

async function checkContext({ body = {} }: FastifyRequest, reply: FastifyReply): Promise<void> {
  if (isPlainObject(body) && isPlainObject(body.context ?? {})) return;
  await refuse(reply, 400, 'INVALID_CONTEXT', 'The body must be JSON such as {"context": {}}.');
}

function evaluateOne({ params: { key = '' }, visit: { tenant } }: Request, reply: FastifyReply): object {
  const id = key.toUpperCase();
  return Object.hasOwn(tenant.flags, id)
    ? evaluation(key, Boolean(tenant.flags[id]))
    : refuse(reply, 404, 'FLAG_NOT_FOUND', `${tenant.id} has no flag ${key}.`);
}

function evaluateAll({ headers, visit: { tenant } }: Request, reply: FastifyReply): FastifyReply {
  const flags = Object.entries(tenant.flags).map(([key, value]) => evaluation(key, value));
  // A hash of the answer and not of the revision, so that a new banner does not look like a change of flags.
  const etag = `"${createHash('sha256').update(JSON.stringify(flags)).digest('base64url').slice(0, 22)}"`;
  reply.header('etag', etag);
  return matchesEtag(headers, etag) ? reply.status(304).send() : reply.send({ flags });
}

function registerProtocol(app: FastifyInstance): void {
  app.addHook('onRequest', (_request, reply, done) => {
    reply.headers(ANY_ORIGIN);
    done();
  });
  app.setErrorHandler((error: FastifyError, request, reply) =>
    error.statusCode === 400 || error.statusCode === 415
      ? refuse(reply, 400, 'PARSE_ERROR', error.message)
      : sendError(error, request, reply),
  );
  for (const [path, evaluate] of [
    [BULK_PATH, evaluateAll],
    [`${BULK_PATH}/:key`, evaluateOne],
  ] as const) {
    app.post<{ Params: { key?: string } }>(path, { preHandler: checkContext }, evaluate);
    app.options(path, (_request, reply) => reply.status(204).send());
  }
}

/** OpenFeature's remote evaluation protocol. A brand's flags are the same for everyone, so the context changes nothing. */
export const openFeatureFeature: ServerFeature = {
  routes(app) {
    // In a scope of its own, for its headers and its error shape.
    void app.register((scope, _options, done) => {
      registerProtocol(scope);
      done();
    });
  },
  openApiPaths: OPEN_API_PATHS,
};
