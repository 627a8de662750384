import { expect, test } from 'vitest';
import { subMinor } from '../support/aggregator';
import { rowsOf } from '../support/database';
import { DAY_MS, guarded, startProtection } from '../support/protection';
import { promotion, startRewards } from '../support/rewards';
import { PASSWORD } from '../support/visitor';

const SIX_MONTHS = { kind: 'selfExclusion', months: 6 };
const TIME_OUT = { kind: 'timeOut', days: 1 };

test.each([TIME_OUT, SIX_MONTHS])(
  'during a $kind nothing goes in, and all that is owed comes out',
  async (terms) => {
    const { alice, agent, admin, game } = await startProtection();
    await admin.call('adjustBalance', {
      memberId: agent.id,
      direction: 'credit',
      amount: '9',
      reason: 'Float',
    });
    const payLate = await alice.startDeposit('20');
    await game.bet('open', 10);
    expect((await alice.call('exclude', terms)).value.restriction.kind).toBe(terms.kind);

    expect([
      await alice.deposit('10'),
      await alice.launch(),
      await alice.outcome('launchDemo', { gameCode: 'moon' }),
      (await agent.paying('transferToDownline', { memberId: alice.id, amount: '5' })).errorCode,
      await game.bet('new', 1),
      await game.bet('free', 1, { is_free: true }),
      (await game.send('/user/balance')).status,
    ]).toEqual([
      ...Array(3).fill('play_restricted'),
      'recipient_unavailable',
      ...['USER_DISABLED', 'USER_DISABLED', 'RS_ERROR_USER_DISABLED'],
    ]);

    expect([await game.win('w', 'open', 30), await payLate()]).toEqual(['OK 120', 'ok']);
    expect([(await alice.login('alice')).success, await alice.outcome('transactions')]).toEqual([true, 'ok']);
    expect((await alice.standing()).withdrawOnly).toBe('20.00');
    await alice.bePaid('140');
    expect(await alice.money()).toBe('0.00 0.00');
  },
);

test('a time-out ends by itself, and a deposit that landed during it can still only be withdrawn', async () => {
  const { alice, wait } = await startProtection();
  const payLate = await alice.startDeposit('20');
  await alice.call('exclude', TIME_OUT);
  await payLate();
  await wait(DAY_MS - 1);
  expect(await alice.launch()).toBe('play_restricted');
  const game = await wait(1);
  expect([await game.bet('a', 101), await game.bet('b', 100)]).toEqual(['LIMIT_REACHED', 'OK 20']);
});

test('money that can only be withdrawn stays so until it has really left, and no longer', async () => {
  const { alice, admin } = await startProtection();
  const kept = async () => (await alice.standing()).withdrawOnly;
  const payLate = await alice.startDeposit('20');
  const earlier = (await alice.withdraw('100')).value.id;
  await alice.call('exclude', TIME_OUT);
  await payLate();
  await admin.call('decideWithdrawal', { id: earlier, decision: 'pay' });
  await admin.call('decideWithdrawal', {
    id: (await alice.withdraw('5')).value.id,
    decision: 'reject',
    reason: 'No',
  });
  expect(await kept()).toBe('20.00');

  const id = await alice.bePaid('20');
  expect(await kept()).toBeUndefined();
  await alice.dispute(id);
  await admin.call('decideWithdrawal', { id, decision: 'refund' });
  expect(await kept()).toBe('20.00');
  await admin.call('adjustBalance', {
    memberId: alice.id,
    direction: 'debit',
    amount: '15',
    reason: 'Returned',
  });
  expect(await kept()).toBe('5.00');
});

test('neither the minimum nor a fee keeps an excluded member from the last of their money', async () => {
  const { alice } = await startProtection({
    operations: { wallet: { withdrawal: { min: '200', fixedFee: '100' } } },
  });
  expect((await alice.withdraw('100')).errorCode).toBe('invalid_input');
  await alice.call('exclude', SIX_MONTHS);
  expect((await alice.withdraw('99')).errorCode).toBe('invalid_input');
  expect((await alice.withdraw('100')).value).toMatchObject({ amount: '100.00', fee: '0.00' });
});

test("an exclusion takes in the details of the person's other accounts", async () => {
  const { alice, newcomer } = await startProtection({ register: { email: {}, idNumber: {} } });
  await newcomer('sister.example').register('ally', { email: 'alice@example.com', idNumber: 'AB123456' });
  await alice.call('exclude', SIX_MONTHS);
  const again = await newcomer('sister.example').register('fresh', {
    email: 'new@example.com',
    idNumber: 'AB123456',
  });
  expect(again.errorCode).toBe('registration_refused');
});

test('erasure waits for a deposit that may still land, and a closure keeps no hash', async () => {
  const server = await startProtection();
  const bob = guarded(await server.join('bob', { email: 'bob@example.com' }));
  const erase = () => server.admin.outcome('eraseMember', { memberId: bob.id, reason: 'His request' });
  await bob.deposit('10');
  await bob.call('exclude', TIME_OUT);
  await bob.call('exclude', { kind: 'closure' });
  await server.wait(7 * DAY_MS - 1);
  expect(await erase()).toBe('member_not_settled');
  await server.wait(1);
  expect([await erase(), await rowsOf(server.db, 'select unnest(identity_hashes) from exclusions')]).toEqual([
    'ok',
    [],
  ]);
});

test('a self-exclusion runs by the calendar, and neither a shorter one nor staff can end it', async () => {
  const { alice, admin, wait } = await startProtection();
  const memberId = alice.id;
  await alice.call('exclude', SIX_MONTHS);
  expect((await alice.call('exclude', TIME_OUT)).value.restriction.endsAt).toBe('2027-07-15T11:00:00.000Z');
  for (const { id } of (await admin.call('memberProtection', { memberId })).value.exclusions)
    expect(await admin.outcome('liftExclusion', { memberId, id, reason: 'Asked' })).toBe('not_liftable');
  await wait(180 * DAY_MS);
  expect(await alice.launch()).toBe('play_restricted');
  await wait(DAY_MS);
  expect(await alice.launch()).toBe('ok');
  await alice.call('exclude', { kind: 'selfExclusion', indefinite: true });
  expect((await alice.standing()).restriction).toEqual({ kind: 'selfExclusion' });
});

test('a length that is out of range or unclear is refused, and maintenance stops nobody leaving', async () => {
  const { alice, admin } = await startProtection();
  for (const terms of [
    ...[0, 43, undefined].map((days) => ({ kind: 'timeOut', days })),
    ...[5, 61, undefined].map((months) => ({ kind: 'selfExclusion', months })),
    { ...SIX_MONTHS, indefinite: true },
    { ...TIME_OUT, months: 6 },
    { kind: 'selfExclusion', days: 7 },
    { kind: 'closure', days: 7 },
  ])
    expect((await alice.call('exclude', terms)).status, JSON.stringify(terms)).toBe(400);
  expect((await alice.standing()).restriction).toBeUndefined();
  await admin.call('switchMaintenance', { on: true });
  await expect.poll(() => alice.outcome('balance')).not.toBe('ok');
  expect(await alice.outcome('exclude', SIX_MONTHS)).toBe('ok');
});

test.each([
  [{ email: 'Ana.B@gmail.com' }, { email: 'anab+new@googlemail.com' }],
  [{ mobileNum: '79123456' }, { mobileNum: '+356 7912 3456' }],
  [{ idNumber: 'ab-123.456' }, { idNumber: 'AB123456' }],
])(
  'an excluded player, known by %j, can neither play nor register at a sister brand',
  async (given, again) => {
    const { newcomer } = await startProtection({ register: { email: {}, mobileNum: {}, idNumber: {} } });
    const [here, sister, rival] = ['demo', 'sister', 'rival'].map((id) => newcomer(`${id}.example`));
    await here.register('anna', given);
    await sister.register('annie', again);
    await here.call('exclude', TIME_OUT);
    expect([await sister.launch(), (await newcomer().register('second', again)).errorCode]).toEqual([
      'ok',
      'registration_refused',
    ]);

    await here.call('exclude', SIX_MONTHS);
    expect([await sister.launch(), await sister.deposit('10')]).toEqual([
      'play_restricted',
      'play_restricted',
    ]);
    expect((await newcomer('sister.example').register('third', again)).errorCode).toBe(
      'registration_refused',
    );
    expect((await newcomer('sister.example').register('other', { email: 'bo@example.com' })).success).toBe(
      true,
    );
    expect([(await rival.register('anna', again)).success, await rival.launch()]).toEqual([true, 'ok']);
  },
);

test('at a sister brand she is still paid and can withdraw, and a new address does not free her', async () => {
  const server = await startProtection();
  const { alice, game, lastCode } = server;
  await game.bet('open', 10);
  const there = guarded(await server.join('ally', { email: 'alice@example.com' }, 'sister.example'));
  await there.call('exclude', SIX_MONTHS);
  expect([await game.bet('new', 1), await game.win('w', 'open', 15)]).toEqual(['USER_DISABLED', 'OK 105']);
  await alice.bePaid('105');

  await alice.call('emailCode', { email: 'fresh@example.com' });
  const change = { email: 'fresh@example.com', password: PASSWORD, verificationCode: await lastCode() };
  expect([await alice.outcome('verifyEmail', change), await alice.launch()]).toEqual([
    'ok',
    'play_restricted',
  ]);
});

test("vendors' balances are recalled, and no top-up is taken", async () => {
  const { alice, hub, runJobs } = await startProtection({ operations: { wallet: { type: 'transfer' } } });
  const topUp = () =>
    alice.outcome('walletTransfer', { vassalage: 'NORTH_STUDIO', direction: 'in', amount: '30' });
  await topUp();
  await runJobs();
  expect(hub.wallets).toEqual({ 'North Studio': subMinor(30) });
  await alice.call('exclude', TIME_OUT);
  await runJobs();
  expect([hub.wallets, await alice.money(), await topUp()]).toEqual([
    { 'North Studio': 0 },
    '100.00 0.00',
    'play_restricted',
  ]);
});

test('no bonus is offered, started or paid, and points cannot be spent', async () => {
  const { alice, admin, runJobs, wait } = await startRewards({
    promotions: [
      promotion('checkIn', { days: ['1'] }),
      promotion('depositMatch', { percent: 10, minDeposit: '10', maxBonus: '5' }),
      promotion('activity', { amount: '5' }),
    ],
    points: {
      validBetPerPoint: '1',
      convert: { points: 1, amount: '1' },
      items: [{ id: 'hat', title: 'Hat', points: 1 }],
    },
  });
  await alice.play(5);
  await alice.join('depositmatch');
  await alice.enter('activity', 'I shared it');
  const payLate = await guarded({ ...alice }).startDeposit('20');
  await alice.call('exclude', TIME_OUT);
  await payLate();
  await runJobs();

  const [{ id }] = (await admin.call('claimQueue')).value;
  expect(await admin.outcome('decideClaim', { id, decision: 'approve' })).toBe('member_restricted');
  expect([
    await alice.claim('checkin'),
    (await alice.paying('convertPoints', { points: 1 })).errorCode,
    (await alice.paying('redeemPoints', { itemId: 'hat', delivery: 'Home' })).errorCode,
  ]).toEqual(Array(3).fill('play_restricted'));
  expect([await alice.read('rewards'), await alice.money(), await alice.points()]).toEqual([
    [],
    '120.00 0.00',
    5,
  ]);
  await wait(DAY_MS);
  expect(await alice.state('depositmatch')).toBe('joined');
});

test.each([
  ['exclude', TIME_OUT],
  ['setMarketing', { marketing: false }],
])('after %s, marketing and popups stop, and other messages still come', async (name, input) => {
  const server = await startProtection();
  const { alice, agent, admin } = server;
  await server.edit('demo', { 'content/popups.json': [{ execution: 'A', title: 'Play more' }] });
  await alice.call(name, input);
  const send = (title, more) => admin.call('sendMessage', { to: 'everyone', title, text: 'Hello', ...more });
  await send('Offer');
  await send('Closed on Monday', { marketing: false });
  expect((await send('Just for you', { to: 'member', account: 'alice' })).errorCode).toBe('no_recipients');
  const seenBy = async (member) =>
    [
      ...(await member.call('messages')).value.content,
      ...(await member.call('announcements')).value.popups,
    ].map(({ title }) => title);
  expect(await seenBy(alice)).toEqual(['Closed on Monday']);
  expect(await seenBy(agent)).toEqual(['Closed on Monday', 'Offer', 'Play more']);
});

test('a closed account opens only while it has money, and staff can reopen it', async () => {
  const { alice, admin } = await startProtection();
  const memberId = alice.id;
  await alice.call('exclude', { kind: 'closure' });
  expect([(await alice.login('alice')).success, await alice.launch()]).toEqual([true, 'play_restricted']);
  await alice.call('confirmReceipt', { id: await alice.bePaid('100') });
  expect((await alice.login('alice')).errorCode).toBe('account_closed');
  const [{ id }] = (await admin.call('memberProtection', { memberId })).value.exclusions;
  await admin.call('liftExclusion', { memberId, id, reason: 'She asked' });
  expect([(await alice.login('alice')).success, await alice.launch()]).toEqual([true, 'ok']);
});

test("staff see a member's limits, exclude them from the licensee's brands, and can lift that", async () => {
  const server = await startProtection();
  const { alice, admin } = server;
  const there = guarded(await server.join('ally', { email: 'alice@example.com' }, 'sister.example'));
  const terms = { memberId: alice.id, kind: 'imposed', indefinite: true };
  await alice.limit('loss', '20');
  expect(await admin.outcome('imposeExclusion', { ...terms, reason: ' ' })).toBe('reason_needed');
  await admin.call('imposeExclusion', { ...terms, reason: 'Signs of harm' });
  expect([await alice.launch(), await there.launch()]).toEqual(['play_restricted', 'play_restricted']);
  expect(JSON.stringify(await alice.standing())).not.toContain('harm');

  const { limits, exclusions } = (await admin.call('memberProtection', terms)).value;
  expect([limits, exclusions]).toMatchObject([
    [{ amount: '20.00' }],
    [{ state: 'inForce', reason: 'Signs of harm' }],
  ]);
  await admin.call('liftExclusion', { ...terms, id: exclusions[0].id, reason: 'Reviewed' });
  expect([await alice.launch(), await there.launch()]).toEqual(['ok', 'ok']);
});

test("an export has a member's own data and no credential, and erasure keeps the ledger and the exclusion whole", async () => {
  const server = await startProtection({ register: { email: {} } });
  const { alice, admin, game, db, newcomer } = server;
  const erase = () => admin.outcome('eraseMember', { memberId: alice.id, reason: 'Her request' });
  await alice.call('updateProfile', { nickname: 'Alicia' });
  await alice.call('emailCode', { email: 'alice@example.com' });
  await alice.call('sendFeedback', { questionType: 'other', content: 'Alice was here' });
  await admin.call('sendMessage', { to: 'member', account: 'alice', title: 'Hello', text: 'Dear Alice' });
  await alice.call('deleteMessage', { id: (await alice.call('messages')).value.content[0].id });
  await newcomer().call('sendFeedback', {
    questionType: 'other',
    content: 'Signed out',
    email: 'Alice@example.com',
  });
  await game.bet('a', 10, { round_closed: true });
  await alice.call('exclude', SIX_MONTHS);
  expect(await erase()).toBe('member_not_settled');
  await alice.call('confirmReceipt', { id: await alice.bePaid('90') });
  await server.runJobs();

  const { json } = (await admin.call('exportMember', { memberId: alice.id })).value;
  expect(JSON.parse(json)).toMatchObject({
    members: [{ account: 'alice', email: 'alice@example.com', profile: { nickname: 'Alicia' } }],
    bets: [{ stake_fine: subMinor(10) }],
    feedback: [{ content: 'Alice was here' }, { content: 'Signed out' }],
    exclusions: [{ kind: 'selfExclusion' }],
  });
  expect(json).not.toMatch(/argon2|_hash|authenticator_secret/);

  const journal = await rowsOf(db, 'select * from ledger_entries order by position');
  expect(await erase()).toBe('ok');
  const tables = await rowsOf(
    db,
    "select tablename from pg_tables where schemaname = 'public' and tablename <> 'audit_events'",
  );
  for (const { tablename } of tables)
    expect(
      await rowsOf(db, `select * from ${tablename} t where t::text ~* 'alic[ei]|12345678'`),
      tablename,
    ).toEqual([]);
  expect(await rowsOf(db, 'select * from ledger_entries order by position')).toEqual(journal);
  expect([await alice.outcome('balance'), (await alice.login('alice')).success]).toEqual([
    'session_expired',
    false,
  ]);
  const returning = await newcomer('sister.example').register('again', { email: 'alice@example.com' });
  expect(returning.errorCode).toBe('registration_refused');
});
