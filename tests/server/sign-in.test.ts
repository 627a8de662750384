import { solveChallenge } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/web/pbkdf2';
import { describe, expect, test } from 'vitest';
import { encryptBody } from '@/client/runtime/encrypt-body';
import { sweepAccounts } from '@/server/features/accounts/store/sweep';
import { digest } from '@/server/platform/tokens';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from '@/shared/features/sandbox/demo-accounts';
import { rowsOf } from '../support/database';
import { MINUTE_MS, PASSWORD, startBrand, visitor } from '../support/visitor';

/** Draws a captcha, and finds its digits from the stored hash. */
async function readCaptcha(player) {
  const picture = Buffer.from((await player.call('captcha')).value, 'base64');
  expect(picture.subarray(1, 4).toString()).toBe('PNG');
  const [{ data }] = await rowsOf(player.node.db, 'select data from tickets');
  for (let answer = 10_000; ; answer++) if (digest(String(answer)) === data.answerHash) return String(answer);
}

async function withAlice(settings) {
  const server = await startBrand(settings);
  await server.player.register('alice');
  return server;
}

describe('with a password', () => {
  test('a wrong password and an unknown name get the same reply', async () => {
    const { player } = await withAlice();
    expect(await player.login('alice', 'wrong')).toMatchObject({
      status: 401,
      errorCode: 'wrong_credentials',
    });
    expect(await player.login('nobody', 'wrong')).toEqual(await player.login('alice', 'wrong'));
  });

  test('three failures call for a captcha, which allows one try', async () => {
    const { player } = await withAlice();
    const flags = [];
    while (flags.length < 3) flags.push((await player.login('alice', 'wrong')).value.captcha);
    expect(flags).toEqual([false, false, true]);
    expect((await player.login('alice')).errorCode).toBe('captcha_required');
    const captcha = await readCaptcha(player);
    expect((await player.login('alice', PASSWORD, { captcha: '1' })).errorCode).toBe('captcha_wrong');
    expect((await player.login('alice', PASSWORD, { captcha })).errorCode).toBe('captcha_wrong');
    expect((await player.login('alice', PASSWORD, { captcha: await readCaptcha(player) })).success).toBe(
      true,
    );
    expect((await player.login('alice')).success).toBe(true);
  });

  test('ten failures lock the account for five minutes, whichever node or address they come by', async () => {
    const server = await withAlice({ flags: { CAPTCHA3: 0 } });
    const nodes = [server, await server.anotherNode()];
    const guesses = Array.from({ length: 14 }, (_, index) =>
      visitor(nodes[index % 2], { ip: `203.0.113.${index}` }).login('alice', 'wrong'),
    );
    expect((await Promise.all(guesses)).filter(({ status }) => status === 401)).toHaveLength(10);
    expect(await server.player.login('alice')).toMatchObject({
      status: 429,
      message: 'Too many attempts. Try again in 5 minutes.',
    });
    server.clock.now += 5 * MINUTE_MS;
    expect((await server.player.login('alice')).success).toBe(true);
  });

  test('one address may fail fifty times across accounts', async () => {
    const { player, stranger } = await withAlice();
    const guesser = stranger();
    await Promise.all(Array.from({ length: 50 }, (_, index) => guesser.login(`user${index}`, 'wrong')));
    expect((await guesser.login('alice')).status).toBe(429);
    expect((await player.login('alice')).status).toBe(200);
  });

  test('only the first sign-in is the first', async () => {
    const { player } = await withAlice();
    expect((await player.login('alice')).value.firstTimeLogin).toBe(true);
    expect((await player.login('alice')).value.firstTimeLogin).toBe(false);
    await player.register('carol');
    await player.call('firstLogin');
    expect((await player.login('carol')).value.firstTimeLogin).toBe(false);
  });
});

describe('a token', () => {
  test.each([
    ['ends after two idle hours', {}, false, 120],
    ['ends sooner if the brand says so', { accounts: { idleMinutes: 10 } }, false, 10],
    ['lasts a day if remembered', {}, true, 24 * 60],
    ["never outlasts the jurisdiction's idle limit", { tenant: { jurisdiction: 'GB' } }, true, 30],
  ])('%s', async (_, settings, remember, minutes) => {
    const { player, clock } = await startBrand(settings);
    await player.call('sandboxMember', { username: 'alice', password: PASSWORD });
    await player.login('alice', PASSWORD, { remember });
    clock.now += minutes * MINUTE_MS - 1;
    expect(await player.outcome('checkSession')).toBe('ok');
    clock.now += 1;
    expect(await player.outcome('memberInfo')).toBe('session_expired');
  });

  test('ends after twelve hours, however active its member', async () => {
    const { player, clock } = await withAlice();
    const outcomes = [];
    while (outcomes.length < 12) {
      clock.now += 60 * MINUTE_MS;
      outcomes.push(await player.outcome('memberInfo'));
    }
    expect(outcomes).toEqual([...Array(11).fill('ok'), 'session_expired']);
  });

  test('comes back from its HttpOnly cookie until sign-out, and the cookie alone authorises nothing', async () => {
    const { player } = await withAlice();
    const { value, setCookies } = await player.login('alice', PASSWORD, { remember: true });
    expect(setCookies.find(({ name }) => name === 'session')).toMatchObject({
      httpOnly: true,
      sameSite: 'Strict',
      maxAge: 86_400,
    });
    player.token = undefined;
    expect(await player.outcome('memberInfo')).toBe('not_signed_in');
    expect((await player.call('restoreSession')).value.token).toBe(value.token);
    await player.call('logout');
    expect(await player.outcome('memberInfo')).toBe('session_expired');
    Object.assign(player, { token: undefined, cookies: { session: value.token } });
    expect((await player.call('restoreSession')).value).toEqual({});
  });

  test('is handed off by a code that works once, for a minute', async () => {
    const { player, stranger, clock } = await withAlice();
    const handOff = async () => (await player.call('createHandOff')).value;
    const [first, second] = [await handOff(), await handOff()];
    expect(first.url).not.toContain(player.token);
    const outcomes = await Promise.all([1, 2].map(() => stranger().outcome('redeemHandOff', first)));
    expect(outcomes.sort()).toEqual(['link_expired', 'ok']);
    expect(await stranger().outcome('redeemHandOff', { code: player.token })).toBe('link_expired');
    clock.now += MINUTE_MS;
    expect(await stranger().outcome('redeemHandOff', second)).toBe('link_expired');
  });
});

test('a trial account ends with FREEPLAY3, and is swept away with what has expired', async () => {
  const { stranger, change, members, db, clock } = await withAlice();
  const trial = stranger();
  expect((await trial.call('trialLogin')).value.userInfo).toMatchObject({ type: 4, isAgent: false });
  await change({ flags: { FREEPLAY3: 0 } });
  expect(await trial.outcome('memberInfo')).toBe('session_expired');
  await sweepAccounts(db, clock.now);
  expect(await members()).toHaveLength(2);
  await sweepAccounts(db, clock.now + 24 * 60 * MINUTE_MS);
  expect(await members()).toMatchObject([{ account: 'alice' }]);
  expect(await rowsOf(db, 'select * from sessions')).toEqual([]);
});

test('the brand index lists demo accounts, which sign in only in the sandbox', async () => {
  const { player, get, anotherNode } = await startBrand();
  const index = (await get('localhost')).body;
  const outside = visitor(await anotherNode({ sandbox: false }));
  for (const { username, role } of DEMO_ACCOUNTS) {
    expect(index).toContain(username);
    expect((await player.login(username, DEMO_PASSWORD)).value.userInfo.isAgent).toBe(role === 'agent');
    expect((await outside.login(username, DEMO_PASSWORD)).status).toBe(401);
  }
});

test('the default bot check must be solved, and each answer passes once', async () => {
  const { player } = await startBrand({ operations: { botCheck: undefined } });
  expect(await player.outcome('trialLogin')).toBe('bot_check_required');
  expect(await player.outcome('trialLogin', { challenge: 'made up' })).toBe('bot_check_failed');
  const challenge = (await player.call('botChallenge')).value;
  const answer = {
    challenge: btoa(JSON.stringify({ challenge, solution: await solveChallenge({ challenge, deriveKey }) })),
  };
  expect(await player.outcome('trialLogin', answer)).toBe('ok');
  expect(await player.outcome('trialLogin', answer)).toBe('bot_check_failed');
});

test('any node opens a JWE body, and a brand can insist on one', async () => {
  const server = await withAlice();
  await server.change({ accounts: { requireEncryption: true } });
  const jwe = await encryptBody(
    { username: 'alice', password: PASSWORD },
    (await server.player.call('encryptionKey')).value,
  );
  const player = visitor(await server.anotherNode());
  const sealed = { 'content-type': 'application/jose' };
  expect((await player.login('alice')).errorCode).toBe('encryption_required');
  expect(await player.outcome('login', jwe.replace('..', '.x.'), sealed)).toBe('unreadable_encryption');
  expect(await player.outcome('login', jwe, sealed)).toBe('ok');
});

test('no password or token reaches the log or the database, even when a query fails', async () => {
  const { player, db, log, get } = await withAlice();
  const { token } = player;
  await get('demo.example', `/?token=${token}`);
  const stored = JSON.stringify([
    await rowsOf(db, 'select * from sessions'),
    await rowsOf(db, 'select * from members'),
  ]);
  await rowsOf(db, 'alter table members add constraint broken check (false) not valid');
  const { status } = await player
    .register('carol')
    .finally(() => rowsOf(db, 'alter table members drop constraint broken'));
  expect(status).toBe(500);
  expect(log.join()).toContain('broken');
  for (const secret of [token, PASSWORD]) expect(stored + log.join()).not.toContain(secret);
  expect(log.join()).not.toContain('argon2');
});
