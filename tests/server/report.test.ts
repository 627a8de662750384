import { expect, test } from 'vitest';
import { TASKS } from '@/server/app/tasks';
import { REPORT_INVARIANTS } from '@/server/features/reports/invariants';
import { MIGRATIONS } from '@/server/platform/db/migrate';
import { toMinor } from '@/shared/money/amount';
import { seededRandom } from '@/shared/seeded-random';
import { subMinor, startGames } from '../support/aggregator';
import { rowsOf } from '../support/database';
import { BANK } from '../support/money';
import { promotion } from '../support/rewards';
import { DAY_MS, flat, HOUR_MS, startTeam } from '../support/teams';

const FEES = {
  deposit: { fixedFee: '0.30' },
  withdrawal: { fixedFee: '1' },
  transfer: { feePercent: '2' },
};

const exact = (amount) => (amount.startsWith('-') ? -toMinor(amount.slice(1), 5) : toMinor(amount, 5));
const sum = (amounts) => amounts.reduce((total, amount) => total + exact(amount), 0n);
const read = async ({ admin }, days) => (await admin.call('report', days)).value;
const on = (day) => ({ from: `2027-01-${day}`, to: `2027-01-${day}` });

test('a refund, a rollback and a further prize count on their own day, where Today shows the same', async () => {
  const server = await startTeam({ operations: { wallet: FEES } });
  const { admin, alice, game, clock, goTo } = server;
  const id = await alice.bePaid('20');
  await alice.dispute(id);
  for (const bet of ['undone', 'raised']) {
    await game.bet(bet, 10);
    await game.win(`${bet} win`, bet, 3);
  }
  await goTo(clock.now + DAY_MS);
  await admin.call('decideWithdrawal', { id, decision: 'refund' });
  await game.rollback('r', 'undone');
  await game.win('prize', 'raised', 50);
  await (await server.launch(alice)).bet('open', 4);
  await alice.bePaid('5');

  const { days, owed } = await read(server, { from: '2027-01-15' });
  expect(days).toMatchObject([
    { bets: -1, stakes: '-10.00', wins: '47.00', withdrawals: '5.00' },
    { bets: 2, stakes: '20.00', wins: '6.00', withdrawals: '20.00' },
  ]);
  expect(days[0]).toMatchObject({
    ...{ owedAtStart: '200066.00', owedAtEnd: '200138.00' },
    movements: {
      refunds: '20.00',
      payouts: '-4.00',
      withdrawalFees: '-1.00',
      stakes: '10.00',
      wins: '47.00',
    },
  });
  expect((await admin.call('figures')).value).toMatchObject({
    withdrawals: { count: 1, amount: '5.00' },
    refunds: '20.00',
    owed: owed.total,
  });
});

test('neither a node whose clock is behind nor a new time zone changes a closed day', async () => {
  const server = await startTeam();
  const { admin, alice, clock, goTo, operate } = server;
  const add = () =>
    admin.call('adjustBalance', { memberId: alice.id, direction: 'credit', amount: '7', reason: 'Late' });
  await goTo(Date.parse('2027-01-16T00:00:01+01:00'));
  const closed = await read(server, on(15));
  await goTo(clock.now - 2000);
  await add();
  expect((await admin.call('figures')).value.owed).toBe('200107.00');
  await operate({}, { timeZone: 'America/Sao_Paulo' });
  await add();
  await goTo(clock.now + 12 * HOUR_MS);
  expect(await read(server, on(15))).toEqual(closed);
  expect((await read(server, on(16))).totals.movements.adjustments).toBe('14.00');
});

test("a vendor's bet that is heard of after midnight counts on the day it is heard of", async () => {
  const server = await startTeam({ operations: { wallet: { type: 'transfer' } } });
  const { alice, hub, goTo } = server;
  await alice.call('walletTransfer', { vassalage: 'north_studio', direction: 'in', amount: '30' });
  await goTo(Date.parse('2027-01-16T00:01+01:00'));
  const closed = await read(server, on(15));
  const listed = { transaction_status: 'TS_SUCCESS', inserted_at: '2027-01-15T22:59:00', game_code: 'moon' };
  hub.transactions = [
    { ...listed, transaction_uuid: 'b', kind: 'TK_BET', amount: subMinor(8), round_closed: true },
  ];
  await alice.call('bets');
  expect(await read(server, on(15))).toEqual(closed);
  expect(await read(server, on(16))).toMatchObject({
    totals: { revenue: '8.00' },
    owed: { gameWallets: '22.00' },
  });
});

test('reports that are read while money moves each add up, and miss nothing', async () => {
  const server = await startGames();
  const betThenRead = async (_, index) => {
    await server.game.bet(`b${index}`, 1);
    await server.game.win(`w${index}`, `b${index}`, 0);
    const { totals, owed } = await read(server, on(15));
    expect(exact(totals.revenue) + exact(owed.total)).toBe(exact('100'));
  };
  await Promise.all([...Array.from({ length: 12 }, betThenRead), server.runJobs()]);
  expect((await read(server, on(15))).totals).toMatchObject({ bets: 12, owedAtEnd: '88.00' });
});

test('a long queue is counted whole, and `ledger verify` finds one that is wrong', async () => {
  const server = Object.assign(await startGames(), { isTampered: true });
  await server.db.execute(
    `insert into report_queue (tenant_id, member_id, at, changes)
     select tenant_id, member_id, at, '{"wallets": 1000, "wins": 2000}' from report_queue, generate_series(1, 12000)`,
  );
  expect(await read(server, on(15))).toMatchObject({ totals: { wins: '240.00' }, owed: { total: '220.00' } });
  const { checks } = await TASKS.verifyLedger(server.db);
  expect(checks.filter(({ breaches }) => breaches.length > 0).map(({ invariant }) => invariant)).toEqual(
    Object.keys(REPORT_INVARIANTS),
  );
});

/** What members could ask for, from the tables that the report does not read. */
async function owedNow({ db }) {
  const [{ owed }] = await rowsOf(
    db,
    `select ((select sum(greatest((available_minor + held_minor) * 1000 + remainder_fine, 0)) from ledger_wallets)
      + (select coalesce(sum(stake_fine), 0) from bets where status = 'open')
      + (select coalesce(sum(greatest(subMinor, 0)), 0) from (select sum(subMinor) as subMinor from (
          select member_id, case direction when 'in' then amount_fine else -amount_fine end as subMinor
            from game_transfers where status = 'done'
          union all select member_id, win_fine - stake_fine from bets where at_vendor and status <> 'rolledBack') parts
        group by member_id) members))::text as owed`,
  );
  return BigInt(owed);
}

/** Everything that moves money, each with amounts and targets left to chance. Any may be refused. */
async function actsOn(server, random, type) {
  const { admin, alice, hub, clock } = server;
  const [sent, disputed] = [[], []];
  const amount = () => random.between(2, 30).toFixed(2);
  const bets = () => sent.filter(({ kind }) => kind === 'bet');

  async function transact(kind, major, of) {
    const id = `t${sent.length}`;
    sent.push({ id, kind });
    if (type === 'seamless')
      return (await server.launch(alice))[kind](id, ...[of?.id, major].filter((each) => each !== undefined));
    if (kind === 'rollback')
      hub.transactions.find((each) => each.transaction_uuid === of.id).transaction_status = 'TS_ROLLEDBACK';
    else {
      hub.wallets['North Studio'] = Math.max(
        0,
        (hub.wallets['North Studio'] ?? 0) + subMinor(kind === 'bet' ? -major : major),
      );
      hub.transactions.push({
        ...{
          transaction_uuid: id,
          kind: `TK_${kind.toUpperCase()}`,
          amount: subMinor(major),
          game_code: 'moon',
        },
        ...{ reference_transaction_uuid: of?.id, transaction_status: 'TS_SUCCESS' },
        inserted_at: new Date(clock.now - random.between(0, 20) * HOUR_MS).toISOString().slice(0, 19),
      });
    }
  }
  await transact('bet', 1);
  const adjust = (direction, major) =>
    admin.call('adjustBalance', { memberId: alice.id, direction, amount: major, reason: 'Test' });
  const deposit = async () =>
    alice.call('completeDeposit', (await alice.call('deposit', { amount: '120' })).value);
  const toVendor = () =>
    alice.call('walletTransfer', { vassalage: 'north_studio', direction: 'in', amount: amount() });

  return [
    () => transact('bet', random.between(1, 20)),
    () => transact('bet', random.between(1, 20)),
    () => transact('win', random.between(0, 30), random.pick(bets())),
    () => transact('rollback', undefined, random.pick(sent.filter(({ kind }) => kind !== 'rollback'))),
    deposit,
    async () => {
      await deposit();
      const { id } = (await alice.withdraw(amount())).value ?? {};
      const decision = random.pick(['pay', 'pay', 'reject']);
      if (id) await admin.call('decideWithdrawal', { id, decision, reason: 'Test' });
      if (id && decision === 'pay') disputed.push(id);
    },
    async () => {
      const id = disputed.shift();
      if (id) await alice.dispute(id, random.pick([{}, { arrived: '0.50' }]));
      if (id) await admin.call('decideWithdrawal', { id, decision: 'refund' });
    },
    () => alice.paying('transferToUpline', { amount: amount() }),
    () => adjust(random.pick(['credit', 'debit']), amount()),
    () => alice.call('claimOffer', { id: 'checkin' }),
    // A prize leaves before it is taken back, or before it is heard of.
    async () => {
      await transact('bet', 1);
      await transact('win', 60, sent.at(-1));
      if (type === 'transfer') return alice.call('recallAll');
      await adjust('debit', (await alice.call('balance')).value.available);
      await transact('rollback', undefined, sent.at(-1));
    },
    ...(type === 'transfer' ? [toVendor, () => alice.call('bets')] : []),
  ];
}

test.each([
  ['seamless', 'unreportedWins'],
  ['transfer', 'overdrafts'],
])(
  'with a %s wallet, whatever happens, each day adds up and no closed day changes',
  async (type, impossible) => {
    const random = seededRandom(`report ${type}`);
    const server = await startTeam({ operations: { bankTransfer: BANK, wallet: { type, ...FEES } } });
    const { admin, clock, goTo, give, runJobs } = server;
    await server.edit('demo', { 'content/promotions.json': [promotion('checkIn', { days: ['0.25'] })] });
    await give('hourlySalary', flat('10'));
    const acts = await actsOn(server, random, type);
    const since = { from: '2027-01-15' };
    const owedAtEnd = new Map();
    let closed = [];

    for (let step = 0; step < 110; step++) {
      await random.pick(acts)();
      const day = new Date(clock.now + HOUR_MS).toISOString().slice(0, 10);
      if (random.between(0, 1) > 0.2) continue;
      if (random.between(0, 1) < 0.5) await runJobs();
      owedAtEnd.set(day, await owedNow(server));
      // Some days go by with nobody looking.
      if (random.between(0, 1) < 0.6) {
        const { days, owed } = await read(server, since);
        expect(days.slice(days.length - closed.length)).toEqual(closed);
        closed = days.slice(1);
        expect((await admin.call('figures')).value).toMatchObject({
          ...{ deposits: { amount: days[0].deposits }, withdrawals: { amount: days[0].withdrawals } },
          ...{ refunds: days[0].movements.refunds, owed: owed.total },
        });
      }
      await goTo(clock.now + Math.round(random.between(2, 20)) * HOUR_MS);
    }

    const { days, totals, owed } = await read(server, since);
    owedAtEnd.set(days[0].day, await owedNow(server));
    for (const [index, day] of days.entries()) {
      expect(exact(day.owedAtEnd), day.day).toBe(owedAtEnd.get(day.day));
      expect(day.owedAtStart).toBe(days[index + 1]?.owedAtEnd ?? '0.00');
    }
    for (const { owedAtStart, movements, owedAtEnd: end } of [...days, totals])
      expect(sum([owedAtStart, ...Object.values(movements)])).toBe(exact(end));
    expect(sum([owed.wallets, owed.gameWallets, owed.openBets])).toBe(exact(totals.owedAtEnd));
    const unused = Object.keys(totals.movements).filter((kind) =>
      days.every(({ movements }) => movements[kind] === '0.00'),
    );
    expect(unused).toEqual([impossible]);

    const [heads, ...lines] = (await admin.call('exportReport', since)).value.csv
      .trim()
      .split('\r\n')
      .map((line) => line.split(','));
    const cells = (line, pattern) => line.filter((_, column) => pattern.test(heads[column]));
    expect(lines.map((line) => cells(line, /at the end$/)[0])).toEqual(
      [...days, totals].map((day) => day.owedAtEnd),
    );
    for (const line of lines)
      expect(sum(cells(line, /at the start$|^Movement/))).toBe(sum(cells(line, /at the end$/)));
  },
);

test.each(['EUR', 'VND', 'KWD'])(
  'the migration gives a brand in %s the report that it would have had',
  async (currency) => {
    const server = await startTeam({
      tenant: { currency },
      operations: { wallet: { withdrawal: { fixedFee: '1' }, transfer: { fixedFee: '2' } } },
    });
    const { admin, alice, hub, db, clock, play, goTo, launch, operate } = server;
    await alice.call('completeDeposit', (await alice.call('deposit', { amount: '90' })).value);
    await alice.paying('transferToUpline', { amount: '12' });
    const [id, undo] = [await alice.bePaid('20'), await play(alice, 10, 2.5)];
    await play(alice, 3.00125);
    await (await launch(alice)).bet('open', 4);
    await goTo(clock.now + DAY_MS);
    await alice.dispute(id);
    await admin.call('decideWithdrawal', { id, decision: 'refund' });
    await undo();
    await operate({ wallet: { type: 'transfer' } }, { currency });
    await alice.call('walletTransfer', { vassalage: 'north_studio', direction: 'in', amount: '30' });
    hub.wallets['North Studio'] += subMinor(5);
    await alice.call('recallAll');
    await alice.bePaid('5');
    const both = async () => [
      await read(server, { from: '2027-01-15' }),
      (await admin.call('figures')).value,
    ];
    const counted = await both();
    expect(Object.values(counted[0].totals.movements).filter(Number)).toHaveLength(8);

    for (const table of ['report_books', 'report_days', 'report_balances'])
      await db.execute(`delete from ${table}`);
    await db.execute(
      MIGRATIONS.flatMap(({ statements }) => statements).find((each) =>
        each.includes('INSERT INTO report_queue'),
      ),
    );
    expect(await both()).toEqual(counted);
  },
);
