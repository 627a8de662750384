import { expect, test } from 'vitest';
import { listed, startGames } from '../support/aggregator';
import { MINUTE_MS } from '../support/visitor';

/** Alice plays on two of Malta's days, either side of its midnight, which is 23:00 UTC. */
async function startWithBets() {
  const server = await startGames();
  const { clock, alice, launch } = server;
  clock.now = Date.UTC(2027, 0, 15, 22, 59);
  await alice.login('alice');
  await server.signInAdmin();
  const [slot, wheel] = [await launch(alice), await launch(alice, 'wheel')];
  await slot.bet('lost', 10);
  await slot.win('w1', 'lost', 0);
  await slot.bet('late', 5, { round: 'round-9' });
  clock.now += MINUTE_MS;
  await slot.win('w2', 'late', 7.5);
  await wheel.bet('won', 2);
  await wheel.win('w3', 'won', 72);
  await wheel.bet('undone', 30);
  await wheel.rollback('r', 'undone');
  await slot.bet('open', 4);
  return server;
}

test('history, profit and loss, and the balance tell the same story', async () => {
  const { alice, agent } = await startWithBets();
  const ids = async (filter) => (await alice.call('bets', filter)).value.content.map(({ id }) => id);
  const totals = { count: 3, stake: '17.00', win: '79.50', net: '62.50' };
  expect((await alice.call('bets', { pageSize: 2 })).value).toMatchObject({
    ...{ total: 5, totalPages: 3, totals, openStake: '4.00' },
  });
  expect(await alice.money()).toBe('158.50 0.00');
  expect(await ids()).toEqual(['open', 'undone', 'won', 'late', 'lost']);
  expect(await ids({ pageSize: 2, pageNum: 2 })).toEqual(['won', 'late']);
  expect(await ids({ to: '2027-01-15' })).toEqual(['late', 'lost']);
  expect(await ids({ from: '2027-01-16', gameType: 'LIVE', status: 'settled' })).toEqual(['won']);
  expect((await alice.call('profitAndLoss')).value).toMatchObject({
    totals,
    days: [
      { day: '2027-01-16', count: 1, net: '70.00' },
      { day: '2027-01-15', count: 2, net: '-7.50' },
    ],
    types: [
      { gameType: 'RNG', net: '-7.50' },
      { gameType: 'LIVE', net: '70.00' },
    ],
  });
  await agent.login('agent');
  expect((await agent.call('bets')).value.total).toBe(0);
  expect(await alice.outcome('bets', { from: '2027-02-30' })).toBe('invalid_field');
});

test("exports hold the same rows, and a game's name stays text", async () => {
  const { alice, hub, clock, runJobs, launch } = await startGames();
  hub.games = [listed('sum', '=1+1, "wild"', 'North Studio', 'Slots')];
  clock.now += 60 * MINUTE_MS;
  await runJobs();
  const game = await launch(alice, 'sum');
  await game.bet('b', 3);
  await game.win('w', 'b', 0.125);
  const rowsOf = async (name) => (await alice.call(name)).value.csv.trim().split('\r\n').slice(1);
  expect(await rowsOf('exportBets')).toEqual([
    `2027-01-15 14:00:00,"'=1+1, ""wild""",North Studio,Settled,3.00,0.125,-2.875,EUR,b,,`,
  ]);
  expect(await rowsOf('exportProfitAndLoss')).toEqual(['2027-01-15,1,3.00,0.125,-2.875,EUR']);
});

test("a vendor's draw and pick are kept, and nothing else in `meta` stops a bet", async () => {
  const { alice, game } = await startGames();
  const metas = [null, 'text', { draw: 7, pick: {} }, { draw: 'A\u00001', pick: 'x'.repeat(500) }];
  for (const [index, meta] of metas.entries())
    expect(await game.bet(`b${index}`, 1, { meta })).toMatch(/^OK/);
  const details = (await alice.call('bets')).value.content.map(({ draw, pick }) => [draw, pick]);
  expect(details).toEqual([['A1', 'x'.repeat(100)], ...Array(3).fill([undefined, undefined])]);
});

test('staff find bets by member, game, round or id', async () => {
  const { admin, agent } = await startWithBets();
  const found = async (query) =>
    (await admin.call('findBets', query)).value.content.map(({ id, member }) => `${member.account} ${id}`);
  expect(await found({ search: 'ALICE' })).toHaveLength(5);
  expect(await found({ search: 'wheel' })).toEqual(['alice undone', 'alice won']);
  expect(await found({ search: 'round-9' })).toEqual(['alice late']);
  expect(await found({ search: 'lost' })).toEqual(['alice lost']);
  expect(await found({ memberId: agent.id })).toEqual([]);
});

test('the report counts a bet on the day it settled, and what was owed at the end of the range', async () => {
  const { admin, alice, player } = await startWithBets();
  const { id } = (await alice.call('deposit', { amount: '50' })).value;
  await player.call('completeDeposit', { id });
  await alice.call('confirmReceipt', { id: await alice.bePaid('20') });
  await alice.withdraw('15');
  expect((await admin.call('report', { from: '2027-01-15' })).value).toMatchObject({
    days: [
      { day: '2027-01-16', bets: 2, revenue: '-72.50', deposits: '50.00', withdrawals: '20.00' },
      { day: '2027-01-15', bets: 1, revenue: '10.00', deposits: '0.00', withdrawals: '0.00' },
    ],
    totals: { bets: 3, stakes: '17.00', wins: '79.50', revenue: '-62.50' },
    owed: { wallets: '188.50', gameWallets: '0.00', openBets: '4.00', total: '192.50' },
  });
  const firstDay = { from: '2027-01-15', to: '2027-01-15' };
  expect((await admin.call('report', firstDay)).value.owed).toMatchObject({
    wallets: '85.00',
    openBets: '5.00',
  });
  expect((await admin.call('exportReport', firstDay)).value.csv.trim().split('\r\n').at(-1)).toMatch(
    /^Total,1,10.00,0.00,10.00,0.00,0.00,90.00,EUR,/,
  );
  expect(await admin.outcome('report', { from: '2027-01-17' })).toBe('days_reversed');
  expect(await admin.outcome('report', { from: '2026-01-01' })).toBe('too_many_days');
});

test('winners are real wins above their stake, under masked names, for a week', async () => {
  const { player, game, launch, join, clock } = await startGames();
  const board = async (query) => {
    const { value } = await player.call('rankList', query);
    return Object.values(value).map((rows) => rows.map(({ vo }) => `${vo.account} ${vo.winAmount}`));
  };
  expect(await board()).toEqual([[], []]);
  const wheel = await launch(await join('bartholomew', { balance: '10' }), 'wheel');
  for (const [id, at, prize] of [
    ['big', game, 50],
    ['even', game, 2],
    ['undone', game, 900],
    ['live', wheel, 20],
    ['small', game, 3],
  ]) {
    await at.bet(id, 2);
    await at.win(`${id} win`, id, prize);
  }
  await game.rollback('r', 'undone');
  expect(await board()).toEqual([
    ['a*** 3.00', 'b***w 20.00', 'a*** 50.00'],
    ['a*** 50.00', 'b***w 20.00'],
  ]);
  expect(await board({ gameCategory: 'LIVE' })).toEqual([['b***w 20.00'], ['b***w 20.00']]);
  expect(await board({ limitNum: 1 })).toEqual([['a*** 3.00'], ['a*** 50.00']]);
  clock.now += 7 * 24 * 60 * MINUTE_MS + 1;
  expect(await board()).toEqual([[], []]);
});
