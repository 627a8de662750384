import { afterAll, beforeAll, expect, test } from 'vitest';
import { openPostgres } from '@/server/platform/db/postgres';
import { seededRandom } from '@/shared/seeded-random';
import { newPostgresUrl, rowsOf } from '../support/database';
import { scratchFolder } from '../support/folders';
import { DEMO_ADMIN, PAY_TO, picture, proofForm } from '../support/money';
import {
  call,
  expectSoundLedger,
  hearEvents,
  joinOn,
  NODE_PASSWORD,
  startNode,
  writeLocalBrand,
} from '../support/nodes';

const folder = scratchFolder();
const nodes = [];
let url, database, adminToken;

const join = (...account) => joinOn(nodes[0], ...account);

/** Runs `count` jobs, eight at a time. */
async function inParallel(count, job) {
  let next = 0;
  await Promise.all(
    Array.from({ length: 8 }, async () => {
      while (next < count) await job(next++);
    }),
  );
}

beforeAll(async () => {
  url = await newPostgresUrl();
  writeLocalBrand(folder.path);
  nodes.push(...(await Promise.all([1, 2].map(() => startNode(folder.path, url)))));
  database = openPostgres(url);
  adminToken = (await call(nodes[0], undefined, 'staffLogin', DEMO_ADMIN)).value.token;
});

afterAll(async () => {
  await Promise.all([...nodes.map((node) => node.halt()), database.close()]);
  folder.remove();
});

test('under concurrent random transfers on both nodes, every read sums to the same total', async () => {
  const random = seededRandom('transfers');
  const tokens = [await join('t0')];
  for (let index = 1; index < 7; index++) tokens.push(await join(`t${index}`, `t${(index - 1) >> 1}`));
  const total = async (node) => (await call(node, adminToken, 'figures')).value.owed;
  const [totals, outcomes] = [new Set([await total(nodes[0])]), new Set()];
  await inParallel(160, async (index) => {
    const amount = random.pick(['0.01', '3.33', '12.50', '45']);
    const { errorCode = 'ok' } = await call(
      nodes[index % 2],
      random.pick(tokens.slice(1)),
      'transferToUpline',
      { amount },
    );
    outcomes.add(errorCode);
    totals.add(await total(nodes[(index + 1) % 2]));
  });
  expect([totals.size, [...outcomes].sort()]).toEqual([1, ['insufficient_balance', 'ok']]);
  await expectSoundLedger({ DATABASE_URL: url });
});

test('20 parallel repeats of one request, over both nodes, post once and get one answer', async () => {
  await join('r0');
  const token = await join('r1', 'r0');
  const replies = await Promise.all(
    Array.from({ length: 20 }, (_, index) =>
      call(nodes[index % 2], token, 'transferToUpline', { amount: '7' }, { key: 'once' }),
    ),
  );
  expect(replies).toEqual(
    Array(20).fill({ success: true, value: { ...replies[0].value, available: '93.00' } }),
  );
  expect((await call(nodes[1], token, 'transactions')).value.content).toHaveLength(2);
});

test('of received, not received and the deadline, racing on both nodes, one wins', async () => {
  const token = await join('racer');
  const payoutAccountId = (await call(nodes[0], token, 'addPayoutAccount', PAY_TO)).value.id;
  const proof = await picture().toBuffer();
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  const wanted = {};
  for (let round = 0; round < 15; round++) {
    const { id } = (await call(nodes[0], token, 'withdraw', { amount: '1', payoutAccountId })).value;
    await call(nodes[1], adminToken, 'decideWithdrawal', { id, decision: 'pay' });
    // From just gone to far off, so that each of the three gets its chances.
    const leftMs = [-1, 5, 20, 60, 60_000][round % 5];
    await rowsOf(
      database.db,
      `update withdrawals set deadline = now() + interval '${leftMs} ms' where id = '${id}'`,
    );
    const replies = await Promise.all([
      pause((round % 3) * 25).then(() => call(nodes[round % 2], token, 'confirmReceipt', { id })),
      call(nodes[(round + 1) % 2], token, 'disputeReceipt', { id }, { body: proofForm([proof]) }),
    ]);
    const outcomes = replies.map(({ value, errorCode }) => value?.status ?? errorCode);
    const [winner = 'timedOut', ...others] = outcomes.filter((outcome) => outcome !== 'receipt_closed');
    expect(others).toEqual([]);
    wanted[id] = `${winner} with ${Number(winner === 'disputed')} proof`;
  }
  const stored = async () => {
    const rows = await rowsOf(
      database.db,
      'select id, status, (select count(*) from proofs where id = any(w.proof_ids)) from withdrawals w',
    );
    return Object.fromEntries(rows.map(({ id, status, count }) => [id, `${status} with ${count} proof`]));
  };
  await expect.poll(stored, { timeout: 30_000 }).toEqual(wanted);
  expect(Object.values(wanted)).toContain('timedOut with 0 proof');
  const strays = 'select id from proofs except select unnest(proof_ids) from withdrawals';
  expect(await rowsOf(database.db, strays)).toEqual([]);
  await expectSoundLedger({ DATABASE_URL: url });
});

test('an event crosses nodes, to its member alone, and still does once the database has dropped every listener', async () => {
  const [listener, sender] = [await join('e0'), await join('e1', 'e0')];
  const stranger = await join('e2');
  async function expectEventToCross() {
    const [own, other] = [await hearEvents(nodes[0], listener), await hearEvents(nodes[0], stranger)];
    await call(nodes[1], sender, 'transferToUpline', { amount: '1' });
    await expect.poll(() => own.heard, { timeout: 20_000 }).toContain('data: wallet');
    expect(other.heard).not.toContain('wallet');
    return own;
  }
  expect((await fetch(`http://localhost:${nodes[0].port}/wps/events`)).status).toBe(401);
  const { ended } = await expectEventToCross();
  await rowsOf(
    database.db,
    "select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and query like 'listen %'",
  );
  await ended;
  await expectEventToCross();
});

test('a sign-in, a sign-out, the published key and an upload hold on the other node', async () => {
  await join('roamer');
  const login = { username: 'roamer', password: NODE_PASSWORD, type: 'username' };
  const { token } = (await call(nodes[1], undefined, 'login', login)).value;
  const payoutAccountId = (await call(nodes[0], token, 'addPayoutAccount', PAY_TO)).value.id;
  const { id } = (await call(nodes[0], token, 'withdraw', { amount: '1', payoutAccountId })).value;
  await call(nodes[1], adminToken, 'decideWithdrawal', { id, decision: 'pay' });
  const body = proofForm([await picture().toBuffer()]);
  const [proofId] = (await call(nodes[0], token, 'disputeReceipt', { id }, { body })).value.proofIds;
  const onBoth = (...request) => Promise.all(nodes.map((node) => call(node, ...request)));
  for (const [first, second] of [
    await onBoth(token, 'proof', { id: proofId }),
    await onBoth(undefined, 'encryptionKey'),
  ])
    expect([first.success, second]).toEqual([true, first]);

  await call(nodes[0], token, 'logout');
  expect((await call(nodes[1], token, 'balance')).errorCode).toBe('session_expired');
});

test('wrong guesses on either node count toward one limit', async () => {
  await join('g0');
  const token = await join('g1', 'g0');
  const outcomes = [];
  for (let guess = 0; guess < 6; guess++) {
    const input = { amount: '1', paymentPassword: '000000' };
    outcomes.push((await call(nodes[guess % 2], token, 'transferToUpline', input)).errorCode);
  }
  expect(outcomes.indexOf('too_many_requests')).toBe(5);
});
