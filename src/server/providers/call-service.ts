import type { BrandContext } from '@/server/platform/context';
import type { OutgoingRequest } from '@/server/platform/http/self-request';
import { ProviderError } from './contracts';

export const SERVICE_TIMEOUT_MS = 10_000;

export interface ServiceAnswer {
  ok: boolean;
  status: number;
  body: Record<string, unknown>;
}

export function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? { ...value } : {};
}

/** A service's own messages repeat what it was sent, so only a number or a plain word of its answer is logged. */
export function loggableCode(code: unknown): string {
  if (typeof code === 'number') return String(code);
  return typeof code === 'string' && /^[a-z_-]{1,32}$/.test(code) ? code : 'unknown';
}

/** Resolves for any status, because services explain a refusal in its body. `send` is the way there. */
export async function callService(
  service: string,
  url: string,
  init: RequestInit,
  send: (url: string, init: RequestInit) => Promise<Response> = fetch,
): Promise<ServiceAnswer> {
  const signal = AbortSignal.timeout(SERVICE_TIMEOUT_MS);
  try {
    // Following a redirect would hand the request's secrets to another address.
    const response = await send(url, { ...init, redirect: 'manual', signal });
    const body = fieldsOf(await response.json().catch(() => undefined));
    signal.throwIfAborted();
    return { ok: response.ok, status: response.status, body };
  } catch {
    // The cause is dropped: fetch quotes the address or header that it refuses.
    throw new ProviderError('unavailable', `${service} ${signal.aborted ? 'timed out' : 'is unreachable'}`);
  }
}

/** As `callService`, where an address that is only a path is a stand-in on the brand's own server. */
export function callServiceOf(
  { tenant, requestSelf }: BrandContext,
  service: string,
  url: string,
  request: OutgoingRequest,
): Promise<ServiceAnswer> {
  const toSelf = (): Promise<Response> => requestSelf(tenant.mainDomain, url, request);
  return callService(service, url, request, url.startsWith('/') ? toSelf : fetch);
}
