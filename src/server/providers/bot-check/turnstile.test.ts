import { expect, test } from 'vitest';
import { failureOf, givenSecret, httpStandIn, MISSING_SECRET, SECRET } from '@tests/support/stand-ins';
import { turnstileBotCheck } from './turnstile';

const VISITOR = { ip: '203.0.113.7', hostName: 'aurora.example' };
const PASSED = [200, { success: true, hostname: 'aurora.example' }];
const refusal = (status, code) => [status, { success: false, 'error-codes': [code] }];

async function setUp(answer, secretKey = givenSecret()) {
  const { url, requests } = await httpStandIn(() => answer);
  return { requests, check: turnstileBotCheck({ siteKey: 'site-key', secretKey }, url) };
}

test('a token is checked with Cloudflare, and has an id of its own', async () => {
  const { check, requests } = await setUp(PASSED);
  expect(await check.challenge()).toEqual({ siteKey: 'site-key' });
  const id = await check.verify('token', VISITOR);
  const form = { secret: SECRET, response: 'token', remoteip: '203.0.113.7' };
  expect(requests).toEqual([{ line: 'POST /turnstile/v0/siteverify', query: {}, form }]);
  expect(id).toMatch(/^[0-9a-f]{64}$/);
  expect(await check.verify('token', VISITOR)).toBe(id);
  expect(await check.verify('another', VISITOR)).not.toBe(id);
});

test.each([
  ['from another site', 'token', [200, { success: true, hostname: 'other.example' }], 1],
  ['that is not valid', 'token', refusal(200, 'invalid-input-response'), 1],
  ['that is spent', 'token', refusal(200, 'timeout-or-duplicate'), 1],
  ['that is empty', '', PASSED, 0],
  ['that is too long', 'x'.repeat(2049), PASSED, 0],
])('a token %s fails', async (_name, token, answer, calls) => {
  const { check, requests } = await setUp(answer);
  expect(await check.verify(token, VISITOR)).toBeUndefined();
  expect(requests).toHaveLength(calls);
});

test.each([
  ['a wrong secret', 'notEnabled', refusal(400, 'invalid-input-secret')],
  ['a missing secret', 'notEnabled', PASSED, MISSING_SECRET],
  ['a fault at Cloudflare', 'unavailable', refusal(500, 'internal-error')],
  ['an answer that repeats the request', 'unavailable', refusal(400, SECRET)],
  ['an answer that is not JSON', 'unavailable', [200, '<html>']],
])('%s is %s', async (_name, kind, answer, secretKey) => {
  const { check } = await setUp(answer, secretKey);
  expect((await failureOf(check.verify('token', VISITOR))).kind).toBe(kind);
});
