import { setTimeout as pause } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { startPostgres } from '../../scripts/postgres.js';
import { isReachable } from '../../src/server/platform/db/database';
import { openPostgres } from '../../src/server/platform/db/postgres';
import { durableQueue } from '../../src/server/platform/queue';
import { rowsOf } from '../support/database';
import { writeFiles } from '../support/folders';
import { tenantsFolder } from '../support/load';
import { picture } from '../support/money';
import { call, expectSoundLedger, fetchFrom, joinOn, startNode, writeLocalBrand } from '../support/nodes';

const MOVABLE_CLOCK = ['--import', new URL('../support/movable-clock.js', import.meta.url).href];
const HURRIED_TIMERS = ['--import', new URL('../support/hurried-timers.js', import.meta.url).href];

/** A cluster of this file's own, since it is crashed. */
let postgres;

beforeAll(() => void (postgres = startPostgres({ fsync: true })));
afterAll(() => postgres.stop());

const eventually = (read) => expect.poll(read, { timeout: 60_000 });
const statusOf = async (node, path) => {
  const reply = await fetchFrom(node, path);
  await reply.arrayBuffer();
  return reply.status;
};

const waitingOn = (db) =>
  rowsOf(db, "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'");

function connect(url) {
  const database = openPostgres(url);
  onTestFinished(() => database.close());
  return database.db;
}

async function startOwnNode(...settings) {
  const node = await startNode(...settings);
  onTestFinished(() => node.halt('SIGKILL'));
  return node;
}

test('with a node killed and PostgreSQL crashed under mixed load, nothing acknowledged is lost or done twice', async () => {
  const [directory, url] = [tenantsFolder(), postgres.newDatabase('mixed')];
  const folder = writeLocalBrand(directory, { 'assets/logo.png': await picture().toBuffer() });
  const nodes = await Promise.all(
    [1, 2].map(() => startOwnNode(directory, url, { nodeArgs: MOVABLE_CLOCK })),
  );
  const survivor = nodes[1];
  await joinOn(survivor, 'upline');
  const [sender, gambler] = [await joinOn(survivor, 'sender', 'upline'), await joinOn(survivor, 'gambler')];
  const [{ gameCode }] = (await call(survivor, gambler, 'gameList', { gameType: 'RNG' })).value.content;
  const session = new URL((await call(survivor, gambler, 'launchGame', { gameCode })).value.url).hash.slice(
    1,
  );
  const page = await (await fetchFrom(survivor, '/')).text();
  const [logo] = /\/brand\/files\/\w+\.png/.exec(page);
  expect(await statusOf(survivor, logo)).toBe(200);

  const KINDS = {
    transfer: (node, key) => call(node, sender, 'transferToUpline', { amount: '0.01' }, { key }),
    bet: (node, key) => call(node, gambler, 'sandboxPlay', { session, stake: '0.10' }, { key }),
    deposit: (node, key) => call(node, gambler, 'deposit', { amount: '20' }, { key }),
    read: (node) => call(node, sender, 'transactions'),
  };
  const requests = [];
  let isLoading = true;
  const load = Object.keys(KINDS).flatMap((kind) =>
    [0, 1].map(async (index) => {
      while (isLoading) {
        const request = { kind, key: `key ${requests.length}` };
        requests.push(request);
        request.reply = await KINDS[kind](nodes[index], request.key).catch(() => undefined);
        await pause(request.reply?.success ? 20 : 250);
      }
    }),
  );
  onTestFinished(() => void (isLoading = false));
  const acknowledged = (kind) => requests.filter((each) => each.kind === kind && each.reply?.success);
  async function letSomeThrough() {
    const before = Object.keys(KINDS).map((kind) => [kind, acknowledged(kind).length]);
    await eventually(() => before.filter(([kind, count]) => acknowledged(kind).length < count + 3)).toEqual(
      [],
    );
  }

  await letSomeThrough();
  await nodes[0].halt('SIGKILL');
  await letSomeThrough();
  nodes[0] = await startOwnNode(directory, url, { nodeArgs: MOVABLE_CLOCK });
  await letSomeThrough();

  postgres.crash();
  for (const node of nodes) node.signal('SIGUSR2');
  await eventually(survivor.log).toContain('5 minutes ahead');
  for (let visit = 0; visit < 3; visit++) {
    expect(await (await fetchFrom(survivor, '/')).text()).toBe(page);
    await pause(100);
  }
  expect(await Promise.all([logo, '/healthz', '/readyz'].map((path) => statusOf(survivor, path)))).toEqual([
    200, 200, 503,
  ]);
  expect((await KINDS.transfer(survivor, 'while down')).errorCode).toBe('database_unreachable');
  writeFiles(folder, { 'theme.json': { brand: '#123456' } });
  await pause(500);

  postgres.start();
  for (const node of nodes) {
    await eventually(() => statusOf(node, '/readyz')).toBe(200);
    await eventually(node.log).toContain('demo is at revision');
  }
  await letSomeThrough();
  isLoading = false;
  await Promise.all(load);

  const db = connect(url);
  const idsIn = async (query) => (await rowsOf(db, query)).map(({ id }) => id);
  const STORED = {
    transfer: `select transfer_id as id from ledger_entries join members m on m.id = member_id
      where m.account = 'sender' and kind = 'transfer'`,
    deposit: 'select id from deposits',
  };
  for (const [kind, query] of Object.entries(STORED)) {
    const sent = requests.filter((request) => request.kind === kind);
    expect(acknowledged(kind).length).toBeLessThan(sent.length);
    expect(await idsIn(query)).toEqual(
      expect.arrayContaining(acknowledged(kind).map(({ reply }) => reply.value.id)),
    );
    // Each is sent again, as a client that lost the reply would.
    const ids = [];
    for (const { key, reply } of sent) {
      const { value } = await KINDS[kind](nodes[ids.length % 2], key);
      if (reply?.success) expect(value.id).toBe(reply.value.id);
      ids.push(value.id);
    }
    expect((await idsIn(query)).sort()).toEqual(ids.filter(Boolean).sort());
  }
  const rounds = acknowledged('bet').map(({ reply }) => reply.value.rounds[0].id);
  const settled = "select round as id from bets where status = 'settled'";
  await eventually(() => idsIn(settled)).toEqual(expect.arrayContaining(rounds));
  await expectSoundLedger({ DATABASE_URL: url });
});

test('transactions that begin on dead connections give them back to the pool', async () => {
  const db = connect(postgres.newDatabase('pool'));
  const fillPool = () =>
    Promise.allSettled(Array.from({ length: 10 }, () => db.transaction((tx) => tx.execute(sql`select 1`))));
  await fillPool();
  // Both block, so the pool has not heard of it when the next transactions begin.
  postgres.crash();
  postgres.start();
  expect((await fillPool()).map(({ status }) => status)).toContain('rejected');
  expect((await fillPool()).map(({ status }) => status)).toEqual(Array(10).fill('fulfilled'));
});

test('SIGTERM refuses new connections, answers what has begun, ends streams and exits with 0', async () => {
  const [directory, url] = [tenantsFolder(), postgres.newDatabase('drain')];
  writeLocalBrand(directory);
  const [node, db] = [await startOwnNode(directory, url), connect(url)];
  await joinOn(node, 'upline');
  const token = await joinOn(node, 'sender', 'upline');
  const stream = await fetchFrom(node, '/wps/events', { headers: { authorization: `Bearer ${token}` } });

  let transfer, exit;
  await db.transaction(async (tx) => {
    await rowsOf(tx, 'lock table request_keys in exclusive mode');
    transfer = call(node, token, 'transferToUpline', { amount: '1' });
    await eventually(() => waitingOn(db)).toHaveLength(1);
    exit = node.halt('SIGTERM');
    expect(await stream.text()).toContain('data: ready');
    await eventually(() => statusOf(node, '/healthz').catch(({ cause }) => cause.code)).toBe('ECONNREFUSED');
  });
  expect((await transfer).value.available).toBe('99.00');
  expect([await exit, node.log()]).toEqual([0, expect.not.stringContaining('cut off')]);
});

test.each([
  ['slow', () => pause(1400), /^(?![^]*Error)/],
  ['stuck', (exit) => exit, /were given up/],
])('SIGTERM ends a node with 0 even while a job is %s on the database', async (name, holdLock, log) => {
  const [directory, url] = [tenantsFolder(), postgres.newDatabase(name)];
  writeLocalBrand(directory);
  const [node, db] = [await startOwnNode(directory, url, { nodeArgs: HURRIED_TIMERS }), connect(url)];
  let exit;
  await db.transaction(async (tx) => {
    await rowsOf(tx, 'lock table withdrawals');
    await eventually(() => waitingOn(db)).not.toHaveLength(0);
    exit = node.halt('SIGTERM');
    await holdLock(exit);
  });
  expect([await exit, node.log()]).toEqual([0, expect.stringMatching(log)]);
});

test('a database that has stopped answering, with its connections open, counts as down', async () => {
  const db = connect(postgres.newDatabase('frozen'));
  const [{ pid }] = await rowsOf(db, 'select pg_backend_pid() as pid');
  process.kill(pid, 'SIGSTOP');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  try {
    const answer = isReachable(db);
    await vi.advanceTimersByTimeAsync(5000);
    expect(await answer).toBe(false);
  } finally {
    vi.useRealTimers();
    process.kill(pid, 'SIGCONT');
  }
  expect(await isReachable(db)).toBe(true);
});

/** Each obstacle holds the first node halfway through a step, until the others have caught up with it. */
test.each([
  ['tables', [], 'create schema pgboss'],
  ['partition', ['other'], 'lock table pgboss.job'],
])("nodes that race to make a queue's %s can all use it", async (step, queuesBefore, obstacle) => {
  const url = postgres.newDatabase(step);
  const [db, ...nodes] = [0, 1, 2, 3].map(() => connect(url));
  const senderOn = (node, name) => durableQueue(name, async () => undefined).sender(node);
  for (const name of queuesBefore) await senderOn(db, name);
  let sending;
  await db.transaction(async (tx) => {
    await rowsOf(tx, `savepoint clear; ${obstacle}`);
    sending = Promise.all(nodes.map(async (node) => (await senderOn(node, 'work'))(node, 'demo', {})));
    await eventually(() => waitingOn(db)).toHaveLength(nodes.length);
    await rowsOf(tx, 'rollback to clear');
  });
  await sending;
  expect(await rowsOf(db, 'select from pgboss.job')).toHaveLength(nodes.length);
});
