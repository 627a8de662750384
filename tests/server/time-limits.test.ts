import { expect, onTestFinished, test } from 'vitest';
import { forCalls } from '@/server/platform/db/scope';
import { publish } from '@/server/platform/live/notices';
import { startGames } from '../support/aggregator';
import { newPostgresUrl, rowsOf } from '../support/database';
import { connect, eventually, holding, pooled, waitingOn } from '../support/postgres';
import { visitor } from '../support/visitor';
import { startWallets } from '../support/wallets';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const holdWallet = ({ db }, { id }) =>
  holding(db, `select from ledger_wallets where member_id = '${id}' for update`);

const distinct = async (answers) => [...new Set(await Promise.all(answers))];

test("a stuck member's callbacks get no verdict, delay nobody else's, and count once when they are sent again", async () => {
  const server = await startGames();
  const { game, alice, db } = server;
  const bobsGame = await server.launch(await server.join('bob', { balance: '50' }));
  await game.bet('bet', 10);

  const letGo = await holdWallet(server, alice);
  const wins = times(20, () => game.win('win', 'bet', 25));
  await eventually(() => waitingOn(db)).toHaveLength(2);
  expect(await Promise.race([bobsGame.bet("bob's", 5), ...wins])).toBe('OK 45');
  expect(await distinct(wins)).toEqual(['UNKNOWN']);
  await letGo();
  expect([await game.win('win', 'bet', 25), await game.win('win', 'bet', 25)]).toEqual(['OK 115', 'OK 115']);
});

test('a transfer that is stuck on one wallet does not hold the other, whichever sorts first', async () => {
  const server = await startWallets();
  const { agent, alice, db } = server;
  await alice.paying('transferToUpline', { amount: '10' });
  for (const [stuck, free] of [
    [alice, agent],
    [agent, alice],
  ]) {
    const letGo = await holdWallet(server, stuck);
    const transfer = alice.paying('transferToUpline', { amount: '1' });
    await eventually(() => waitingOn(db)).toHaveLength(1);
    await rowsOf(db, `select from ledger_wallets where member_id = '${free.id}' for update nowait`);
    await letGo();
    await transfer;
  }
});

test("many members who pay one stuck member leave the brand's other connections free", async () => {
  const server = await startWallets();
  const senders = await Promise.all(
    times(9, (index) => server.join(`sender${index}`, { upline: 'agent', balance: '5' })),
  );
  await senders[0].paying('transferToUpline', { amount: '1' });
  await holdWallet(server, server.agent);
  const transfers = senders.map(
    async (sender) => (await sender.paying('transferToUpline', { amount: '1' })).errorCode,
  );
  const seen = [];
  const watch = setInterval(() => seen.push(waitingOn(server.db)), 200);
  expect(await distinct(transfers).finally(() => clearInterval(watch))).toEqual(['server_busy']);
  expect(Math.max(...(await Promise.all(seen)).map(({ length }) => length))).toBeLessThanOrEqual(3);
});

test('one brand cannot take every connection, and a full pool is busy and no outage', async () => {
  const server = await startWallets();
  const { db, app } = server;
  const connected = [];
  let end;
  const ended = new Promise((resolve) => (end = resolve));
  const occupy = (tenantId) =>
    times(12, () =>
      forCalls(db, { tenantId })
        .transaction(() => (connected.push(tenantId), ended))
        .catch(() => undefined),
    );
  const calls = occupy('first');
  onTestFinished(() => (end(), Promise.all(calls)));
  await eventually(() => connected).toHaveLength(8);
  expect(await server.alice.money()).toBe('100.00 0.00');

  calls.push(...occupy('second'));
  await eventually(() => connected.slice(8)).toEqual(['second', 'second']);
  const headers = { host: 'demo.example', authorization: `Bearer ${server.alice.token}` };
  const refused = app.inject({ url: '/wps/v2/wallets/balance', headers });
  expect((await Promise.race([app.inject('/readyz'), refused])).json().value).toBe('ready');
  const reply = await refused;
  expect([reply.statusCode, reply.headers['retry-after'], reply.json().errorCode]).toEqual([
    503,
    '2',
    'server_busy',
  ]);
});

test("a call's statement is cut off, and long work is not, with or without PgBouncer", async () => {
  const url = await newPostgresUrl();
  const outcomes = [connect(url), connect(await pooled(url))].flatMap((db) =>
    [forCalls(db), forCalls(db, { isLong: true }), db].flatMap((each) =>
      [rowsOf(each, 'select pg_sleep(9)'), each.transaction((tx) => rowsOf(tx, 'select pg_sleep(9)'))].map(
        (query) =>
          query.then(
            () => 'done',
            (error) => error.cause.code,
          ),
      ),
    ),
  );
  const QUERY_CANCELED = '57014';
  const onEach = [QUERY_CANCELED, QUERY_CANCELED, 'done', 'done', 'done', 'done'];
  expect(await Promise.all(outcomes)).toEqual([...onEach, ...onEach]);
});

test('the report may take longer than other calls', async () => {
  const { db, admin } = await startWallets();
  await rowsOf(
    db,
    `create function slowly() returns trigger language plpgsql as 'begin perform pg_sleep(8); return new; end';
    create trigger slowly before insert on report_books for each row execute function slowly()`,
  );
  onTestFinished(() => rowsOf(db, 'drop function slowly cascade'));
  expect(await admin.outcome('exportReport')).toBe('ok');
});

test('a node that could not read the maintenance switches when it was told tries again', async () => {
  const server = await startWallets();
  const letGo = await holding(
    server.db,
    "lock table maintenance_switches; insert into maintenance_switches values ('demo')",
  );
  await publish(server.db, { kind: 'maintenance' });
  await eventually(() => server.log.join()).toContain('lock timeout');
  await letGo();
  await eventually(() => visitor(server).outcome('gameList')).toContain('system_maintenance');
});
