import { expect, onTestFinished, test, vi } from 'vitest';
import { solveAltcha } from '@/client/features/accounts/outside/altcha';
import { NOW_MS, SECRET } from '@tests/support/stand-ins';
import { altchaBotCheck } from './altcha';

const check = altchaBotCheck(SECRET);
const sent = JSON.stringify(await check.challenge(NOW_MS));
const challenge = JSON.parse(sent);
const answer = await solveAltcha(challenge);

function edited(change) {
  const payload = JSON.parse(atob(answer));
  change(payload);
  return btoa(JSON.stringify(payload));
}

test("the browser's answer passes for five minutes, under one id however it is spelt", async () => {
  const { nonce } = challenge.parameters;
  expect(await check.verify(answer, { nowMs: NOW_MS + 299_999 })).toBe(nonce);
  expect(await check.verify(btoa(` ${atob(answer)}`), { nowMs: NOW_MS })).toBe(nonce);
  expect(await check.verify(answer, { nowMs: NOW_MS + 300_000 })).toBeUndefined();
});

test('each challenge is new, and holds neither the key nor its answer', async () => {
  expect((await check.challenge(NOW_MS)).parameters.nonce).not.toBe(challenge.parameters.nonce);
  expect(sent).not.toContain(SECRET);
  expect(sent).not.toContain(JSON.parse(atob(answer)).solution.derivedKey);
});

test.each([
  ['a wrong solution', edited(({ solution }) => (solution.derivedKey = challenge.parameters.keyPrefix))],
  ['no solution', edited((payload) => delete payload.solution)],
  ['a later expiry', edited(({ challenge }) => challenge.parameters.data.expiresAtMs++)],
  ['another nonce', edited(({ challenge }) => (challenge.parameters.nonce = '00'))],
  ['no signature', edited(({ challenge }) => delete challenge.signature)],
  ['too much text', edited((payload) => (payload.more = 'x'.repeat(2048)))],
  ['no base64', '%'],
  ['no object', btoa('null')],
  ["another key's challenge", answer, altchaBotCheck('another key')],
])('an answer with %s fails', async (_name, text, verifier = check) => {
  expect(await verifier.verify(text, { nowMs: NOW_MS })).toBeUndefined();
});

test('the solver fails where there is no Web Crypto, as on plain HTTP', async () => {
  vi.stubGlobal('crypto', {});
  onTestFinished(() => vi.unstubAllGlobals());
  await expect(solveAltcha(challenge)).rejects.toMatchObject({ kind: 'captchaFailed' });
});
