import { randomInt } from 'node:crypto';
import { createChallenge, verifySolution } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/pbkdf2';
import type { Payload } from 'altcha-lib/types';
import { randomToken } from '@/server/platform/tokens';
import type { BotCheck } from '../contracts';
import { defineProvider } from '../define-provider';

const LIFE_MS = 5 * 60_000;
const MAX_ANSWER_LENGTH = 2048;

/** The browser derives a key for each counter up to the hidden one. The server derives one, and checks by HMAC. */
const PBKDF2_ROUNDS = 2000;
const MIN_COUNTER = 50;
const MAX_COUNTER = 200;

export function altchaBotCheck(signingKey: string): BotCheck {
  const keys = {
    deriveKey,
    hmacSignatureSecret: signingKey,
    hmacKeySignatureSecret: `${signingKey}:solution`,
  };
  return {
    async challenge(nowMs) {
      const challenge = await createChallenge({
        ...keys,
        algorithm: 'PBKDF2/SHA-256',
        cost: PBKDF2_ROUNDS,
        counter: randomInt(MIN_COUNTER, MAX_COUNTER),
        // The library compares its own `expiresAt` with the wall clock. `data` is signed too.
        data: { expiresAtMs: nowMs + LIFE_MS },
      });
      return { ...challenge };
    },

    async verify(answer, { nowMs }) {
      try {
        if (answer.length > MAX_ANSWER_LENGTH) return undefined;
        const { challenge, solution } = JSON.parse(atob(answer)) as Payload;
        const { verified } = await verifySolution({ ...keys, challenge, solution });
        const { data, nonce } = challenge.parameters;
        // The nonce is signed, so no other spelling of the same answer gets a new id.
        return verified && nowMs < Number(data?.expiresAtMs) ? nonce : undefined;
      } catch {
        return undefined;
      }
    },
  };
}

export const altcha = defineProvider({
  kind: 'botCheck',
  name: 'altcha',
  description: 'A proof of work that needs no outside service.',
  sandbox: false,
  create: async (_settings, { db, keys, tenant }) =>
    altchaBotCheck(`${await keys.serverKey(db, 'altcha', randomToken)}:${tenant.id}`),
});
