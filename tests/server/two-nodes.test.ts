import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { serveSamples } from '../../scripts/serve-samples.js';
import { openPostgres } from '../../src/server/platform/db/postgres';
import { fillPath } from '../../src/shared/api/call-path';
import { ENDPOINTS } from '../../src/shared/api/endpoints';
import { seededRandom } from '../../src/shared/seeded-random';
import { marquee } from '../support/command';
import { newPostgresUrl, rowsOf } from '../support/database';
import { identity, scratchFolder, writeTenant } from '../support/folders';
import { DEMO_ADMIN, PAY_TO, PAYMENT_PASSWORD, picture, proofForm } from '../support/money';

const folder = scratchFolder();
const nodes = [];
let url, database, adminToken;

const startNode = () => serveSamples(['--database-url', url, '--tenants', folder.path]);

async function call(node, token, name, input = {}, { key = randomUUID(), body } = {}) {
  const { method, path } = ENDPOINTS[name];
  const [address, rest] = fillPath(path, input);
  const reply = await fetch(`http://localhost:${node.port}${address}`, {
    method,
    headers: {
      'idempotency-key': key,
      ...(token && { authorization: `Bearer ${token}` }),
      ...(!body && { 'content-type': 'application/json' }),
    },
    body:
      body ?? (method === 'GET' ? undefined : JSON.stringify({ paymentPassword: PAYMENT_PASSWORD, ...rest })),
  });
  return reply.json();
}

async function join(username, upline, balance = '100') {
  const account = { username, password: 'a password', role: 'agent', upline, balance };
  return (await call(nodes[0], undefined, 'sandboxMember', account)).value.token;
}

/** Runs `count` jobs, eight at a time. */
async function inParallel(count, job) {
  let next = 0;
  await Promise.all(
    Array.from({ length: 8 }, async () => {
      while (next < count) await job(next++);
    }),
  );
}

async function expectSoundLedger() {
  const { code, stdout } = await marquee(['ledger', 'verify', '--database-url', url]);
  expect([code, stdout]).toEqual([0, expect.stringContaining('The ledger is sound')]);
}

beforeAll(async () => {
  url = await newPostgresUrl();
  writeTenant(folder.path, 'demo', { 'tenant.json': identity('demo', { domains: ['localhost'] }) });
  nodes.push(...(await Promise.all([startNode(), startNode()])));
  database = openPostgres(url);
  adminToken = (await call(nodes[0], undefined, 'staffLogin', DEMO_ADMIN)).value.token;
});

afterAll(async () => {
  await Promise.all([...nodes.map((node) => node.stop()), database.close()]);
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
  await expectSoundLedger();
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
  await expectSoundLedger();
});

test('an event crosses nodes, to its member alone, and still does once the database has dropped every listener', async () => {
  const [listener, sender] = [await join('e0'), await join('e1', 'e0')];
  const stranger = await join('e2');
  async function listen(token) {
    const reply = await fetch(`http://localhost:${nodes[0].port}/wps/events`, {
      headers: { authorization: `Bearer ${token}` },
    });
    const stream = { heard: '' };
    stream.ended = reply.body
      .pipeThrough(new TextDecoderStream())
      .pipeTo(new WritableStream({ write: (text) => void (stream.heard += text) }));
    return stream;
  }
  async function expectEventToCross() {
    const [own, other] = [await listen(listener), await listen(stranger)];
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

test('after a server is killed mid-run, each acknowledged request is in the journal exactly once', async () => {
  await join('k0');
  const token = await join('k1', 'k0');
  const send = (node, index) =>
    call(node, token, 'transferToUpline', { amount: '0.01' }, { key: `k${index}` });
  const journal = async () =>
    (
      await rowsOf(
        database.db,
        "select transfer_id from ledger_entries join members m on m.id = member_id where m.account = 'k1' and kind = 'transfer'",
      )
    ).map((row) => row.transfer_id);
  const acknowledged = new Map();
  let killed;
  await inParallel(80, async (index) => {
    const reply = await send(nodes[index % 2], index).catch(() => undefined);
    if (reply) acknowledged.set(index, reply.value.id);
    if (acknowledged.size >= 25) killed ??= nodes[0].stop('SIGKILL');
  });
  await killed;
  expect(acknowledged.size).toBeLessThan(80);
  expect(await journal()).toEqual(expect.arrayContaining([...acknowledged.values()]));

  nodes[0] = await startNode();
  const ids = [];
  await inParallel(80, async (index) => (ids[index] = (await send(nodes[0], index)).value.id));
  for (const [index, id] of acknowledged) expect(ids[index]).toBe(id);
  expect((await journal()).sort()).toEqual([...new Set(ids)].sort());
  expect((await call(nodes[1], token, 'balance')).value.available).toBe('99.20');
  await expectSoundLedger();
}, 120_000);
