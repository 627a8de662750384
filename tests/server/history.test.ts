import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { credit, post } from '@/server/ledger/post';
import { ENTRY_KINDS, PURPOSES } from '@/shared/money/purposes';
import { seededRandom } from '@/shared/seeded-random';
import { startWallets } from '../support/wallets';

const HOUR_MS = 3_600_000;

test('filters and paging, in both directions, agree with a list that is filtered and sliced', async () => {
  const { app, db, registry, agent, alice } = await startWallets();
  const brand = { tenant: registry.byId('demo'), ledgerHooks: app.ledgerHooks };
  const random = seededRandom('history');
  const model = [];
  // Across the night when Malta's clocks go forward, with many entries at one moment, and clocks that run behind.
  let [nowMs, latestMs] = [Date.UTC(2027, 2, 26, 20), 0];
  for (let count = 0; count < 90; count++) {
    nowMs += random.pick([0, 0, HOUR_MS, HOUR_MS, 3 * HOUR_MS, -HOUR_MS]);
    const [purpose, member] = [
      random.pick(['depositFee', 'transfer', 'adjustment']),
      random.pick([agent, agent, alice]),
    ];
    const posting = { purpose, reference: randomUUID(), legs: credit(member.id, 1n, 'adjustments') };
    const id = await db.transaction((tx) => post({ ...brand, db: tx, nowMs }, posting));
    if (member !== agent) continue;
    latestMs = Math.max(latestMs, nowMs);
    model.unshift({
      id,
      kind: PURPOSES[purpose],
      day: new Date(latestMs).toLocaleDateString('sv', { timeZone: 'Europe/Malta' }),
    });
  }

  const day = fc.option(fc.constantFrom(...[26, 27, 28, 29, 30].map((date) => `2027-03-${date}`)), {
    nil: undefined,
  });
  const queries = fc.record({
    kind: fc.option(fc.constantFrom(...ENTRY_KINDS), { nil: undefined, freq: 2 }),
    from: day,
    to: day,
    pageSize: fc.integer({ min: 3, max: 25 }),
  });
  let turns = 0;
  await fc.assert(
    fc.asyncProperty(queries, async ({ kind, from, to, pageSize }) => {
      const query = JSON.parse(JSON.stringify({ kind, from, to, pageSize }));
      const wanted = model.filter(
        (entry) => (!kind || entry.kind === kind) && entry.day >= (from ?? '') && entry.day <= (to ?? '9'),
      );
      const pageCount = Math.max(1, Math.ceil(wanted.length / pageSize));
      const read = async (index, cursor) => {
        const page = (await agent.call('transactions', { ...query, ...(cursor && { cursor }) })).value;
        expect(page.content.map(({ id }) => id)).toEqual(
          wanted.slice(index * pageSize, (index + 1) * pageSize).map(({ id }) => id),
        );
        expect([Boolean(page.newerCursor), Boolean(page.olderCursor)]).toEqual([
          index > 0,
          index < pageCount - 1,
        ]);
        return page;
      };
      let page = await read(0);
      for (let index = 1; index < pageCount; index++, turns++) page = await read(index, page.olderCursor);
      for (let index = pageCount - 2; index >= 0; index--) page = await read(index, page.newerCursor);
    }),
    { seed: 5, numRuns: 60 },
  );
  expect(turns).toBeGreaterThan(20);
});

test("the export keeps people's text as text, and amounts as numbers", async () => {
  const { admin, join } = await startWallets();
  await join('=1+1', { role: 'agent' });
  const bob = await join('bob', { upline: '=1+1', balance: '50' });
  await bob.paying('transferToUpline', { amount: '10.5' });
  await admin.call('adjustBalance', {
    memberId: bob.id,
    direction: 'credit',
    amount: '1',
    reason: '@SUM(A1), "<b>x</b>"\nNguyễn',
  });
  const { csv } = (await bob.call('exportTransactions')).value;
  expect(csv.replace(/[0-9a-f-]{36}/g, 'id').split('\r\n')).toEqual([
    '\ufeffDate (Europe/Malta),Type,Detail,Amount,Balance,Currency,Reference',
    `2027-01-15 13:00:00,Adjustment,"'@SUM(A1), ""<b>x</b>""\nNguyễn",1.00,40.50,EUR,id`,
    "2027-01-15 13:00:00,Transfer,'=1+1,-10.50,39.50,EUR,id",
    '2027-01-15 13:00:00,Opening balance,,50.00,50.00,EUR,id',
    '',
  ]);
  expect((await bob.call('exportTransactions', { kind: 'transfer' })).value.csv.split('\r\n')).toHaveLength(
    3,
  );
});

test.each([
  { from: '2027-02-30' },
  { to: '0001-01-01' },
  { pageSize: 201 },
  { cursor: 'page2' },
  { cursor: 'o999999999999999-1' },
])('%j is refused', async (query) => {
  expect((await (await startWallets()).alice.call('transactions', query)).status).toBe(400);
});
