import { expect, test } from 'vitest';
import { subMinor } from '../support/aggregator';
import { problemsOf } from '../support/load';
import { guarded } from '../support/protection';
import { NORTH, startTransferWallet } from '../support/transfer-wallet';
import { brand } from '../support/visitor';

async function startFunded(settings) {
  const server = await startTransferWallet(settings);
  await server.move('in', '30');
  /** Alice stakes 1.00 after each of these numbers of minutes, with no page of the brand open. */
  const play = async (...pauses) => {
    for (const minutes of pauses) {
      await server.wait(minutes * 60);
      server.stake(1);
    }
  };
  return Object.assign(server, { play });
}

test('money is recalled within half a minute of the stake that reaches a time limit', async () => {
  const { alice, play, wait, move, atVendor, clock, stake } = await startFunded();
  await alice.limit('time', '30');
  await play(10, 10);
  await wait(570);
  clock.now += 30_000;
  stake(1);
  expect(atVendor()).toBe(27);
  await wait(30);
  expect([atVendor(), await alice.money(), await move('in', '1')]).toEqual([
    0,
    '97.00 0.00',
    'time_limit_reached',
  ]);
});

test('money is recalled when a reality check falls due, as is a win that comes after, until it is answered', async () => {
  const { alice, hub, play, wait, move, atVendor } = await startFunded();
  await alice.call('setRealityCheck', { minutes: 20 });
  await play(10);
  await wait(595);
  expect(atVendor()).toBe(29);
  await wait(5);
  expect([atVendor(), await move('in', '1')]).toEqual([0, 'reality_check_due']);
  hub.wallets[NORTH] += subMinor(8);
  await wait(30);
  expect(await alice.money()).toBe('107.00 0.00');
  await alice.call('acknowledgeRealityCheck');
  await move('in', '10');
  await wait(60);
  expect(atVendor()).toBe(10);
});

test('a stake after a long pause does not get round a reality check that was due', async () => {
  const { alice, hub, play, wait, atVendor } = await startFunded();
  await alice.call('setRealityCheck', { minutes: 20 });
  hub.turnsAway.withdraw = [403, {}];
  await play(10, 30);
  hub.turnsAway = {};
  await wait(30);
  expect([atVendor(), await alice.launch()]).toEqual([0, 'reality_check_due']);
});

test('money is recalled once the stakes at a vendor pass a stake limit, however little was moved in', async () => {
  const { alice, hub, stake, wait, move, atVendor } = await startFunded();
  await alice.limit('stake', '50');
  hub.wallets[NORTH] += subMinor(40);
  stake(50);
  await wait(30);
  expect(atVendor()).toBe(20);
  stake(1);
  await wait(30);
  expect([atVendor(), await move('in', '1')]).toEqual([0, 'stake_limit_reached']);
});

test.each([
  ['a time limit that is used up', ({ alice }) => alice.limit('time', '0')],
  ['a loss limit below it', ({ alice }) => alice.limit('loss', '29')],
  [
    'suspension',
    ({ admin, alice }) =>
      admin.call('suspendMember', { memberId: alice.id, suspended: true, reason: 'Review' }),
  ],
])('money that has lain at a vendor is recalled at once on %s', async (_name, change) => {
  const server = await startFunded();
  await server.wait(20 * 60);
  await change(server);
  await server.wait(0);
  expect(server.atVendor()).toBe(0);
});

test('idle money stays at a vendor, unless a limit would have to be watched there', async () => {
  const { alice, wait, atVendor } = await startFunded();
  await alice.limit('loss', '30');
  await wait(7200);
  expect(atVendor()).toBe(30);
  await alice.login('alice');
  await alice.limit('time', '600');
  await wait(0);
  expect(atVendor()).toBe(0);
});

test('money is recalled when a time limit cannot be watched, since the aggregator lists no bets', async () => {
  const { alice, hub, wait, atVendor } = await startFunded();
  await alice.limit('time', '30');
  hub.turnsAway.list = [500, {}];
  await wait(270);
  expect(atVendor()).toBe(30);
  await wait(30);
  expect(atVendor()).toBe(0);
});

test('money is recalled from a game that is played while closed, and can then go to another', async () => {
  const { operate, stake, wait, move, atVendor } = await startFunded();
  await operate({ wallet: { type: 'transfer' }, catalogue: { maintenance: ['moon'] } });
  await wait();
  stake(1);
  await wait();
  expect(atVendor()).toBe(0);
  await move('in', '10');
  await wait();
  expect(atVendor()).toBe(10);
});

test('a prize that comes weeks later is recorded, and is no play', async () => {
  const { alice, hub, move, list, wait } = await startFunded();
  await move('out', '30');
  for (const days of [2, 20]) await wait(days * 86_400);
  hub.wallets[NORTH] += subMinor(50);
  list('prize', 'TK_JP_WIN', 50);
  await wait(86_400);
  await alice.login('alice');
  expect((await alice.call('bets')).value.totals.win).toBe('50.00');
  await alice.limit('time', '30');
  await alice.launch();
  await wait(600);
  list('another', 'TK_JP_WIN', 5);
  await wait(30);
  expect(await alice.limits()).toEqual(['time day 0/30']);
});

test('a highest stake is refused with a transfer wallet, which cannot enforce it', async () => {
  const withWallet = (type) => problemsOf(brand('demo', { operations: { wallet: { type, maxStake: '5' } } }));
  expect(await withWallet('seamless')).toEqual([]);
  expect(await withWallet('transfer')).toEqual([expect.stringMatching(/^error .*wallet\.maxStake/)]);
});

test("a limit that is set on one of a person's accounts recalls the money of another", async () => {
  const { move, wait, join, atVendor } = await startTransferWallet();
  const second = guarded(await join('second', { email: 'alice@example.com' }));
  await move('in', '60');
  await wait();
  await second.limit('loss', '50');
  await wait(1);
  expect(atVendor()).toBe(0);
});

test('the money is recalled when the time runs out, and not only after a stake that passes it', async () => {
  const { alice, move, wait, stake, atVendor } = await startTransferWallet();
  await alice.limit('time', '30');
  await move('in', '30');
  for (const minutes of [10, 10, 9]) {
    await wait(minutes * 60 - 30);
    stake(1);
    await wait(30);
  }
  expect(atVendor()).toBe(27);
  await wait(120);
  expect(atVendor()).toBe(0);
});
