import { expect, test } from 'vitest';
import { subMinor } from '../support/aggregator';
import { DAY_MS, startProtection } from '../support/protection';
import { MINUTE_MS } from '../support/visitor';

const DAILY_DEPOSIT = { kind: 'deposit', period: 'day' };

test('ten parallel deposits against a limit admit only what fits', async () => {
  const { alice } = await startProtection();
  await alice.limit('deposit', '100');
  const outcomes = await Promise.all(Array.from({ length: 10 }, () => alice.deposit('30')));
  expect(outcomes.sort()).toEqual([...Array(7).fill('deposit_limit_reached'), 'ok', 'ok', 'ok']);
  expect(await alice.call('deposit', { amount: '10.01' })).toMatchObject({
    status: 403,
    message: expect.stringContaining('€10.00'),
    value: { left: '10.00' },
  });
  expect(await alice.deposit('10')).toBe('ok');
});

test('deposits count gross over a rolling period, and the lowest limit wins', async () => {
  const { alice, wait } = await startProtection();
  await alice.limit('deposit', '50');
  await alice.limit('deposit', '80', 'week');
  await alice.limit('deposit', '120', 'month');
  await (
    await alice.startDeposit('50')
  )();
  await alice.bePaid('150');
  await wait(DAY_MS - 1);
  expect(await alice.deposit('1')).toBe('deposit_limit_reached');
  await wait(1);
  expect(await alice.deposit('30.01')).toBe('deposit_limit_reached');
  await (
    await alice.startDeposit('30')
  )();
  expect(await alice.limits()).toEqual([
    'deposit day 30.00/50.00',
    'deposit week 80.00/80.00',
    'deposit month 80.00/120.00',
  ]);
  await wait(7 * DAY_MS);
  expect([await alice.deposit('40.01'), await alice.deposit('40')]).toEqual(['deposit_limit_reached', 'ok']);
});

test('a pending deposit counts until it expires, and if it then lands over the limit it can only be withdrawn', async () => {
  const { alice, wait } = await startProtection({ operations: { wallet: { deposit: { fixedFee: '1' } } } });
  await alice.limit('deposit', '50');
  const payLate = await alice.startDeposit('50');
  expect(await alice.deposit('5')).toBe('deposit_limit_reached');
  const game = await wait(60 * MINUTE_MS);
  await (
    await alice.startDeposit('50')
  )();
  expect([await payLate(), await alice.money(), (await alice.standing()).withdrawOnly]).toEqual([
    'ok',
    '198.00 0.00',
    '49.00',
  ]);

  expect(await game.bet('a', 149.01)).toBe('LIMIT_REACHED');
  expect((await alice.paying('transferToUpline', { amount: '150' })).errorCode).toBe('withdraw_only');
  await alice.withdraw('9');
  expect([await game.bet('b', 149.01), await game.bet('c', 149)]).toEqual(['LIMIT_REACHED', 'OK 40']);
  await alice.bePaid('40');
  expect((await alice.standing()).withdrawOnly).toBeUndefined();
});

test('money from an agent counts as a deposit, and the agent is not told why it is refused', async () => {
  const { alice, agent, admin } = await startProtection();
  await admin.call('adjustBalance', {
    memberId: agent.id,
    direction: 'credit',
    amount: '100',
    reason: 'Float',
  });
  const send = (amount) => agent.paying('transferToDownline', { memberId: alice.id, amount });
  await alice.limit('deposit', '50');
  expect([(await send('30')).success, await alice.deposit('21'), await alice.deposit('15')]).toEqual([
    true,
    'deposit_limit_reached',
    'ok',
  ]);
  const { errorCode, value } = await send('6');
  expect([errorCode, value, await agent.money()]).toEqual([
    'recipient_unavailable',
    { recorded: true },
    '70.00 0.00',
  ]);
});

test('a decrease is immediate, and an increase does nothing until it is confirmed after 24 hours', async () => {
  const { alice, wait } = await startProtection();
  const confirm = () => alice.outcome('decideLimit', { ...DAILY_DEPOSIT, decision: 'confirm' });
  await alice.limit('deposit', '50');
  await alice.limit('deposit', '20');
  expect([await alice.deposit('21'), await confirm()]).toEqual(['deposit_limit_reached', 'limit_not_ready']);

  await alice.limit('deposit', '90');
  await wait(DAY_MS - 1);
  expect([await alice.deposit('21'), await confirm()]).toEqual(['deposit_limit_reached', 'limit_not_ready']);
  await wait(1);
  await alice.limit('deposit', '90');
  expect((await alice.standing()).limits).toMatchObject([
    { amount: '20.00', pending: { amount: '90.00', confirmable: true } },
  ]);
  expect([await alice.deposit('21'), await confirm(), await alice.deposit('90')]).toEqual([
    'deposit_limit_reached',
    'ok',
    'ok',
  ]);
});

test('a removal waits as an increase does, another request starts the wait again, and a decrease drops it', async () => {
  const { alice, wait } = await startProtection();
  const decide = (decision) => alice.outcome('decideLimit', { ...DAILY_DEPOSIT, decision });
  await alice.limit('deposit', '20');
  await alice.limit('deposit', '21');
  await wait(DAY_MS);
  await alice.call('removeLimit', DAILY_DEPOSIT);
  expect(await decide('confirm')).toBe('limit_not_ready');
  await wait(DAY_MS);
  await alice.limit('deposit', '19');
  expect(await decide('confirm')).toBe('limit_not_ready');

  await alice.call('removeLimit', DAILY_DEPOSIT);
  await wait(DAY_MS);
  expect([await decide('cancel'), await decide('confirm')]).toEqual(['ok', 'limit_not_ready']);
  await alice.call('removeLimit', DAILY_DEPOSIT);
  await wait(DAY_MS);
  expect([await decide('confirm'), await alice.limits()]).toEqual(['ok', []]);
});

test.each([
  ['deposit', '-5', 'invalid_input'],
  ['deposit', '1e3', 'invalid_input'],
  ['loss', '0.001', 'invalid_input'],
  ['stake', '9'.repeat(20), 'invalid_field'],
  ['time', '1441', 'whole_minutes'],
  ['time', '1.5', 'whole_minutes'],
  ['time', '٩٠', 'ok'],
])('a %s limit of %s is %s', async (kind, amount, outcome) => {
  const { alice } = await startProtection();
  expect(await alice.limit(kind, amount)).toBe(outcome);
});

test('a stake limit counts every stake, takes parallel bets in turn, and gives back one that is rolled back', async () => {
  const { alice, game } = await startProtection();
  await alice.limit('stake', '25');
  const ids = ['a', 'b', 'c', 'd', 'e'];
  const answers = await Promise.all(ids.map((id) => game.bet(id, 10)));
  const [first, second, ...more] = ids.filter((_id, index) => answers[index].startsWith('OK'));
  expect([more, await game.win('w', first, 50), await game.bet('f', 6)]).toEqual([
    [],
    'OK 130',
    'LIMIT_REACHED',
  ]);
  expect(await game.bet(second, 10), 'a repeat is still answered').toBe('OK 130');
  await game.rollback('r', second);
  expect([await game.bet('g', 15), await game.bet('h', 0.00001)]).toEqual(['OK 125', 'LIMIT_REACHED']);
});

test('a loss limit counts open stakes as lost, and wins against them', async () => {
  const { alice, game, wait } = await startProtection();
  await alice.limit('loss', '20');
  expect([await game.bet('a', 15), await game.bet('b', 6)]).toEqual(['OK 85', 'LIMIT_REACHED']);
  await game.win('w', 'a', 25);
  expect(await alice.limits()).toEqual(['loss day 0.00/20.00']);
  expect([await game.bet('c', 30.01), await game.bet('d', 30)]).toEqual(['LIMIT_REACHED', 'OK 80']);
  expect(await (await wait(DAY_MS)).bet('e', 20)).toBe('OK 60');
});

test('with a transfer wallet the limits hold top-ups, and money at a vendor counts as lost', async () => {
  const { alice, hub, wait } = await startProtection({ operations: { wallet: { type: 'transfer' } } });
  const move = (direction, amount) =>
    alice.outcome('walletTransfer', { vassalage: 'NORTH_STUDIO', direction, amount });
  await alice.limit('loss', '30');
  await alice.limit('stake', '45');
  expect([await move('in', '30'), await move('in', '1')]).toEqual(['ok', 'loss_limit_reached']);
  expect([await move('out', '20'), await move('in', '16'), await move('in', '15')]).toEqual([
    'ok',
    'stake_limit_reached',
    'ok',
  ]);
  await wait(DAY_MS);
  expect([await move('in', '6'), hub.wallets['North Studio']]).toEqual(['loss_limit_reached', subMinor(25)]);
  await move('out', '25');
  expect([await move('in', '31'), await move('in', '30')]).toEqual(['loss_limit_reached', 'ok']);
});

test('a time limit counts play and not pauses, and stops launches and stakes', async () => {
  const { alice, game, clock, wait } = await startProtection();
  let bets = 0;
  const betAfter = (minutes) => ((clock.now += minutes * MINUTE_MS), game.bet(`bet${++bets}`, 1));
  await alice.limit('time', '30');
  for (const minutes of [10, 10, 16, 9]) await betAfter(minutes);
  expect(await alice.limits()).toEqual(['time day 29/30']);
  expect([await betAfter(1), await betAfter(0), await alice.launch()]).toEqual([
    'OK 95',
    'LIMIT_REACHED',
    'time_limit_reached',
  ]);
  expect(await game.win('w', 'bet5', 2)).toBe('OK 97');
  await wait(DAY_MS);
  expect(await alice.launch()).toBe('ok');
});

test('a stake that comes after the time has run out is not taken, and waiting brings none of it back', async () => {
  const { alice, game, clock } = await startProtection();
  await alice.limit('time', '5');
  clock.now += 14 * MINUTE_MS;
  expect([await game.bet('late', 1), (await alice.standing()).barriers.launch]).toEqual([
    'LIMIT_REACHED',
    'time',
  ]);
  clock.now += 16 * MINUTE_MS;
  expect([await game.bet('later', 1), await alice.money()]).toEqual(['LIMIT_REACHED', '100.00 0.00']);
});

test('a reality check shows time and result, and no stake is taken until it is acknowledged', async () => {
  const { alice, game, clock } = await startProtection();
  const pass = (minutes) => (clock.now += minutes * MINUTE_MS);
  await alice.call('setRealityCheck', { minutes: 20 });
  pass(10);
  await game.bet('a', 10);
  await game.win('w', 'a', 4);
  await alice.call('acknowledgeRealityCheck');
  pass(9.5);
  expect(await alice.standing()).toMatchObject({ barriers: {}, lookAgainInMs: 30_000 });
  pass(0.5);
  expect((await alice.standing()).realityCheck).toEqual({
    minutes: 20,
    due: { minutesPlayed: 20, netResult: '-6.00' },
  });

  pass(60);
  expect([await game.bet('b', 1), await alice.launch(), await alice.outcome('setRealityCheck')]).toEqual([
    'LIMIT_REACHED',
    'reality_check_due',
    'reality_check_due',
  ]);
  await alice.call('acknowledgeRealityCheck');
  expect(await game.bet('c', 1)).toBe('OK 93');
});

test('the statement gives net deposits and net result for a period of up to 36 months', async () => {
  const { alice, game, wait } = await startProtection();
  const statement = async (period) => (await alice.call('playStatement', period)).value;
  await (
    await alice.startDeposit('60')
  )();
  await game.bet('a', 30);
  await game.win('w', 'a', 12.5);
  await game.bet('b', 7);
  await game.rollback('r', 'b');
  await wait(100 * DAY_MS);
  await alice.bePaid('25');
  expect(await statement({})).toMatchObject({
    from: '2027-01-26',
    to: '2027-04-25',
    netDeposits: '-25.00',
    netResult: '0.00',
  });
  expect(await statement({ months: 36 })).toMatchObject({
    ...{ deposited: '60.00', withdrawn: '25.00', netDeposits: '35.00' },
    ...{ staked: '30.00', won: '12.50', netResult: '-17.50' },
  });
  expect(await statement({ from: '2027-01-15', to: '2027-01-15' })).toMatchObject({ netDeposits: '60.00' });
  expect(await alice.outcome('playStatement', { from: '2024-04-25' })).toBe('too_many_months');
  expect(await alice.outcome('playStatement', { from: '2028-01-01' })).toBe('days_reversed');
});
