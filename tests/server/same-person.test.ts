import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { TASKS } from '@/server/app/tasks';
import { rowsOf } from '../support/database';
import { BANK } from '../support/money';
import { DAY_MS, guarded, startProtection } from '../support/protection';
import { MINUTE_MS, PASSWORD } from '../support/visitor';

const REGISTER = { email: {}, mobileNum: {}, idNumber: {} };
const FOR_GOOD = { kind: 'selfExclusion', indefinite: true };
const [ADDRESS, NUMBER] = ['alice@example.com', '+84912345678'];

async function start() {
  const server = await startProtection({ register: REGISTER, operations: { bankTransfer: BANK } });
  /** An account whose details were only typed in. */
  async function typedIn(username, details, host) {
    const self = server.newcomer(host);
    const reply = await self.register(username, details);
    return Object.assign(self, { id: reply.value?.userInfo?.id, errorCode: reply.errorCode });
  }
  const verified = async (username, more, host) => guarded(await server.join(username, more, host));
  const disown = ({ id: memberId }, detail, owner) =>
    server.admin.outcome('disownDetail', {
      memberId,
      detail,
      ownerId: owner?.id,
      reason: 'Its owner wrote in',
    });
  const matchesOf = async ({ id: memberId }) =>
    (await server.admin.call('memberMatches', { memberId })).value;
  const erase = async ({ id: memberId }) =>
    expect(await server.admin.outcome('eraseMember', { memberId, reason: 'Asked' })).toBe('ok');
  return Object.assign(server, { erase, typedIn, verified, disown, matchesOf });
}

describe('a limit', () => {
  test.each([
    ['an address', { email: 'ana@gmail.com' }, { email: 'A.na+2@googlemail.com' }],
    ['a number', { mobileNum: NUMBER }, { mobileNum: '+84 0912 345 678' }],
  ])('covers a second account with %s in common, and counts both', async (_, first, second) => {
    const { typedIn } = await start();
    const one = await typedIn('first', first);
    await one.limit('deposit', '50');
    await (
      await one.startDeposit('30')
    )();
    const [two, other] = [
      await typedIn('second', second),
      await typedIn('other', { email: 'other@example.com' }),
    ];
    await two.limit('deposit', '500');
    expect([
      await two.deposit('20.01'),
      await two.deposit('20'),
      await one.deposit('0.01'),
      await other.deposit('500'),
    ]).toEqual(['deposit_limit_reached', 'ok', 'deposit_limit_reached', 'ok']);
  });

  test('follows a chain of accounts, and stays with one that changes its address', async () => {
    const { alice, typedIn, lastCode } = await start();
    await alice.limit('deposit', '50');
    const third = await typedIn('third', { mobileNum: NUMBER });
    const second = await typedIn('second', { mobileNum: NUMBER, email: ADDRESS });
    for (const [self, email] of [
      [second, 'new@example.com'],
      [alice, 'newer@example.com'],
    ]) {
      await self.call('emailCode', { email });
      expect(
        await self.outcome('verifyEmail', { email, password: PASSWORD, verificationCode: await lastCode() }),
      ).toBe('ok');
    }
    const fourth = await typedIn('fourth', { email: ADDRESS });
    for (const self of [second, third, fourth])
      expect(await self.deposit('51')).toBe('deposit_limit_reached');
  });

  test.each(['stake', 'loss'])('of %s holds when both accounts bet at once', async (kind) => {
    const { alice, verified, game, launch } = await start();
    await alice.limit(kind, '50');
    const games = [game, await launch(await verified('second', { email: ADDRESS, balance: '100' }))];
    const outcomes = await Promise.all(
      Array.from({ length: 20 }, (_, index) => games[index % 2].bet(`bet ${index}`, 10)),
    );
    expect(outcomes.filter((outcome) => outcome.startsWith('OK'))).toHaveLength(5);
  });

  test('of deposits holds when both accounts ask at once', async () => {
    const { alice, verified } = await start();
    await alice.limit('deposit', '50');
    const accounts = [alice, await verified('second', { email: ADDRESS })];
    const outcomes = await Promise.all(
      Array.from({ length: 12 }, (_, index) => accounts[index % 2].deposit('50')),
    );
    expect(outcomes.filter((outcome) => outcome === 'ok')).toHaveLength(1);
  });

  test('of time stops the second account once the first has used it', async () => {
    const { alice, verified, wait } = await start();
    await alice.limit('time', '10');
    await wait(10 * MINUTE_MS);
    expect(await (await verified('second', { email: ADDRESS })).launch()).toBe('time_limit_reached');
  });

  test('of time is added up once for a page, and still bars an account that is not shown it', async () => {
    const { alice, typedIn, wait, db } = await start();
    await alice.limit('time', '10');
    await wait(10 * MINUTE_MS);
    const queries = vi.spyOn(Object.getPrototypeOf(db._.session), 'prepareQuery');
    onTestFinished(() => queries.mockRestore());
    expect((await alice.call('protection')).value.barriers.launch).toBe('time');
    expect(queries.mock.calls.filter(([, , name]) => name === 'used_time')).toHaveLength(1);

    const typist = await typedIn('typist', { email: ADDRESS });
    const { limits, barriers } = (await typist.call('protection')).value;
    expect([limits, barriers.launch]).toEqual([[], 'time']);
  });

  test('is one limit for accounts that have verified one address, and either can raise it after the wait', async () => {
    const { alice, verified, wait } = await start();
    await alice.limit('deposit', '50');
    await alice.deposit('20');
    const second = await verified('second', { email: ADDRESS });
    await second.limit('deposit', '80');
    expect(await second.limits()).toEqual(['deposit day 20.00/50.00']);
    await wait(DAY_MS);
    await second.login('second');
    await second.call('decideLimit', { kind: 'deposit', period: 'day', decision: 'confirm' });
    expect(await alice.limits()).toEqual(['deposit day 0.00/80.00']);
  });

  test('is neither shown to someone who only typed the address, nor theirs to loosen', async () => {
    const { alice, typedIn, admin } = await start();
    await alice.limit('deposit', '50');
    await alice.deposit('37');
    const typist = await typedIn('typist', { email: ADDRESS });
    expect(await typist.outcome('removeLimit', { kind: 'deposit', period: 'day' })).toBe('not_found');
    await typist.limit('deposit', '900', 'week');
    expect(await typist.limits()).toEqual(['deposit week 0.00/900.00']);
    const refusal = await typist.call('deposit', { amount: '60' });
    expect(refusal.message).toContain('another account');
    expect(JSON.stringify(refusal)).not.toMatch(/13|37|50/);
    expect((await admin.call('memberProtection', { memberId: typist.id })).value.limits).toMatchObject([
      { period: 'day', used: '37.00' },
      { period: 'week', used: '37.00' },
    ]);
  });
});

test('an exclusion covers all of a person, along any chain of accounts and whatever they verify later', async () => {
  const { alice, typedIn, lastCode, disown } = await start();
  const second = await typedIn('second', { email: ADDRESS, mobileNum: NUMBER });
  const third = await typedIn('third', { mobileNum: NUMBER, email: 'third@example.com' }, 'sister.example');
  const fourth = await typedIn('fourth', { email: 'third@example.com', idNumber: 'AB123456' });
  await alice.call('exclude', FOR_GOOD);
  for (const self of [second, third, fourth]) expect(await self.deposit('10')).toBe('play_restricted');

  const email = 'new@example.com';
  await fourth.call('emailCode', { email });
  await fourth.call('verifyEmail', { email, password: PASSWORD, verificationCode: await lastCode() });
  expect((await typedIn('fifth', { email })).errorCode).toBe('registration_refused');

  await disown(second, 'email');
  for (const self of [second, third, fourth]) expect(await self.deposit('10')).toBe('ok');
  expect(await alice.deposit('10')).toBe('play_restricted');
});

test('a sitting and its reality check go on from one account to the next', async () => {
  const { alice, verified, game, launch, clock } = await start();
  const second = await verified('second', { email: ADDRESS, balance: '100' });
  const games = [game, await launch(second)];
  let bets = 0;
  const betInTurn = async () => (
    (clock.now += 8 * MINUTE_MS),
    (await games[++bets % 2].bet(`bet ${bets}`, 1)).split(' ')[0]
  );
  await alice.limit('time', '30');
  await alice.call('setRealityCheck', { minutes: 20 });
  expect([await betInTurn(), await betInTurn(), await betInTurn()]).toEqual(['OK', 'OK', 'LIMIT_REACHED']);
  expect((await second.standing()).realityCheck.due).toEqual({ minutesPlayed: 20, netResult: '-2.00' });
  await second.call('acknowledgeRealityCheck');
  expect([await games[1].bet('next', 1), await betInTurn(), await second.limits()]).toEqual([
    'OK 98',
    'LIMIT_REACHED',
    ['time day 32/30'],
  ]);
});

test("an erased account's limits and deposits count until the person's last account is erased", async () => {
  const { verified, erase, admin, db } = await start();
  const email = 'a@example.com';
  const [first, second] = [await verified('first', { email }), await verified('second', { email })];
  await first.limit('deposit', '50', 'week');
  await (
    await first.startDeposit('40')
  )();
  await admin.call('adjustBalance', {
    memberId: first.id,
    direction: 'debit',
    amount: '40',
    reason: 'Paid out',
  });
  await erase(first);
  expect([await second.limits(), await second.deposit('11')]).toEqual([
    ['deposit week 40.00/50.00'],
    'deposit_limit_reached',
  ]);
  await erase(second);
  expect(
    await rowsOf(
      db,
      `select unnest(identity_hashes) from safeguards where gone union all select kind from player_limits`,
    ),
  ).toEqual([]);
});

test("an erased account's hashes go when its exclusion ends, and its ID number is free again", async () => {
  const { typedIn, erase, wait, runJobs, db } = await start();
  const first = await typedIn('first', { idNumber: 'AB123456' });
  await first.call('exclude', { kind: 'timeOut', days: 1 });
  await erase(first);
  const kept = async () => (
    await runJobs(),
    rowsOf(
      db,
      `select unnest(identity_hashes) from safeguards where gone union all select unnest(identity_hashes) from exclusions`,
    )
  );
  expect(await kept()).toHaveLength(2);
  await wait(DAY_MS);
  expect([await kept(), (await typedIn('second', { idNumber: 'AB123456' })).errorCode]).toEqual([
    [],
    undefined,
  ]);
});

test('an ID number opens one account on a brand, however it is written, and even at the same moment', async () => {
  const { typedIn, alice } = await start();
  const spellings = ['529.982.247-25', '52998224725', '５２９９８２２４７２５'];
  const tries = await Promise.all(spellings.map((idNumber, index) => typedIn(`anna${index}`, { idNumber })));
  expect(tries.map(({ errorCode = 'ok' }) => errorCode).sort()).toEqual([
    'id_number_taken',
    'id_number_taken',
    'ok',
  ]);
  expect(await alice.outcome('updateProfile', { idNumber: spellings[0] })).toBe('id_number_taken');
  expect((await alice.call('profile')).value.values).toEqual({});
  expect((await typedIn('anna', { idNumber: spellings[0] }, 'sister.example')).errorCode).toBeUndefined();
});

describe("a match that was made by someone else's address", () => {
  test('is shown to staff, who can free its owner, and the other stays excluded', async () => {
    const { verified, typedIn, disown, matchesOf, admin } = await start();
    const owner = await verified('owner', { email: 'owner@example.com', mobileNum: NUMBER });
    const onSister = await verified(
      'owner',
      { mobileNum: NUMBER, email: 'owner@example.com' },
      'sister.example',
    );
    const typist = await typedIn('typist', { email: 'owner@example.com', idNumber: 'AB123456' });
    await typist.limit('deposit', '1');
    await typist.call('exclude', FOR_GOOD);
    expect([await owner.deposit('10'), await onSister.deposit('10')]).toEqual([
      'play_restricted',
      'play_restricted',
    ]);
    expect((await matchesOf(owner)).accounts).toMatchObject([
      {
        member: { account: 'typist' },
        shared: [{ detail: 'email', value: 'owner@example.com', verified: false }],
      },
    ]);
    expect((await admin.call('duplicateAccounts')).value).toMatchObject({
      total: 1,
      content: [{ count: 2 }],
    });

    expect(await disown(owner, 'email')).toBe('detail_verified');
    expect(await disown(typist, 'phone', owner)).toBe('detail_not_held');
    expect(await disown(typist, 'email', owner)).toBe('ok');
    await typist.login('typist');
    expect([await owner.deposit('10'), await onSister.deposit('10'), await typist.deposit('1')]).toEqual([
      'ok',
      'ok',
      'play_restricted',
    ]);
    expect((await typedIn('again', { idNumber: 'AB123456' }, 'sister.example')).errorCode).toBe(
      'registration_refused',
    );
    expect([(await typist.call('security')).value.email, (await matchesOf(owner)).accounts]).toEqual([
      undefined,
      [],
    ]);
    expect((await admin.call('duplicateAccounts')).value.total).toBe(0);
  });

  test('can be undone for an owner who has no account yet', async () => {
    const { typedIn, disown } = await start();
    const typist = await typedIn('typist', { mobileNum: NUMBER, idNumber: 'AB123456' });
    await typist.call('exclude', FOR_GOOD);
    const details = { mobileNum: NUMBER, idNumber: 'AB123456' };
    await disown(typist, 'phone');
    expect((await typedIn('owner', details)).errorCode).toBe('registration_refused');
    await disown(typist, 'id');
    expect((await typedIn('owner', details)).errorCode).toBeUndefined();
  });

  test("frees someone who typed an excluded owner's address by mistake, and not the owner", async () => {
    const { alice, typedIn, disown } = await start();
    const typist = await typedIn('typist', { email: ADDRESS, mobileNum: NUMBER });
    await alice.call('exclude', FOR_GOOD);
    await disown(typist, 'email');
    expect([await typist.deposit('10'), await alice.deposit('10')]).toEqual(['ok', 'play_restricted']);
    expect((await typedIn('again', { email: ADDRESS })).errorCode).toBe('registration_refused');
  });

  test('can be undone after the account is erased, unless it had verified the address', async () => {
    const { verified, typedIn, disown, matchesOf, admin } = await start();
    const owner = await verified('owner', { email: 'owner@example.com' });
    const [typist, honest] = [
      await typedIn('typist', { email: 'owner@example.com' }),
      await verified('honest', { email: 'honest@example.com' }),
    ];
    for (const self of [typist, honest]) {
      await self.call('exclude', FOR_GOOD);
      expect(await admin.outcome('eraseMember', { memberId: self.id, reason: 'Asked' })).toBe('ok');
    }
    expect((await matchesOf(owner)).accounts).toMatchObject([
      { member: { id: typist.id }, shared: [{ verified: false }] },
    ]);
    expect([await disown(typist, 'email', owner), await owner.deposit('10')]).toEqual(['ok', 'ok']);
    const again = await verified('again', { email: 'honest@example.com' });
    expect(await disown(honest, 'email', again)).toBe('detail_verified');
  });

  test.each([
    ['on this brand', undefined, false],
    ['and been erased', undefined, true],
    ["on another licensee's brand", 'rival.example', false],
  ])('leaves whole the exclusion of an owner who has excluded themselves %s', async (_, host, isErased) => {
    const { verified, typedIn, disown, erase } = await start();
    const details = { email: 'owner@example.com', mobileNum: NUMBER };
    const owner = await verified('owner', details, host);
    const typist = await typedIn('typist', { ...details, idNumber: 'AB123456' });
    await owner.call('exclude', FOR_GOOD);
    if (isErased) await erase(owner);
    for (const detail of ['email', 'phone']) {
      expect(await disown(typist, detail)).toBe('ok');
      for (const [name, value] of Object.entries(details))
        expect((await typedIn('again', { [name]: value }, host)).errorCode).toBe('registration_refused');
    }
    expect(await typist.deposit('10')).toBe('ok');
  });

  test("leaves an erased typist's own number excluded, and their second account with it", async () => {
    const { alice, typedIn, disown, erase } = await start();
    const details = { email: ADDRESS, mobileNum: NUMBER };
    const [first, second] = [await typedIn('first', details), await typedIn('second', details)];
    await first.call('exclude', FOR_GOOD);
    await erase(first);
    for (const typist of [first, second]) await disown(typist, 'email', alice);
    expect([await alice.deposit('10'), await second.deposit('10')]).toEqual(['ok', 'play_restricted']);
  });

  test("takes an erased typist's limit off the owner", async () => {
    const { alice, typedIn, disown, erase } = await start();
    const typist = await typedIn('typist', { email: ADDRESS });
    await typist.limit('deposit', '1');
    await erase(typist);
    expect([
      await alice.deposit('10'),
      await disown(typist, 'email', alice),
      await alice.deposit('10'),
    ]).toEqual(['deposit_limit_reached', 'ok', 'ok']);
  });

  test('can be undone after its rehearsal is archived', async () => {
    const { typedIn, verified, disown, matchesOf, db, clock } = await start();
    const typist = await typedIn('typist', { email: 'owner@example.com', mobileNum: NUMBER });
    await typist.call('exclude', FOR_GOOD);
    await TASKS.archivePlayData(db, { tenantId: 'demo', nowMs: clock.now });
    const owner = await verified('owner', { email: 'owner@example.com' });
    expect([await owner.deposit('10'), (await matchesOf(owner)).accounts]).toMatchObject([
      'play_restricted',
      [{ member: { id: typist.id } }],
    ]);
    expect([await disown(typist, 'email', owner), await owner.deposit('10')]).toEqual(['ok', 'ok']);
    expect((await typedIn('again', { mobileNum: NUMBER })).errorCode).toBe('registration_refused');
  });

  test('names the sister brand that it was made on', async () => {
    const { alice, typedIn, matchesOf } = await start();
    await (await typedIn('typist', { email: ADDRESS }, 'sister.example')).call('exclude', FOR_GOOD);
    expect(await matchesOf(alice)).toMatchObject({ accounts: [], excludedOn: ['sister'] });
  });
});
