import axios, { type AxiosRequestConfig } from 'axios';
import { ApiError } from '@/shared/api/api-error';
import { fillPath } from '@/shared/api/call-path';
import calls from '@/shared/api/calls.generated.json';
import type { EndpointName, Input, Output } from '@/shared/api/endpoints';
import { hasBody } from '@/shared/api/has-body';
import { REPLAYED_HEADER } from '@/shared/api/idempotency';
import { JWE } from '@/shared/api/jwe';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import { lateRetryKeys } from './forms/late-retry-keys';
import { loadChunk } from './load-chunk';
import type { Runtime } from './runtime';
import { endSession, startSession } from './session';

/** A row of a generated list of calls. */
export interface Call {
  method: string;
  path: string;
  moduleId: string;
  encrypted?: boolean;
  multipart?: boolean;
  topic?: string;
  needsToken?: boolean;
}

export const playerCall = (name: string): Call => calls[name as keyof typeof calls];

const http = axios.create({ timeout: 20_000, validateStatus: null, paramsSerializer: { indexes: null } });

const UPLOAD_TIMEOUT_MS = 5 * 60_000;

/** A page on plain HTTP has no Web Crypto. It sends JSON, which a tenant that requires JWE refuses. */
async function encryptIfPossible(runtime: Runtime, input: object): Promise<string | undefined> {
  if (!isSecureContext) return undefined;
  const [{ encryptBody }, key] = await Promise.all([
    loadChunk(() => import('./encrypt-body')),
    runtime.queries.fetchQuery({
      queryKey: ['encryptionKey', {}],
      queryFn: () => request(runtime, 'encryptionKey', {}),
    }),
  ]);
  return encryptBody(input, key);
}

/** For a response that is not ours. A proxy's 4xx, except a time-out, is a refusal. Else the outcome is unknown. */
function transportError({ translator }: Runtime, status = 0): ApiError {
  if (status < 400 || status >= 499 || status === 408)
    return new ApiError(0, 'network', translator.t('failure.network'));
  const message = translator.t(status === 413 ? 'failure.tooLarge' : 'failure.blocked', { 0: status });
  return new ApiError(status, 'blocked', message);
}

interface RequestOptions extends Pick<AxiosRequestConfig, 'onUploadProgress'> {
  token?: string;
  idempotencyKey?: string;
  call?: Call;
}

export async function request<N extends EndpointName>(
  runtime: Runtime,
  name: N,
  input: Input<N>,
  { token, idempotencyKey, call = playerCall(name), ...config }: RequestOptions = {},
): Promise<Output<N>> {
  const [url, rest] = fillPath(call.path, input);
  const jwe = call.encrypted ? await encryptIfPossible(runtime, input) : undefined;
  const reply = await http
    .request<unknown>({
      ...config,
      method: call.method,
      url,
      headers: {
        Language: runtime.translator.language,
        ModuleId: call.moduleId,
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(idempotencyKey && { 'Idempotency-Key': idempotencyKey }),
        ...(jwe && { 'Content-Type': JWE.contentType }),
      },
      [hasBody(call.method) ? 'data' : 'params']:
        jwe ?? (call.multipart ? axios.toFormData(rest, new FormData(), { indexes: null }) : rest),
      ...(call.multipart && { timeout: UPLOAD_TIMEOUT_MS }),
    })
    .catch(() => undefined);
  if (!isPlainObject(reply?.data) || !('success' in reply.data)) throw transportError(runtime, reply?.status);
  const { success, value, errorCode, message } = reply.data;
  if (reply.headers[REPLAYED_HEADER] && lateRetryKeys.has(idempotencyKey ?? ''))
    throw new ApiError(422, 'idempotency_key_reused', '', { firstSucceeded: success });
  if (!success) throw new ApiError(reply.status, String(errorCode), String(message), value);
  return value as Output<N>;
}

/** A password change replaces the token, and another tab may have made it. The cookie then has the new one. */
async function adoptNewerToken(runtime: Runtime): Promise<void> {
  const { member } = runtime.store.getState();
  const token = member && (await request(runtime, 'restoreSession', {})).token;
  const holder = token ? await request(runtime, 'memberInfo', {}, { token }) : undefined;
  if (token && holder && holder.id === member.id) startSession(runtime, token, holder);
}

/** The typed client. It is a chunk of its own, loaded by the first call that a page's data does not answer. */
export async function callServer<N extends EndpointName>(
  runtime: Runtime,
  name: N,
  input: Input<N>,
  idempotencyKey?: string,
): Promise<Output<N>> {
  const { token } = runtime.store.getState();
  try {
    return await request(runtime, name, input, { token, idempotencyKey });
  } catch (error) {
    if (!token || !(error instanceof ApiError) || error.errorCode !== 'session_expired') throw error;
    await adoptNewerToken(runtime).catch(() => undefined);
    const current = runtime.store.getState();
    if (current.token && current.token !== token) return callServer(runtime, name, input, idempotencyKey);
    if (current.member) current.showToast(runtime.translator.t('account.signedOut'));
    endSession(runtime);
    if (playerCall(name).needsToken) throw error;
    return request(runtime, name, input);
  }
}
