import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Tenant } from '@/server/tenants/tenant';
import type { ServerKey } from '@/shared/wording/translator';
import type { Visit } from '../context';
import { isBusy, isOutage } from '../db/failures';
import { loggable } from '../loggable';
import { wordingFor } from '../wording';
import { chooseLanguage } from './choose-language';
import { type ErrorCode, Refusal } from './refusal';

export const MAX_REQUEST_BYTES = 100 * 1024;

export const RETRY_AFTER_SECONDS = '120';

const SOON_SECONDS: Partial<Record<ErrorCode, string>> = { database_unreachable: '5', server_busy: '2' };

/** For a temporary failure of the database, so that the same request may be sent again. */
export function temporaryRefusal(error: unknown, warn: (message: string) => void): Refusal | undefined {
  if (isOutage(error)) return new Refusal(503, 'database_unreachable');
  if (!isBusy(error)) return undefined;
  warn(`A call was given up: ${loggable(error).message}`);
  return new Refusal(503, 'server_busy');
}

function asRefusal(error: unknown, { routeOptions }: FastifyRequest): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (!(error instanceof Error) || !('statusCode' in error) || typeof error.statusCode !== 'number')
    return undefined;
  if (error.statusCode === 413)
    return new Refusal(413, 'request_too_large', { 0: (routeOptions.bodyLimit ?? MAX_REQUEST_BYTES) / 1024 });
  return error.statusCode < 500
    ? new Refusal(error.statusCode, 'bad_request', { 0: error.message })
    : undefined;
}

export function messageOf(refusal: Refusal, tenant: Tenant | undefined, language: string): string {
  const { errorCode, values } = refusal;
  return (
    (tenant && refusal.officeMessage(tenant.definitions)) ??
    wordingFor(tenant, language)((values?.wording ?? `error.${errorCode}`) as ServerKey, values)
  );
}

export function sendError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const tenant = (request.visit as Visit | undefined)?.tenant;
  const refusal =
    temporaryRefusal(error, (message) => request.log.warn(message)) ?? asRefusal(error, request);
  if (!refusal) request.log.error({ error: loggable(error) }, 'A request failed');
  const known = refusal ?? new Refusal(500, 'server_error');
  const { status, errorCode, value, field } = known;
  const message = messageOf(known, tenant, tenant ? chooseLanguage(request.raw, tenant.languages) : 'en');
  const closedFor = SOON_SECONDS[errorCode] ?? RETRY_AFTER_SECONDS;
  const retryAfter = status === 503 ? closedFor : value?.retryAfterSeconds;
  if (retryAfter) reply.header('retry-after', retryAfter);
  // Or the rest of it would be read, to reach the next request.
  if (status === 413 && !request.raw.complete) reply.header('connection', 'close');
  void reply
    .status(status)
    .header('cache-control', 'no-store')
    .type('application/json')
    .send({
      success: false,
      errorCode,
      message,
      value: field ? { ...value, fields: { [field]: message } } : value,
    });
}
