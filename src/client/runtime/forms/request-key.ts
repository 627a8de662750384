import { ApiError } from '../../../shared/api/api-error';

/** Makes a call with the key for this payload, which must leave out any password. */
export type WithKey = <T>(payload: object, call: (key: string) => Promise<T>) => Promise<T>;

/** Not `randomUUID`, which a page on plain HTTP lacks. */
function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/**
 * A form's Idempotency-Key. Once a reply has been lost the money may have moved, so the key is kept, through any later
 * refusal, until the call succeeds or the form is edited. Otherwise each press is a new request.
 */
export function createRequestKey(): WithKey {
  let inDoubt: { payload: string; key: string } | undefined;
  return async (input, call) => {
    const payload = JSON.stringify(input);
    const attempt = inDoubt?.payload === payload ? inDoubt : { payload, key: newKey() };
    try {
      const result = await call(attempt.key);
      inDoubt = undefined;
      return result;
    } catch (error) {
      if (!(error instanceof ApiError) || error.status === 0 || error.status >= 500) inDoubt = attempt;
      throw error;
    }
  };
}
