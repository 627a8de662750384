import { ApiError } from '../../../shared/api/api-error';
import { session } from '../storage';
import { refusalValue } from './failure';

/** After this long, the same request is taken to be a new one. */
const KEPT_MS = 15 * 60_000;

type Unsettled = Record<string, { key: string; sentAtMs: number }>;

/** For a browser that refuses storage. */
let unstored = '{}';

function unsettled(): Unsettled {
  const all = JSON.parse(session.get('requestsInDoubt') ?? unstored) as Unsettled;
  return Object.fromEntries(
    Object.entries(all).filter(([, { sentAtMs }]) => Date.now() - sentAtMs < KEPT_MS),
  );
}

function remember(request: string, key: string | undefined): void {
  unstored = JSON.stringify({ ...unsettled(), [request]: key && { key, sentAtMs: Date.now() } });
  session.set('requestsInDoubt', unstored);
}

export function isInDoubt(error: unknown): boolean {
  return !(error instanceof ApiError) || error.status === 0 || error.status >= 500;
}

/**
 * Makes a call with an Idempotency-Key. `request` is who asks for what, without any password. Once a reply has been
 * lost the money may have moved, so the same request keeps its key, through a reload or a wrong password, until the
 * server says how it went.
 */
export async function withRequestKey<T>(request: unknown[], call: (key: string) => Promise<T>): Promise<T> {
  const id = JSON.stringify(request);
  const earlier = unsettled()[id]?.key;
  // Not `randomUUID`, which a page on plain HTTP lacks.
  const key = earlier ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
  remember(id, key);
  try {
    const result = await call(key);
    remember(id, undefined);
    return result;
  } catch (error) {
    if (refusalValue(error)?.recorded === true || !(earlier ?? isInDoubt(error))) remember(id, undefined);
    throw error;
  }
}
