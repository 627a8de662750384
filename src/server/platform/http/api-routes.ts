import type { FastifyInstance, FastifyReply, FastifyRequest, onRequestAsyncHookHandler } from 'fastify';
import type { Endpoint } from '@/shared/api/endpoint';
import type { EndpointName, Endpoints } from '@/shared/api/endpoints';
import { hasBody } from '@/shared/api/has-body';
import { REPLAYED_HEADER } from '@/shared/api/idempotency';
import { JWE } from '@/shared/api/jwe';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import type { Clock } from '../clock';
import type { CallContext, Dispatch } from '../context';
import type { Db } from '../db/database';
import { forCalls } from '../db/scope';
import { browserOf } from './browser';
import { chooseLanguage } from './choose-language';
import { decryptBody } from './encryption';
import type { ServerFeature } from './feature';
import { readMultipart } from './multipart';
import { fromQuery } from './read-input';
import { Refusal } from './refusal';
import { selfRequestTo } from './self-request';
import { MAX_REQUEST_BYTES } from './send-error';

interface ApiServices extends Pick<ServerFeature, 'requiresEncryption' | 'authenticateStaff'> {
  dispatch: Dispatch;
  db: Db;
  clock: Clock;
}

class EncryptedBody {
  constructor(readonly jwe: string) {}
}

function registerBodyTypes(app: FastifyInstance): void {
  const asText = { parseAs: 'string' } as const;
  const parseJson = app.getDefaultJsonParser('error', 'error');
  // Many clients name JSON as the type even when they send nothing.
  app.addContentTypeParser<string>('application/json', asText, (request, body, done) =>
    body.trim() ? void parseJson(request, body, done) : done(null, {}),
  );
  app.addContentTypeParser<string>(JWE.contentType, asText, (_request, body, done) =>
    done(null, new EncryptedBody(body)),
  );
  app.addContentTypeParser<string>('application/x-www-form-urlencoded', asText, (_request, body, done) =>
    done(null, new URLSearchParams(body)),
  );
}

async function readBody(
  endpoint: Endpoint,
  request: FastifyRequest,
  { db, requiresEncryption }: ApiServices,
): Promise<unknown> {
  const { body, query, visit } = request;
  if (!hasBody(endpoint.method)) return fromQuery(endpoint.request, query);
  if (request.isMultipart()) {
    if (!endpoint.multipart) throw new Refusal(415, 'json_required');
    return readMultipart(request, endpoint.maxFileBytes);
  }
  if (body instanceof EncryptedBody) return decryptBody({ db, keys: request.server.keys }, body.jwe);
  if (endpoint.encrypted && requiresEncryption?.(visit.tenant)) throw new Refusal(400, 'encryption_required');
  if (!(body instanceof URLSearchParams)) return body ?? {};
  // Any site can make a browser post a form, so only a call that signs nobody in takes one.
  if (!endpoint.formEncoded && body.size > 0) throw new Refusal(415, 'json_required');
  return Object.fromEntries(body);
}

async function readInput(
  endpoint: Endpoint,
  request: FastifyRequest,
  services: ApiServices,
): Promise<unknown> {
  const body = await readBody(endpoint, request, services);
  return isPlainObject(body) ? { ...body, ...(request.params as object) } : body;
}

export function bearerToken({ headers: { authorization = '' } }: FastifyRequest): string | undefined {
  // Another scheme is meant for a proxy, such as the Basic password on a staging site.
  return /^bearer\s+(.+)$/i.exec(authorization)?.[1];
}

export function callContextOf(
  request: FastifyRequest,
  reply: FastifyReply,
  db: Db,
  clock: Clock,
): CallContext {
  const { visit } = request;
  return {
    ...visit,
    db: forCalls(db, { tenantId: visit.tenant.id }),
    keys: request.server.keys,
    language: chooseLanguage(request.raw, visit.tenant.languages),
    nowMs: clock.nowMs(),
    browser: browserOf(request, reply),
    idempotencyKey: request.headers['idempotency-key']?.toString(),
    markReplayed: () => void reply.header(REPLAYED_HEADER, 'true'),
    requestSelf: selfRequestTo(request.server),
    ledgerHooks: request.server.ledgerHooks,
    rendering: request.server.rendering,
    sites: request.server.sites,
    warn: (message) => request.log.warn(message),
  };
}

/** A stranger must not be able to make a node hold and parse a large body. */
function admitLargeBody({ authenticateStaff, db, clock }: ApiServices): onRequestAsyncHookHandler {
  return async (request, reply) => {
    if (Number(request.headers['content-length']) <= MAX_REQUEST_BYTES) return;
    const token = bearerToken(request);
    const staff = token && (await authenticateStaff?.(token, callContextOf(request, reply, db, clock), true));
    if (!staff) throw new Refusal(401, 'staff_signed_out');
  };
}

export function registerApi(app: FastifyInstance, endpoints: Endpoints, services: ApiServices): void {
  const { dispatch, db, clock } = services;
  registerBodyTypes(app);
  for (const [name, endpoint] of Object.entries(endpoints) as [EndpointName, Endpoint][]) {
    app.route({
      method: endpoint.method,
      url: endpoint.path.replace(/\{(\w+)\}/g, ':$1'),
      ...(endpoint.maxBodyBytes && { bodyLimit: endpoint.maxBodyBytes, onRequest: admitLargeBody(services) }),
      handler: async (request, reply) => {
        const value = await dispatch(
          name,
          () => readInput(endpoint, request, services),
          callContextOf(request, reply, db, clock),
          bearerToken(request),
        );
        return reply.header('cache-control', 'no-store').send({ success: true, value });
      },
    });
  }
}
