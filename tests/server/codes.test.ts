import { expect, test } from 'vitest';
import { brand, EVERY_WAY, MINUTE_MS, PASSWORD, PHONE, startBrand, visitor } from '../support/visitor';

const OTHER_PHONE = { mobileNum: '+84912345679' };
const bySms = (verificationCode, phone = PHONE) => ({ type: 'sms', ...phone, verificationCode });

/** Alice has asked for a code to sign in with. */
async function codeSent(settings) {
  const server = await startBrand(
    { flags: EVERY_WAY, ...settings },
    { other: brand('other', { flags: EVERY_WAY }) },
  );
  await server
    .stranger()
    .call('sandboxMember', { username: 'alice', password: PASSWORD, mobileNum: '+84912345678' });
  await server.player.call('loginCode', PHONE);
  return { ...server, code: await server.lastCode() };
}

test('two parallel uses of one code give one success', async () => {
  const server = await codeSent();
  const nodes = [server, await server.anotherNode()];
  const outcomes = await Promise.all(nodes.map((node) => visitor(node).outcome('login', bySms(server.code))));
  expect(outcomes.sort()).toEqual(['code_expired', 'ok']);
});

test('a code is bound to its purpose, number and brand', async () => {
  const server = await codeSent();
  const { player, code } = server;
  expect(
    await player.outcome('resetByPhone', { ...PHONE, verificationCode: code, newPassword: 'Another-one-8' }),
  ).toBe('code_expired');
  expect(await player.outcome('login', bySms(code, OTHER_PHONE))).toBe('code_expired');
  expect(await visitor(server, { host: 'other.example' }).outcome('login', bySms(code))).toBe('code_expired');
  expect(
    await player.outcome('login', bySms(code.replace(/\d/g, (digit) => '０１２３４５６７８９'[digit]))),
  ).toBe('ok');
});

test('five wrong tries use a code up', async () => {
  const { player, code } = await codeSent();
  const outcomes = await Promise.all(Array.from({ length: 8 }, () => player.outcome('login', bySms('1'))));
  expect(outcomes.filter((outcome) => outcome === 'invalid_code')).toHaveLength(5);
  expect(await player.outcome('login', bySms(code))).toBe('code_expired');
});

test('a used-up code can be replaced at once, but only as often as a number may be sent one', async () => {
  const { player, stranger, outbox, code } = await codeSent();
  const guessFiveTimes = async (guesser) => {
    const replies = [];
    while (replies.length < 5) replies.push(await guesser.call('login', bySms('1')));
    return replies.map(({ value }) => value.usedUp);
  };
  expect(await guessFiveTimes(player)).toEqual([undefined, undefined, undefined, undefined, true]);
  const outcomes = [];
  while (outcomes.length < 6) {
    const guesser = stranger(`203.0.113.${outcomes.length}`);
    outcomes.push(await guesser.outcome('loginCode', PHONE));
    await guessFiveTimes(guesser);
  }
  expect(outcomes).toEqual([...Array(5).fill('ok'), 'too_many_requests']);
  expect(await outbox()).toHaveLength(6);
  expect(await player.outcome('login', bySms(code))).toBe('code_expired');
});

test('the extra check outlasts a used-up code, and takes the next one', async () => {
  const { player, stranger, code, lastCode } = await codeSent();
  await player.call('login', bySms(code));
  const cafe = stranger('192.0.2.44');
  const check = { ticket: (await cafe.login('alice')).value.ticket, method: 'sms' };
  await cafe.call('extraCheckCode', check);
  for (const verificationCode of '12345') await cafe.call('extraCheck', { ...check, verificationCode });
  expect(await cafe.outcome('extraCheckCode', check)).toBe('ok');
  expect(await cafe.outcome('extraCheck', { ...check, verificationCode: await lastCode() })).toBe('ok');
});

test('the server holds the countdown: no second code before the deadline, and no use of the first after it', async () => {
  const { player, clock, code, outbox } = await codeSent();
  clock.now += 70_000;
  expect(await player.call('loginCode', { mobileNum: '+84 0912 345 678' })).toMatchObject({
    status: 429,
    errorCode: 'code_already_sent',
    value: { retryAfterSeconds: 110 },
  });
  expect(await outbox()).toHaveLength(1);
  clock.now += 110_000;
  expect(await player.outcome('login', bySms(code))).toBe('code_expired');
  expect(await player.outcome('loginCode', PHONE)).toBe('ok');
});

test('a number gets six messages an hour, from whatever address', async () => {
  const { stranger, clock, outbox } = await codeSent();
  const outcomes = [];
  while (outcomes.length < 6) {
    clock.now += 3 * MINUTE_MS;
    outcomes.push(await stranger(`203.0.113.${outcomes.length}`).outcome('loginCode', PHONE));
  }
  expect(outcomes).toEqual([...Array(5).fill('ok'), 'too_many_requests']);
  expect(await outbox()).toHaveLength(6);
});

test('a number with no account gets the same replies and no message, unless the brand opts in', async () => {
  const { player, outbox, change } = await codeSent();
  expect(await player.outcome('loginCode', OTHER_PHONE)).toBe('ok');
  expect(await player.outcome('loginCode', OTHER_PHONE)).toBe('code_already_sent');
  expect(await outbox()).toMatchObject([{ channel: 'sms', to: '+84912345678' }]);
  expect(await outbox('other.example')).toEqual([]);
  await change({ flags: EVERY_WAY, accounts: { revealUnknownAccounts: true } });
  expect(await player.outcome('resetCode', OTHER_PHONE)).toBe('mobile_unknown');
});

test('SMS sign-in stops with its flag, even for a code already sent', async () => {
  const { player, change, code } = await codeSent();
  await change({});
  expect(await player.call('login', bySms(code))).toMatchObject({ status: 403, errorCode: 'not_available' });
});
