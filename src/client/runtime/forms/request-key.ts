import { ApiError } from '@/shared/api/api-error';
import { KEY_LIFE_MS } from '@/shared/api/idempotency';
import { local } from '../storage';
import { AlreadyDone, InvalidFields, refusalValue } from './failure';
import { lateRetryKeys } from './late-retry-keys';

/** Within this time the same request is taken for a retry. Later it may be meant as a new one. */
const RETRY_MS = 15 * 60_000;

interface Sent {
  key: string;
  sentAtMs: number;
}

/** Another tab may learn the outcome and clear the stored key, while a form here still offers a safe retry. */
const sentFromThisTab = new Map<string, Sent>();

const isUnexpired = ({ sentAtMs }: Sent): boolean => Date.now() - sentAtMs < KEY_LIFE_MS;

function stored(): Record<string, Sent> {
  const all = JSON.parse(local.get('requestsInDoubt') ?? '{}') as Record<string, Sent>;
  return Object.fromEntries(Object.entries(all).filter(([, sent]) => isUnexpired(sent)));
}

function unsettled(request: string): Sent | undefined {
  const own = sentFromThisTab.get(request);
  return own && isUnexpired(own) ? own : stored()[request];
}

/** Another tab may have stored a later request of the same kind, whose key has to stay. */
function saveKey(request: string, sent: Sent, isSettled: boolean): void {
  if (isSettled) sentFromThisTab.delete(request);
  else sentFromThisTab.set(request, sent);
  const all = stored();
  if ((all[request] ?? sent).key === sent.key)
    local.set('requestsInDoubt', JSON.stringify({ ...all, [request]: isSettled ? undefined : sent }));
}

/** Whether the server may have carried out a call that failed with this error. */
export function isOutcomeUnknown(error: unknown): boolean {
  if (error instanceof ApiError) return error.status === 0 || error.status >= 500;
  return !(error instanceof InvalidFields || error instanceof AlreadyDone);
}

/**
 * Makes a call with an Idempotency-Key. `request` is who asks for what, without any password or free text. Once a reply
 * has been lost the money may have moved, so the same request keeps its key, in every tab and through a wrong password,
 * until the server says how it went.
 *
 * It rejects with `AlreadyDone` if the earlier request was done and this one may be meant as another, because it comes
 * much later or its text differs. The one after that has a new key.
 */
export async function withRequestKey<T>(request: unknown[], call: (key: string) => Promise<T>): Promise<T> {
  const id = JSON.stringify(request);
  const earlier = unsettled(id);
  // Not `randomUUID`, which a page on plain HTTP lacks.
  const key = earlier?.key ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
  if (earlier && Date.now() - earlier.sentAtMs >= RETRY_MS) lateRetryKeys.add(key);
  const sent = earlier ?? { key, sentAtMs: Date.now() };
  saveKey(id, sent, false);
  try {
    const result = await call(key);
    saveKey(id, sent, true);
    return result;
  } catch (error) {
    const reused = refusalValue(error, 'idempotency_key_reused');
    if (reused || refusalValue(error)?.recorded === true || !(earlier ?? isOutcomeUnknown(error)))
      saveKey(id, sent, true);
    if (reused?.firstSucceeded) throw new AlreadyDone();
    if (!reused || !earlier) throw error;
    // The earlier one was refused, which says nothing of this one.
    return await withRequestKey(request, call);
  } finally {
    lateRetryKeys.delete(key);
  }
}
