import { expect, test } from 'vitest';
import { DEMO_ADMIN } from '../support/money';
import { MISSING_SECRET } from '../support/stand-ins';
import { EVERY_WAY, MINUTE_MS, PASSWORD, PHONE, startBrand } from '../support/visitor';

const ALICE = { username: 'alice', email: 'alice@example.com' };

async function withAlice() {
  const server = await startBrand({ flags: { ...EVERY_WAY, CAPTCHA3: 0 } });
  await server
    .stranger(server.player.ip)
    .call('sandboxMember', { ...ALICE, password: PASSWORD, mobileNum: '+84912345678' });
  return server;
}

/** How many of each outcome there are, when all are tried at once. */
async function burst(count, attempt) {
  const tally = {};
  for (const outcome of await Promise.all(Array.from({ length: count }, (_, index) => attempt(index))))
    tally[outcome] = (tally[outcome] ?? 0) + 1;
  return tally;
}

test('120 right passwords at once from one address all pass, and lock nothing', async () => {
  const { player, stranger } = await withAlice();
  const signIn = () => stranger(player.ip).outcome('login', { username: 'alice', password: PASSWORD });
  expect(await burst(120, signIn)).toEqual({ ok: 120 });
  expect(await signIn()).toBe('ok');
});

test("so do staff's", async () => {
  const { stranger } = await startBrand();
  expect(await burst(40, () => stranger().outcome('staffLogin', DEMO_ADMIN))).toEqual({ ok: 40 });
});

test('a burst of wrong passwords gets ten answers, and then the right one waits too', async () => {
  const { player, stranger, clock } = await withAlice();
  const signIn = (password) => stranger(player.ip).outcome('login', { username: 'alice', password });
  expect(await burst(30, (index) => signIn(`guess ${index}`))).toEqual({
    wrong_credentials: 10,
    too_many_requests: 20,
  });
  expect(await signIn(PASSWORD)).toBe('too_many_requests');
  clock.now += 5 * MINUTE_MS;
  expect(await signIn(PASSWORD)).toBe('ok');
});

test('messages that a provider did not take use up no allowance', async () => {
  const { player, change, outbox } = await withAlice();
  const sms = { provider: 'twilio', accountSid: 'AC1', authToken: MISSING_SECRET, from: '+15550100' };
  await change({ flags: EVERY_WAY, operations: { sms } });
  for (let tries = 0; tries < 35; tries++)
    expect(await player.outcome('loginCode', PHONE)).toBe('provider_not_enabled');
  await change({ flags: EVERY_WAY });
  expect([await player.outcome('loginCode', PHONE), (await outbox()).length]).toEqual(['ok', 1]);
});

test("messages that one address's limit refused use up none of the network's", async () => {
  const { player, outbox } = await withAlice();
  expect(await burst(40, () => player.outcome('forgotByEmail', ALICE))).toEqual({
    ok: 6,
    too_many_requests: 34,
  });
  expect([await player.outcome('loginCode', PHONE), (await outbox()).length]).toEqual(['ok', 7]);
});

test("asking about no account is answered alike, and uses up nobody's allowance", async () => {
  const { player, outbox } = await withAlice();
  const wrongName = { ...ALICE, username: 'nobody' };
  expect(await burst(7, () => player.outcome('forgotByEmail', wrongName))).toEqual({
    ok: 6,
    too_many_requests: 1,
  });
  expect(
    await burst(35, (index) => player.outcome('loginCode', { mobileNum: `+849123450${index + 10}` })),
  ).toEqual({ ok: 35 });
  expect(await outbox()).toEqual([]);
  expect([await player.outcome('forgotByEmail', ALICE), (await outbox()).length]).toEqual(['ok', 1]);
});
