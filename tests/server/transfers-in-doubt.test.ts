import { expect, test } from 'vitest';
import { selfRequestTo } from '@/server/platform/http/self-request';
import { aggregatorFor } from '@/server/providers/brand-providers';
import { subMinor } from '../support/aggregator';
import { rowsOf } from '../support/database';
import { NORTH, startTransferWallet } from '../support/transfer-wallet';
import { startWallets } from '../support/wallets';

const REFUSALS = [
  [400, { error: 'Invalid parameters' }],
  [401, {}],
  [403, {}],
  [429, 'Too Many Requests'],
  [200, { status: 'RS_ERROR_INVALID_PARTNER' }],
  [200, { status: 'RS_ERROR_USER_DISABLED' }],
  [200, { status: 'RS_ERROR_NOT_ENOUGH_MONEY' }],
];

const NO_SUCH_CALL = [404, { error: 'Not found' }];

/** Alice has a transfer of 30.00 that has gone unanswered for two minutes. */
async function startInDoubt(direction, loses) {
  const server = await startTransferWallet();
  if (direction === 'out') await server.move('in', '30');
  server.hub.loses = loses;
  await server.move(direction, '30');
  await server.wait(120);
  const queue = async () => (await server.admin.call('gameTransferQueue')).value;
  return Object.assign(server, { queue, id: (await queue())[0].id });
}

test('a transfer that is refused outright is over at once, and its money released', async () => {
  const { alice, hub, move, log } = await startTransferWallet();
  await move('in', '10');
  for (const refusal of REFUSALS) {
    hub.turnsAway = { deposit: refusal, withdraw: refusal };
    expect([await move('in', '30'), await move('out', '5'), await alice.money()], String(refusal[0])).toEqual(
      ['transfer_refused', 'game_wallet_short', '90.00 0.00'],
    );
  }
  expect(log.join()).toContain('RS_ERROR_INVALID_PARTNER');
});

test('copies of one request that are all refused release its money', async () => {
  const { alice, hub, move } = await startTransferWallet();
  hub.turnsAway.deposit = [403, {}];
  await Promise.all([1, 2, 3].map(() => move('in', '30', { 'idempotency-key': 'one' })));
  expect(await alice.money()).toBe('100.00 0.00');
});

test.each([[500], [408], [409], [302]])('status %i does not say that nothing moved', async (status) => {
  const { alice, hub, move } = await startTransferWallet();
  hub.turnsAway.deposit = [status, {}];
  expect([await move('in', '30'), await alice.money()]).toEqual(['pending', '70.00 30.00']);
});

test('the refusal of a retry releases nothing, until the aggregator says how the transfer went', async () => {
  const { alice, hub, move, wait } = await startTransferWallet();
  const key = { 'idempotency-key': 'one' };
  hub.loses = 'answers';
  await move('in', '30', key);
  hub.loses = undefined;
  for (const refusal of REFUSALS) {
    hub.turnsAway = { deposit: refusal, check_transfer: NO_SUCH_CALL };
    expect([await move('in', '30', key), await alice.money()]).toEqual(['pending', '70.00 30.00']);
  }
  delete hub.turnsAway.check_transfer;
  await wait();
  expect([await alice.money(), hub.wallets]).toEqual(['70.00 0.00', { [NORTH]: subMinor(30) }]);
});

test('a transfer in doubt is asked about less and less often, and at least hourly', async () => {
  const { hub, move, wait, callsTo } = await startTransferWallet();
  hub.turnsAway.deposit = [500, {}];
  await move('in', '30');
  for (let seconds = 0; seconds < 600; seconds += 15) await wait(15);
  expect(callsTo('deposit').length).toBeLessThan(12);
  await wait(86_400);
  const before = callsTo('deposit').length;
  await wait(3600);
  expect(callsTo('deposit')).toHaveLength(before + 1);
});

test('a transfer is only asked about once the aggregator may have forgotten its id', async () => {
  const { alice, hub, wait, callsTo } = await startInDoubt('in', 'answers');
  Object.assign(hub, { loses: undefined, calls: [] });
  await wait(100 * 86_400);
  await alice.login('alice');
  expect([callsTo('deposit'), await alice.money()]).toEqual([[], '70.00 0.00']);
});

test('the sandbox vendor says how a transfer went, as the aggregator does', async () => {
  const { alice, app, db, registry } = await startWallets({ operations: { wallet: { type: 'transfer' } } });
  for (const [direction, amount] of [
    ['in', '1'],
    ['out', '2'],
  ])
    await alice.call('walletTransfer', { vassalage: 'PT', direction, amount });
  const rows = await rowsOf(db, 'select id, product from game_transfers order by direction');
  const context = { db, keys: app.keys, tenant: registry.byId('demo'), requestSelf: selfRequestTo(app) };
  const checks = [...rows, { ...rows[0], id: 'unknown' }].map((row) =>
    aggregatorFor(context).checkTransfer({ ...row, memberId: alice.id }),
  );
  expect(await Promise.all(checks)).toEqual(['done', 'refused', undefined]);
});

test('recalling again repeats the recall that is in doubt, and starts no other', async () => {
  const { alice, hub, move, callsTo } = await startTransferWallet();
  await move('in', '30');
  hub.turnsAway.withdraw = [500, {}];
  for (let times = 0; times < 3; times++) await alice.call('recallAll');
  expect(new Set(callsTo('withdraw').map((call) => call.transaction_uuid)).size).toBe(1);
  hub.turnsAway = {};
  await alice.call('recallAll');
  expect(await alice.money()).toBe('100.00 0.00');
});

test('a wallet is opened before its first use, and a failure to open it stops nothing', async () => {
  const { alice, hub, move, callsTo } = await startTransferWallet();
  expect(hub.calls.slice(-2)).toMatchObject([
    { path: '/transfer_wallet/create_wallet', user: alice.id, product: NORTH, currency: 'EUR' },
    { path: '/game/url' },
  ]);
  hub.turnsAway.create_wallet = NO_SUCH_CALL;
  expect([await move('in', '1'), await move('in', '1'), await alice.launch()]).toEqual([
    'done',
    'done',
    'ok',
  ]);
  expect(callsTo('create_wallet')).toHaveLength(2);
});

test.each([
  ['in', 'answers', 'done', '70.00 0.00'],
  ['in', 'requests', 'refused', '100.00 0.00'],
  ['out', 'answers', 'done', '100.00 0.00'],
  ['out', 'requests', 'refused', '70.00 0.00'],
])('staff settle a transfer %s whose %s were lost as %s, once', async (direction, loses, outcome, money) => {
  const { alice, admin, hub, queue, id, wait, callsTo } = await startInDoubt(direction, loses);
  expect(await queue()).toMatchObject([
    { member: { account: 'alice' }, vendorName: NORTH, direction, amount: '30.00', tries: 2 },
  ]);
  const decide = (reason) => admin.outcome('decideGameTransfer', { id, outcome, reason });
  expect([await decide(' '), await decide('Seen in their back office'), await decide('Again')]).toEqual([
    'reason_needed',
    'ok',
    'already_decided',
  ]);
  Object.assign(hub, { loses: undefined, calls: [] });
  await wait(3600);
  await alice.login('alice');
  expect([await alice.money(), callsTo('deposit'), callsTo('withdraw')]).toEqual([money, [], []]);
});

test('staff have a transfer asked about now, and the audit log has what they did', async () => {
  const { alice, admin, hub, queue, id, wait } = await startInDoubt('in', 'requests');
  hub.loses = undefined;
  await wait(0);
  expect(await queue()).toMatchObject([{ lastAnswer: expect.stringContaining('unreachable') }]);
  await admin.call('retryGameTransfer', { id });
  await wait(0);
  expect([await queue(), await alice.money()]).toEqual([[], '70.00 0.00']);
  expect((await admin.call('auditLog', { memberId: alice.id })).value.content).toMatchObject([
    { details: { id, amount: '30.00' } },
  ]);
});

test('staff cannot settle a transfer while the aggregator is being asked about it', async () => {
  const { alice, admin, hub, id, wait } = await startInDoubt('in', 'requests');
  const decide = () => admin.outcome('decideGameTransfer', { id, outcome: 'refused', reason: 'Not there' });
  let meanwhile;
  hub.loses = undefined;
  hub.turnsAway.deposit = async () => ((meanwhile = await decide()), [500, {}]);
  await wait(60);
  expect([meanwhile, await decide(), await alice.money()]).toEqual([
    'transfer_being_asked',
    'ok',
    '100.00 0.00',
  ]);
});
