import { solveChallenge } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/web/pbkdf2';
import type { Challenge } from 'altcha-lib/types';
import { OutsideError } from '@/client/runtime/forms/outside-error';

/** Web Crypto derives each key off the page's thread, so no worker is needed. It is absent on plain HTTP, which fails. */
export async function solveAltcha(challenge: Record<string, unknown>): Promise<string> {
  const solution = await solveChallenge({ challenge: challenge as unknown as Challenge, deriveKey }).catch(
    () => null,
  );
  if (!solution) throw new OutsideError('captchaFailed');
  return btoa(JSON.stringify({ challenge, solution }));
}
