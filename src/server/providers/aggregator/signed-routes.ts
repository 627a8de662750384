import type { KeyObject } from 'node:crypto';
import type { Static, TObject } from '@sinclair/typebox';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { CallContext } from '@/server/platform/context';
import { withScope } from '@/server/platform/db/scope';
import { toExactJson } from '@/server/platform/db/statement';
import { postRaw } from '@/server/platform/http/raw-routes';
import { checkInput } from '@/server/platform/http/read-input';
import { Refusal } from '@/server/platform/http/refusal';
import { temporaryRefusal } from '@/server/platform/http/send-error';
import { askProvider } from '../brand-providers';
import { fieldsOf } from '../call-service';
import { Declined, isSignedBy, SIGNATURE_HEADER } from './protocol';

type Schemas = Record<string, TObject>;

/** Each gives what to add to an RS_OK answer, or a list to answer with. */
export type SignedHandlers<S extends Schemas> = {
  [Path in keyof S]: (message: Static<S[Path]>, context: CallContext) => Promise<object>;
};

interface Service<S extends Schemas> {
  prefix: string;
  schemas: S;
  handlers: SignedHandlers<S>;
  contextOf: (request: FastifyRequest, reply: FastifyReply) => CallContext;
  /** The key of whoever may call. */
  keyOf: (context: CallContext) => Promise<KeyObject>;
}

function parse(body: Buffer): unknown {
  try {
    return JSON.parse(body.toString());
  } catch {
    throw new Declined('RS_ERROR_WRONG_SYNTAX');
  }
}

function check(schema: TObject, message: unknown): void {
  try {
    checkInput(schema, message);
  } catch {
    throw new Declined('RS_ERROR_WRONG_SYNTAX');
  }
}

/** Serves one side of the protocol. The signature is checked before anything is parsed, and a refusal is a status. */
export function answerSigned<S extends Schemas>(app: FastifyInstance, service: Service<S>): void {
  const { prefix, schemas, handlers, contextOf, keyOf } = service;
  async function answer(
    path: keyof S,
    body: Buffer,
    signature: unknown,
    context: CallContext,
    reply: FastifyReply,
  ): Promise<object> {
    let message: unknown;
    const echo = (status: string): object => {
      const { user, request_uuid } = fieldsOf(message);
      return { user, status, request_uuid, currency: context.tenant.currency.code };
    };
    try {
      const key = await askProvider(context, keyOf(context), () => new Refusal(404, 'not_found'));
      if (!isSignedBy(key, body, signature)) throw new Declined('RS_ERROR_INVALID_SIGNATURE');
      message = parse(body);
      check(schemas[path] as TObject, message);
      const { user } = fieldsOf(message);
      const scoped = withScope(context, { actorId: typeof user === 'string' ? user : undefined });
      const result = await handlers[path](message as Static<S[keyof S]>, scoped);
      return Array.isArray(result) ? result : { ...echo('RS_OK'), ...result };
    } catch (error) {
      if (error instanceof Declined) return { ...echo(error.status), balance: error.balance };
      if (!temporaryRefusal(error, context.warn)) throw error;
      // Neither is a verdict, so the other side sends it again or rolls it back.
      reply.status(503);
      return echo('RS_ERROR_UNKNOWN');
    }
  }
  const routes = Object.keys(schemas).map((path) => {
    const handle = async (body: Buffer, request: FastifyRequest, reply: FastifyReply): Promise<string> => {
      const result = await answer(
        path,
        body,
        request.headers[SIGNATURE_HEADER],
        contextOf(request, reply),
        reply,
      );
      reply.type('application/json');
      return toExactJson(result);
    };
    return [prefix + path, handle] as const;
  });
  postRaw(app, Object.fromEntries(routes));
}
