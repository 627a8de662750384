import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { strandedMoney } from '@/server/app/check-against-ledger';
import { TASKS } from '@/server/app/tasks';
import { rowsOf } from '../support/database';
import { problemsOf } from '../support/load';
import { PAY_TO } from '../support/money';
import { PASSWORD, visitor } from '../support/visitor';
import { startWallets } from '../support/wallets';

const key = (value) => ({ 'idempotency-key': value });

test('a transfer moves the amount, less the fee, and both histories name the other member', async () => {
  const { alice, agent } = await startWallets({
    operations: { wallet: { transfer: { feePercent: 2, fixedFee: 0.05 } } },
  });
  expect((await alice.paying('transferToUpline', { amount: '١٠.٥' })).value).toMatchObject({
    amount: '10.50',
    fee: '0.26',
    available: '89.50',
  });
  expect([await alice.money(), await agent.money()]).toEqual(['89.50 0.00', '10.24 0.00']);
  expect((await alice.call('transactions')).value.content).toMatchObject([
    { purpose: 'transfer', amount: '-10.50', balance: '89.50', detail: 'agent' },
    { purpose: 'openingBalance', amount: '100.00' },
  ]);
  expect((await agent.call('transactions')).value.content).toMatchObject([
    { amount: '10.24', detail: 'alice' },
  ]);
});

test('a refused request names its cause and changes no balance', async () => {
  const { alice, agent, join, change } = await startWallets({
    operations: { wallet: { transfer: { min: '1', max: '500' } } },
  });
  const refusals = [
    [{ amount: '100.01' }, 400, /more than the available/],
    [{ amount: '0.99' }, 400, /smallest amount is €1.00/],
    [{ amount: '500.01' }, 400, /largest amount is €500.00/],
    [{ amount: '1.001' }, 400, /only 2 decimal/],
    ...['1e3', '-5', '10,50', '', 'NaN', '0x10'].map((amount) => [{ amount }, 400, /amount in digits/]),
    [{ amount: '5', expectedFee: '0.10' }, 409, /fee has just changed/],
    [{ amount: 5 }, 400, /must be string/],
    [{ amount: '5', paymentPassword: 'wrong' }, 400, /payment password is not right/],
    [{ amount: '5', paymentPassword: undefined }, 400, /Payment password/],
  ];
  for (const [input, status, message] of refusals)
    expect(await alice.paying('transferToUpline', input), JSON.stringify(input)).toMatchObject({
      status,
      message: expect.stringMatching(message),
    });
  expect((await agent.paying('transferToUpline', { amount: '5' })).value.reasons).toEqual([
    { kind: 'fact', fact: 'hasUpline' },
  ]);
  const bob = await join('bob', { upline: 'agent', balance: '9', paymentPassword: undefined });
  expect((await bob.paying('transferToUpline', { amount: '5' })).errorCode).toBe('payment_password_needed');
  await change({ tenant: { jurisdiction: 'GB' } });
  expect((await alice.paying('transferToUpline', { amount: '5' })).status).toBe(403);
  expect([await alice.money(), await bob.money(), await agent.money()]).toEqual([
    '100.00 0.00',
    '9.00 0.00',
    '0.00 0.00',
  ]);
});

test('a key gives its first result, a refusal included, and belongs to one member, operation and payload', async () => {
  const { alice, admin, join } = await startWallets();
  const send = (amount, value, more) => alice.paying('transferToUpline', { amount, ...more }, key(value));
  expect(await send('5', '')).toMatchObject({ status: 400, errorCode: 'idempotency_key_required' });
  expect((await send('5', 'a', { paymentPassword: 'wrong' })).status).toBe(400);
  const first = await send('5', 'a');
  expect(await send('5', 'a')).toEqual(first);
  expect((await send('5', 'a', { paymentPassword: 'wrong' })).errorCode).toBe('wrong_payment_password');
  expect(await send('6', 'a')).toMatchObject({ status: 422, errorCode: 'idempotency_key_reused' });

  const refused = await send('200', 'b');
  await admin.call('adjustBalance', {
    memberId: alice.id,
    direction: 'credit',
    amount: '500',
    reason: 'Prize',
  });
  expect(await send('200', 'b')).toEqual(refused);
  expect(await alice.money()).toBe('595.00 0.00');

  const bob = await join('bob', { upline: 'agent', balance: '9' });
  expect((await bob.paying('transferToUpline', { amount: '5' }, key('a'))).value.available).toBe('4.00');
  expect((await alice.call('deposit', { amount: '7' }, key('a'))).value.amount).toBe('7.00');
});

test('parallel requests cannot spend the same money twice, and right passwords do not lock the account', async () => {
  const { alice, agent } = await startWallets();
  const replies = await Promise.all(
    Array.from({ length: 12 }, () => alice.paying('transferToUpline', { amount: '30' })),
  );
  expect(replies.map(({ errorCode = 'ok' }) => errorCode).sort()).toEqual([
    ...Array(9).fill('insufficient_balance'),
    'ok',
    'ok',
    'ok',
  ]);
  expect([await alice.money(), await agent.money()]).toEqual(['10.00 0.00', '90.00 0.00']);
});

test('a burst of guesses at the payment password gets five answers, and then even the right one waits', async () => {
  const { alice } = await startWallets();
  const guess = (paymentPassword) => alice.paying('transferToUpline', { amount: '1', paymentPassword });
  const statuses = (await Promise.all(Array.from({ length: 12 }, (_, index) => guess(`guess${index}`)))).map(
    ({ status }) => status,
  );
  expect(statuses.filter((status) => status === 400)).toHaveLength(5);
  expect((await alice.paying('transferToUpline', { amount: '1' })).status).toBe(429);
});

test('held money cannot be spent, and the funds page accounts for all of it', async () => {
  const { alice } = await startWallets();
  await alice.bePaid('10');
  await alice.withdraw('60');
  await alice.call('deposit', { amount: '25' });
  expect((await alice.paying('transferToUpline', { amount: '30.01' })).errorCode).toBe(
    'insufficient_balance',
  );
  expect((await alice.call('funds')).value).toEqual({
    currency: 'EUR',
    available: '30.00',
    held: '60.00',
    total: '90.00',
    inGames: '0.00',
    ...{ divtypereq: 0, dailysalreqtype: 0, contracthoursalreq: 0, realtimesalreqtype: 0 },
    withdrawOnly: '0.00',
    playable: '30.00',
    pendingDeposits: '25.00',
    unconfirmedWithdrawals: '10.00',
    deposited: '0.00',
    withdrawn: '10.00',
  });
});

test("payout accounts are masked, limited, in the name on file, never a card, and nobody else's", async () => {
  const { alice, agent } = await startWallets({ register: { fullname: { enabled: true } } });
  const add = (changes) => alice.paying('addPayoutAccount', { ...PAY_TO, ...changes });
  const { id, accountNumber } = (await add()).value;
  expect([accountNumber, (await add({ accountNumber: '1234-5678' })).value.id]).toEqual(['••••5678', id]);
  expect((await add({ accountNumber: '4111 1111 1111 1111' })).message).toMatch(/card number/);
  expect(await alice.outcome('updateProfile', { fullname: 'Alice Example' })).toBe('ok');
  expect((await add({ accountName: 'Mallory', accountNumber: '99999' })).errorCode).toBe('wrong_name');
  const more = await Promise.all(
    [1, 2, 3, 4, 5, 6].map((digit) => add({ accountName: 'ÁLICE EXAMPLE', accountNumber: `5555${digit}` })),
  );
  expect(more.filter(({ success }) => success)).toHaveLength(4);

  await agent.call('removePayoutAccount', { id });
  expect((await agent.paying('withdraw', { amount: '1', payoutAccountId: id })).errorCode).toBe(
    'payout_account_unknown',
  );
  expect((await alice.call('payoutAccounts')).value.content).toHaveLength(5);
  await alice.call('removePayoutAccount', { id });
  expect((await alice.call('payoutAccounts')).value.content).toHaveLength(4);
});

test.each([
  ['VND', '50000', '0.5'],
  ['IQD', '1.005', '1.0005'],
])("%s has ISO 4217's decimals", async (currency, fits, tooManyDecimals) => {
  const { alice } = await startWallets({ tenant: { currency } });
  expect((await alice.call('deposit', { amount: fits })).value.amount).toBe(fits);
  expect((await alice.call('deposit', { amount: tooManyDecimals })).status).toBe(400);
});

test('postings fix the currency, and a folder that goes takes no money with it', async () => {
  const server = await startWallets({}, { unused: {} });
  await server.change({ tenant: { currency: 'GBP' } });
  expect(server.registry.problemsOf('demo')).toMatchObject([
    { severity: 'error', line: 7, message: expect.stringContaining('postings in EUR') },
  ]);
  expect(
    (await visitor(await server.anotherNode(), { token: server.alice.token }).call('balance')).value.currency,
  ).toBe('EUR');

  rmSync(join(server.directory, 'demo'), { recursive: true });
  await server.registry.reload('demo');
  expect(await strandedMoney(server.db, (id) => server.registry.byId(id))).toEqual([
    expect.stringMatching(/^demo .* 100.00 EUR/),
  ]);
  await server.change({});
  expect((await server.alice.login('alice', PASSWORD)).success).toBe(true);
  expect(await server.alice.money()).toBe('100.00 0.00');
});

test.each(['ledger_entries', 'ledger_transfers', 'audit_events'])(
  'the database refuses to change %s',
  async (table) => {
    const { db } = await startWallets();
    for (const statement of [
      `update ${table} set tenant_id = 'x'`,
      `delete from ${table}`,
      `truncate ${table} cascade`,
    ])
      await expect(rowsOf(db, statement)).rejects.toMatchObject({
        cause: { message: expect.stringContaining('append-only') },
      });
  },
);

test.each([
  ['update ledger_wallets set available_minor = available_minor + 1', /sum of its member/],
  ["update ledger_entries set amount_minor = 1 where account = 'deposits'", /sum to zero/],
  ["update ledger_entries set balance_minor = 1 where account = 'available'", /follows from/],
  ["update deposits set status = 'pending'", /paid deposit/],
  ["update withdrawals set status = 'rejected'", /What is held/],
  ['update withdrawals set paid_at = now()', /paid withdrawal/],
  ['update withdrawals set refunded_minor = 1', /refund/],
])('verify catches: %s', async (statement, invariant) => {
  const server = await startWallets();
  await server.alice.call('completeDeposit', (await server.alice.call('deposit', { amount: '5' })).value);
  await server.alice.withdraw('5');
  server.isTampered = true;
  await server.db.transaction(async (tx) => {
    await rowsOf(tx, 'set local session_replication_role = replica');
    await rowsOf(tx, statement);
  });
  const { checks } = await TASKS.verifyLedger(server.db);
  expect(checks.filter(({ breaches }) => breaches.length > 0)).toMatchObject([
    { invariant: expect.stringMatching(invariant) },
  ]);
});

test.each([
  [{ deposit: { min: '10,50' } }, /is not an amount/],
  [{ deposit: { min: 0.001 } }, /too many decimals. EUR has 2/],
  [{ withdrawal: { min: 20, max: 10 } }, /below the minimum/],
  [{ transfer: { feePercent: 100 } }, /below 100/],
  [{ transfer: { fixedFee: 5, max: 5 } }, /leaves nothing/],
])('marquee check names what is wrong with the terms %j', async (wallet, message) => {
  expect(await problemsOf({ 'operations.json': { wallet } })).toEqual([expect.stringMatching(message)]);
});
