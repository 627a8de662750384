import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { migrate } from '@/server/platform/db/migrate';
import { openPostgres } from '@/server/platform/db/postgres';
import { CHANNEL, publish } from '@/server/platform/live/notices';
import { durableQueue } from '@/server/platform/queue';
import { marquee } from '../support/command';
import { newPostgresUrl, rowsOf } from '../support/database';
import { tenantsFolder } from '../support/load';
import { DEMO_ADMIN } from '../support/money';
import {
  call,
  expectSoundLedger,
  hearEvents,
  joinOn,
  startOwnNode,
  statusOf,
  writeLocalBrand,
} from '../support/nodes';
import { connect, eventually, pooled } from '../support/postgres';

test('nodes behind PgBouncer migrate, take bets, and share events and the maintenance switch with one that is not', async () => {
  const [directory, url] = [tenantsFolder(), await newPostgresUrl()];
  writeLocalBrand(directory);
  const address = await pooled(url, { default_pool_size: 5 });
  const [first, second] = await Promise.all([1, 2].map(() => startOwnNode(directory, address)));
  const nodes = [first, second, await startOwnNode(directory, url)];

  const staff = (await call(first, undefined, 'staffLogin', DEMO_ADMIN)).value.token;
  const statuses = () => Promise.all(nodes.map((node) => statusOf(node, '/')));
  for (const node of [first, nodes[2]]) {
    expect((await call(node, staff, 'switchMaintenance', { on: true })).success).toBe(true);
    await eventually(statuses).toEqual([503, 503, 503]);
    await call(node, staff, 'switchMaintenance', { on: false });
    await eventually(statuses).toEqual([200, 200, 200]);
  }

  const [upline, token] = [await joinOn(first, 'upline'), await joinOn(second, 'gambler', 'upline')];
  const streams = await Promise.all(nodes.map((node) => hearEvents(node, upline)));
  await call(second, token, 'transferToUpline', { amount: '1' });
  for (const stream of streams) await eventually(() => stream.heard).toContain('data: wallet');

  const [{ gameCode }] = (await call(first, token, 'gameList', { gameType: 'RNG' })).value.content;
  const session = new URL((await call(first, token, 'launchGame', { gameCode })).value.url).hash.slice(1);
  const bets = await Promise.all(
    Array.from({ length: 8 }, (_, index) =>
      call(nodes[index % 2], token, 'sandboxPlay', { session, stake: '0.10' }),
    ),
  );
  expect(bets.map(({ errorCode }) => errorCode)).toEqual(Array(8).fill(undefined));
  await expectSoundLedger({ DATABASE_URL: address });
  expect(first.log() + second.log()).not.toMatch(/"level":"error"/);
});

test('a notice is heard once, when it commits, even after a later one, and never if it is undone', async () => {
  const url = await newPostgresUrl();
  const [db, listener] = [connect(url), openPostgres(await pooled(url))];
  await migrate(db);
  await publish(db, 'before');
  const heard = [];
  const note = (what) => void heard.push(what);
  const stop = await listener.listen(CHANNEL, (text) => note(JSON.parse(text)), note, note);
  onTestFinished(() => stop().then(listener.close));

  await db.transaction(async (tx) => {
    await publish(tx, 'slow');
    await expect(
      db.transaction((undone) => publish(undone, 'undone').then(() => undone.rollback())),
    ).rejects.toThrow();
    await publish(db, 'quick');
    await eventually(() => heard).toEqual(['quick']);
  });
  await publish(db, 'last');
  await eventually(() => heard).toEqual(['quick', 'slow', 'last']);
});

test('nodes that share one pooled connection make a queue, work it, and leave nothing set', async () => {
  const address = await pooled(await newPostgresUrl(), { default_pool_size: 1, query_wait_timeout: 30 });
  const done = [];
  const queue = durableQueue('work', async (_context, data) => void done.push(data));
  const nodes = [1, 2, 3].map(() => connect(address));
  await Promise.all(nodes.map(async (db, index) => (await queue.sender(db))(db, 'demo', index)));
  const context = { db: nodes[0], brands: { byId: () => ({}) }, onError: (error) => done.push(error) };
  for (const job of queue.jobs) await job.run(context);
  expect(done.sort()).toEqual([0, 1, 2]);

  const stranger = new Client(address);
  await stranger.connect();
  onTestFinished(() => stranger.end());
  const left =
    await stranger.query(`select name from pg_settings where source = 'session' and name like '%timeout'
    union all select name from pg_prepared_statements union all select locktype from pg_locks where pid = pg_backend_pid() and locktype = 'advisory'`);
  expect(left.rows).toEqual([]);
});

test("pg_dump and pg_restore, whose settings would stay on other clients' connections, are not run through it", async () => {
  const [url, file] = [await newPostgresUrl(), join(tenantsFolder(), 'today.dump')];
  await migrate(connect(url));
  const address = await pooled(url, { default_pool_size: 1 });
  const refusal = { code: 1, stderr: expect.stringContaining("PostgreSQL's own address") };
  expect(await marquee(['backup', file], { DATABASE_URL: address })).toMatchObject(refusal);
  expect([existsSync(file), await rowsOf(connect(address), 'select from members')]).toEqual([false, []]);

  expect((await marquee(['backup', file, '--database-url', url], { DATABASE_URL: address })).code).toBe(0);
  const empty = await pooled(await newPostgresUrl());
  expect(await marquee(['restore', file], { DATABASE_URL: empty })).toMatchObject(refusal);
});
