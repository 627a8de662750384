import { expect, test } from 'vitest';
import { settleDue } from '@/server/features/agents/settlement/jobs';
import { rowsOf } from '../support/database';
import { DAY_MS, flat, HOUR_MS, startTeam } from '../support/teams';
import { MINUTE_MS } from '../support/visitor';

/** Malta is an hour ahead of UTC in winter. */
const midnight = (day) => `2027-01-${day}T00:00+01:00`;

const statements = async (agent, query) =>
  (await agent.call('income', { sort: 'periodStart', ...query })).value.content;

test('a wage is paid the next day, less what is paid below, with a statement of its working', async () => {
  const operations = { agents: { activeMinValidBet: { dailyWage: '100' } } };
  const { agent, north, south, nora, sam, alice, admin, give, agree, play, pass, earned } = await startTeam({
    operations,
  });
  await give('dailyWage', [...flat('1.2', 1), { from: '1000', activeMembers: 2, rate: '1.5' }]);
  await agree(agent, north, 'dailyWage', flat('1.2', 1));
  await agree(agent, south, 'dailyWage', flat('1', 2));
  await play(nora, 7777);
  await pass(midnight(16));
  await Promise.all([play(nora, 1000.99, 5), play(sam, 100), play(alice, 99.99), play(north, 0)]);
  await pass('2027-01-16T23:59+01:00');
  expect(await earned(agent, north, south)).toEqual(['0.00', '0.00', '0.00']);
  await pass(midnight(17));
  expect(await earned(agent, north, south)).toEqual(['6.00', '12.01', '0.00']);
  expect(await statements(agent)).toMatchObject([
    {
      ...{
        kind: 'purpose.dailyWage',
        periodStart: { createdAt: '2027-01-15T23:00:00.000Z' },
        base: '1200.98',
      },
      ...{
        activeMembers: 2,
        activeMinValidBet: '100.00',
        tierFrom: '1000.00',
        tierActiveMembers: 2,
        rate: '1.5',
      },
      ...{ gross: '18.01', deductions: '12.01', payout: '6.00' },
    },
  ]);
  expect(await statements(agent, { whose: 'team', sort: 'member' })).toMatchObject([
    { member: { account: 'north' }, payout: '12.01' },
    { member: { account: 'south' }, rate: '0', payout: '0.00' },
  ]);
  expect((await north.call('transactions')).value.content).toMatchObject([
    { purpose: 'dailyWage', amount: '12.01', detail: '2027-01-16' },
  ]);
  expect((await admin.call('settlementRuns')).value).toMatchObject({
    next: [{ kind: 'dailyWage', state: 'running' }],
    content: [{ statements: 3, paid: '18.01' }],
  });
});

test("a dividend carries a team's win and an agent's debt, through quiet days and a new contract", async () => {
  const { agent, north, south, nora, sam, give, agree, play, pass, earned } = await startTeam();
  await give('dividend', flat('30'));
  for (const each of [north, south]) await agree(agent, each, 'dividend', flat('25'));
  await pass(midnight(16));
  await Promise.all([play(nora, 10_000), play(sam, 10_000, 20_000)]);
  await pass(midnight(17));
  expect(await earned(agent, north, south)).toEqual(['0.00', '2500.00', '0.00']);
  await give('dividend', flat('40'));
  await pass(midnight(20));
  await play(sam, 10_000);
  await pass(midnight(21));
  expect(await earned(agent, north, south)).toEqual(['1500.00', '2500.00', '0.00']);
  expect(await statements(agent)).toMatchObject([
    { debtOut: '2500.00' },
    { gross: '4000.00', debtIn: '2500.00', debtOut: '0.00' },
  ]);
  expect(await statements(south)).toMatchObject([
    { carryOut: '-10000.00' },
    { carryIn: '-10000.00', base: '0.00' },
  ]);
});

test('a bet counts when it settles, and a later rollback adjusts the open period', async () => {
  const { agent, nora, give, play, pass, launch, clock } = await startTeam();
  await give('hourlySalary', flat('10'));
  await pass(clock.now + HOUR_MS);
  const undo = await play(nora, 100, 30);
  const game = await launch(nora);
  await game.bet('slow', 500, { round: '1' });
  await game.bet('void', 900);
  await game.rollback('r', 'void');
  await pass(clock.now + HOUR_MS);
  await undo();
  await game.rollback('end', 'none', { round: '1', round_closed: true });
  await pass(clock.now + HOUR_MS);
  expect(await statements(agent)).toMatchObject([
    { base: '100.00', netLoss: '70.00', payout: '10.00' },
    { base: '400.00', netLoss: '430.00', payout: '40.00' },
  ]);
});

test("the part of a rollback that a salary's period does not cover comes off the next ones", async () => {
  const { agent, north, nora, sam, give, agree, play, pass, clock, earned } = await startTeam();
  await give('hourlySalary', flat('10'));
  await agree(agent, north, 'hourlySalary', flat('4'));
  const passHour = () => pass(clock.now + HOUR_MS);
  await passHour();
  const undo = await play(nora, 1000);
  await passHour();
  await undo();
  await passHour();
  await passHour();
  await Promise.all([play(nora, 300), play(sam, 2000)]);
  await passHour();
  await play(nora, 900);
  await passHour();
  // As if the bet had never been placed: 4% of 1,200, and 10% of 3,200 less that.
  expect(await earned(north, agent)).toEqual(['48.00', '272.00']);
  expect(await statements(north)).toMatchObject([
    { carryOut: '0.00' },
    { carryOut: '-1000.00' },
    { carryIn: '-1000.00', carryOut: '-700.00' },
    { base: '200.00', carryOut: '0.00', debtOut: '0.00' },
  ]);
});

test('new terms and an end both wait for the next period', async () => {
  const { agent, north, nora, admin, give, agree, play, pass, clock } = await startTeam();
  await give('realTimeSalary', flat('10'));
  await agree(agent, north, 'realTimeSalary', flat('1'));
  const playThenPass = async () => (await play(nora, 100), pass(clock.now + 5 * MINUTE_MS));
  await playThenPass();
  const { id } = await agree(agent, north, 'realTimeSalary', flat('2'));
  await playThenPass();
  await admin.call('endContract', { id, reason: 'Asked to' });
  await playThenPass();
  await playThenPass();
  const payouts = async (each) => (await statements(each)).map(({ payout }) => payout);
  expect([await payouts(north), await payouts(agent)]).toEqual([
    ['1.00', '2.00'],
    ['9.00', '8.00', '10.00'],
  ]);
});

test('after downtime two nodes catch up together, and pay each period once', async () => {
  const server = await startTeam();
  const { agent, nora, app, db, clock, registry, give, play, goTo, earned } = server;
  await give('realTimeSalary', flat('1'));
  for (const hours of [1, 2, 500]) {
    await goTo(clock.now + hours * HOUR_MS);
    await play(nora, 100);
  }
  await goTo(clock.now + DAY_MS);
  const other = await server.anotherNode();
  const settle = () =>
    settleDue(
      { db, tenant: registry.byId('demo'), nowMs: clock.now, ledgerHooks: app.ledgerHooks },
      { kind: 'realTimeSalary', period: 'fiveMinutes' },
    );
  // Nothing is settled ahead of the bets that are still to be rolled up.
  await settle();
  await Promise.all([server.runJobs(), other.runJobs(), settle()]);
  await Promise.all([server.runJobs(), other.runJobs(), settle(), settle()]);
  expect([await earned(agent), (await statements(agent)).length]).toEqual([['3.00'], 3]);

  // Even a schedule that has been put back pays nothing twice.
  await db.execute(
    'update settlement_schedules s set period_start = r.period_start, period_end = r.period_end from settlement_runs r',
  );
  await expect(settle()).rejects.toThrow();
  expect(await earned(agent)).toEqual(['3.00']);
});

test('a settlement is a pg-boss job, which is kept and tried again if it fails', async () => {
  const { agent, nora, db, clock, give, play, pass, runJobs, earned } = await startTeam();
  await give('hourlySalary', flat('1'));
  await pass(clock.now + HOUR_MS);
  await play(nora, 100);
  await db.execute('delete from pgboss.job');
  await db.execute('alter table settlement_runs add constraint broken check (false)');
  await expect(pass(clock.now + HOUR_MS)).rejects.toThrow();
  await db.execute('alter table settlement_runs drop constraint broken');
  expect([await earned(agent), await rowsOf(db, 'select state from pgboss.job')]).toEqual([
    ['0.00'],
    [{ state: 'retry' }],
  ]);
  await db.execute("update pgboss.job set start_after = now() - interval '1 second'");
  await runJobs();
  expect([await earned(agent), await rowsOf(db, 'select state from pgboss.job')]).toEqual([
    ['1.00'],
    [{ state: 'completed' }],
  ]);
});

test.each([
  ['go forward', '2027-03-28T00:00+01:00', 23],
  ['go back', '2027-10-31T00:00+02:00', 25],
])('on the day when the clocks %s, each hour and the day are paid once', async (_, start, hours) => {
  const { agent, nora, clock, give, play, goTo, pass } = await startTeam();
  await goTo(Date.parse(start) - MINUTE_MS);
  await give('hourlySalary', flat('1'));
  await give('dailyWage', flat('1'));
  // One more, which is the next day's.
  for (let hour = 0; hour <= hours; hour++) {
    await goTo(Date.parse(start) + hour * HOUR_MS);
    await play(nora, 100);
    if (hour % 6 === 0) await pass(clock.now);
  }
  await pass(clock.now);
  expect((await agent.call('hourlySalary')).value).toMatchObject({
    total: hours,
    totals: { payout: `${hours}.00` },
  });
  expect((await agent.call('dailyWage')).value.content).toMatchObject([{ payout: `${hours}.00` }]);
});

test('a clock that steps back reopens no period', async () => {
  const { agent, south, nora, clock, give, agree, play, goTo, pass, earned } = await startTeam();
  await give('realTimeSalary', flat('1'));
  await pass(clock.now + 10 * MINUTE_MS);
  await play(nora, 100);
  await pass(clock.now + 5 * MINUTE_MS);
  await goTo(clock.now - 6 * MINUTE_MS);
  await agree(agent, south, 'realTimeSalary', flat('1'));
  await play(nora, 500);
  await pass(clock.now + 20 * MINUTE_MS);
  expect(await earned(agent)).toEqual(['6.00']);
});

test("a dividend with a new period waits for the old one's carry", async () => {
  const { agent, nora, admin, app, db, clock, registry, give, play, goTo, pass, runJobs } = await startTeam();
  const { id } = await give('dividend', flat('30'), 'weekly');
  await pass(midnight(18));
  await play(nora, 1000, 2000);
  await admin.call('endContract', { id, reason: 'To be daily' });
  await give('dividend', flat('30'), 'daily');
  expect((await agent.call('ownContracts')).value).toMatchObject([{ status: 'ended' }, { status: 'active' }]);
  await goTo(Date.parse(midnight(25)));
  await play(nora, 1000);
  await runJobs();
  await goTo(Date.parse(midnight(26)));
  await settleDue(
    { db, tenant: registry.byId('demo'), nowMs: clock.now, ledgerHooks: app.ledgerHooks },
    { kind: 'dividend', period: 'daily' },
  );
  await pass(clock.now);
  await runJobs();
  expect(await statements(agent)).toMatchObject([
    { carryOut: '-1000.00' },
    { carryIn: '-1000.00', payout: '0.00' },
  ]);
});

test('a change of time zone skips nothing and pays nothing twice', async () => {
  const { agent, nora, clock, give, play, pass, operate, earned } = await startTeam();
  await give('dailyWage', flat('1'));
  await pass(midnight(16));
  for (let turn = 0; turn < 12; turn++) {
    if (turn % 4 === 2) await operate({}, { timeZone: turn === 6 ? 'America/Sao_Paulo' : 'Asia/Kathmandu' });
    await play(nora, 100);
    await pass(clock.now + 5 * HOUR_MS);
  }
  await pass(clock.now + DAY_MS);
  expect(await earned(agent)).toEqual(['12.00']);
});

test('a kind waits while its flag is off, and then catches up', async () => {
  const { agent, nora, admin, hub, clock, give, play, pass, change, earned } = await startTeam();
  const turn = (HOURSAL3) => change({ flags: { HOURSAL3 }, operations: { aggregator: hub.settings } });
  await give('hourlySalary', flat('1'));
  await pass(clock.now + HOUR_MS);
  await turn(0);
  await play(nora, 100);
  await pass(clock.now + HOUR_MS);
  expect([await earned(agent), (await admin.call('settlementRuns')).value.next[0].state]).toEqual([
    ['0.00'],
    'paused',
  ]);
  await turn(1);
  await pass(clock.now + HOUR_MS);
  expect(await earned(agent)).toEqual(['1.00']);
});

test("a vendor's bet that is heard of after its period was settled counts in the open one", async () => {
  const { agent, alice, hub, clock, give, pass } = await startTeam({
    operations: { wallet: { type: 'transfer' } },
  });
  await give('realTimeSalary', flat('1'));
  await pass(clock.now + 10 * MINUTE_MS);
  const listed = { transaction_status: 'TS_SUCCESS', inserted_at: '2027-01-15T12:06:00', game_code: 'moon' };
  hub.transactions = [
    { ...listed, transaction_uuid: 'b', kind: 'TK_BET', amount: 10_000_000, round_closed: true },
  ];
  await alice.call('bets');
  await pass(clock.now + 5 * MINUTE_MS);
  expect(await statements(agent)).toMatchObject([
    { periodStart: { createdAt: '2027-01-15T12:10:00.000Z' }, payout: '1.00' },
  ]);
});
