import { setTimeout as pause } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { durableQueue } from '@/server/platform/queue';
import { startPostgres } from '../../scripts/postgres.js';
import { rowsOf } from '../support/database';
import { identity, writeFiles, writeTenant } from '../support/folders';
import { tenantsFolder } from '../support/load';
import { picture } from '../support/money';
import {
  call,
  expectSoundLedger,
  fetchFrom,
  joinOn,
  startOwnNode,
  statusOf,
  writeLocalBrand,
} from '../support/nodes';
import { connect, eventually, holding, pooled, waitingOn } from '../support/postgres';

const MOVABLE_CLOCK = ['--import', new URL('../support/movable-clock.js', import.meta.url).href];
const HURRIED_TIMERS = ['--import', new URL('../support/hurried-timers.js', import.meta.url).href];

/** A cluster of this file's own, since it is crashed. */
let postgres;

beforeAll(() => void (postgres = startPostgres({ fsync: true })));
afterAll(() => postgres.stop());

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

/** Runs `work` while processes that this file started are stopped, with their connections open. */
async function whileFrozen(pids, work) {
  const signal = (name) => {
    for (const pid of pids) {
      try {
        process.kill(pid, name);
      } catch (error) {
        // A connection may have ended since it was listed.
        if (error.code !== 'ESRCH') throw error;
      }
    }
  };
  signal('SIGSTOP');
  try {
    return await work();
  } finally {
    signal('SIGCONT');
  }
}

/** The promise is an answer in 15 seconds. The limits that keep it are timers, which a slow host barely moves. */
const inTime = (calls) => Promise.race([Promise.all(calls), pause(15_000, 'no answer', { ref: false })]);

const errorCodes = (replies) =>
  Array.isArray(replies) ? [...new Set(replies.map((each) => each.errorCode))] : replies;

describe.each([
  ['connected directly', (url) => url],
  ['behind PgBouncer', pooled],
])('%s', (name, addressOf) => {
  const prefix = name.split(' ')[0];

  test("a frozen node that holds a member's lock delays that member alone, and not for long", async () => {
    const [directory, url] = [tenantsFolder(), postgres.newDatabase(`${prefix}_node`)];
    writeLocalBrand(directory);
    writeTenant(directory, 'other', { 'tenant.json': identity('other') });
    const [address, db] = [await addressOf(url), connect(url)];
    const env = { TRUSTED_PROXIES: '127.0.0.1,::1' };
    const [frozen, healthy] = await Promise.all([1, 2].map(() => startOwnNode(directory, address, { env })));
    const otherBrand = { ...healthy, host: 'other.example' };
    await joinOn(healthy, 'upline');
    const stuck = await joinOn(healthy, 'stuck', 'upline');
    const [neighbour, stranger] = [await joinOn(healthy, 'neighbour'), await joinOn(otherBrand, 'stranger')];
    const deposit = (node, token, key) => call(node, token, 'deposit', { amount: '20' }, { key });
    const transfer = (node) => call(node, stuck, 'transferToUpline', { amount: '1' }, { key: 'transfer' });

    // It stops the transfer once that has locked the wallets.
    const letGo = await holding(db, 'lock table ledger_transfers in exclusive mode');
    const interrupted = transfer(frozen);
    await eventually(() => waitingOn(db)).toHaveLength(1);
    await whileFrozen([frozen.pid], async () => {
      await letGo();
      const keys = Array.from({ length: 30 }, (_, index) => `key ${index}`);
      let unanswered = keys.length;
      const flood = inTime(keys.map((key) => deposit(healthy, stuck, key).finally(() => unanswered--)));
      await eventually(() => waitingOn(db)).not.toHaveLength(0);
      const others = await inTime([
        deposit(healthy, neighbour),
        deposit(otherBrand, stranger),
        call(healthy, stuck, 'transactions'),
      ]);
      expect([errorCodes(others), unanswered > 20]).toEqual([[undefined], true]);
      // A job may be waiting for the frozen node too, on a connection that is not for calls.
      const onWallets = (await waitingOn(db)).filter(({ query }) => query.includes('into ledger_wallets'));
      expect(onWallets.length).toBeLessThanOrEqual(2);
      expect(await statusOf(healthy, '/readyz')).toBe(200);
      const refused = (await flood).filter(({ success }) => !success);
      expect(errorCodes(refused)).toEqual(['server_busy']);

      // PostgreSQL ends the frozen node's transaction, and the member can go on.
      await eventually(async () => (await transfer(healthy)).value?.available).toBe('99.00');
      for (const key of keys.slice(0, 3)) expect((await deposit(healthy, stuck, key)).success).toBe(true);
    });
    expect((await interrupted).success).toBe(false);
    expect((await transfer(frozen)).value.available).toBe('99.00');
    expect(healthy.log()).not.toContain('cannot be reached');
    await expectSoundLedger({ DATABASE_URL: address });
  });

  test('a frozen PostgreSQL is an outage that every call hears of, and nothing is done twice after it', async () => {
    const [directory, url] = [tenantsFolder(), postgres.newDatabase(`${prefix}_database`)];
    writeLocalBrand(directory);
    const address = await addressOf(url);
    const [node, db] = [await startOwnNode(directory, address), connect(url)];
    await joinOn(node, 'upline');
    const token = await joinOn(node, 'sender', 'upline');
    const transfer = () => call(node, token, 'transferToUpline', { amount: '1' }, { key: 'once' });
    expect(await statusOf(node, '/')).toBe(200);

    const letGo = await holding(db, 'lock table ledger_transfers in exclusive mode');
    const underWay = transfer();
    await eventually(() => waitingOn(db)).toHaveLength(1);
    await whileFrozen([postgres.pid()], async () => {
      const pids = (await rowsOf(db, 'select pid from pg_stat_activity')).map(({ pid }) => pid);
      await whileFrozen(pids, async () => {
        const reads = Array.from({ length: 30 }, () => call(node, token, 'transactions'));
        const ready = fetchFrom(node, '/readyz').then((reply) => reply.json());
        expect(errorCodes(await inTime([underWay, ready, ...reads]))).toEqual(['database_unreachable']);
        expect([await statusOf(node, '/'), await statusOf(node, '/healthz')]).toEqual([200, 200]);
      });
    });
    await letGo();

    await eventually(() => statusOf(node, '/readyz')).toBe(200);
    await eventually(async () => (await transfer()).value?.available).toBe('99.00');
    expect((await transfer()).value.available).toBe('99.00');
    await expectSoundLedger({ DATABASE_URL: url });
  });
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
