import { randomBytes, randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { failureOf, httpStandIn, NOW_MS, NOW_SECONDS, tokenSigner } from '@tests/support/stand-ins';
import { verifyIdToken } from './id-token';

const [signer, stranger] = await Promise.all([tokenSigner(), tokenSigner()]);
const CLAIMS = { iss: 'acme', aud: 'site' };
const signed = (claims) => signer.sign({ ...CLAIMS, ...claims });

async function setUp(answer = [200, signer.keySet]) {
  const { url, requests } = await httpStandIn(() => answer);
  // A path of its own, so that no earlier test's keys are remembered.
  const expected = { service: 'Acme', keysUrl: `${url}/${randomUUID()}`, issuer: 'acme', audience: 'site' };
  return { requests, verify: (token) => verifyIdToken(token, { ...expected, nowMs: NOW_MS }) };
}

test('clocks may differ by under a minute, and the keys are fetched once', async () => {
  const { verify, requests } = await setUp();
  for (const claims of [{}, { iat: NOW_SECONDS + 59 }, { exp: NOW_SECONDS - 59 }]) {
    expect((await verify(await signed(claims))).sub).toBe('person-1');
  }
  expect(requests).toHaveLength(1);
});

test.each([
  ['that has expired', () => signed({ exp: NOW_SECONDS - 61 }), 'bad exp'],
  ['that never expires', () => signed({ exp: undefined }), 'bad exp'],
  ['from the future', () => signed({ iat: NOW_SECONDS + 61 }), 'bad iat'],
  ['with no subject', () => signed({ sub: '' }), 'names nobody'],
  ['signed by another key', () => stranger.sign(CLAIMS), 'bad signature'],
  ['with an unknown key id', () => signer.sign(CLAIMS, { kid: 'second' }), 'bad signature'],
  ['with no key id', () => signer.sign(CLAIMS, { kid: undefined }), 'bad signature'],
  ['of another algorithm', () => signer.sign(CLAIMS, { alg: 'HS256' }, randomBytes(32)), 'bad signature'],
  ['that is no token', () => 'hello', 'bad signature'],
])('a token %s is rejected', async (_name, token, reason) => {
  const { verify } = await setUp();
  const failure = await failureOf(verify(await token()));
  expect(failure).toMatchObject({ kind: 'rejected', message: expect.stringContaining(reason) });
});

test.each([
  [503, {}],
  [200, '<html>'],
])('keys answered with %i %j are not the fault of the token', async (...answer) => {
  const { verify } = await setUp(answer);
  expect((await failureOf(verify(await signed()))).kind).toBe('unavailable');
});
