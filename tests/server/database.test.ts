import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { migrate, MIGRATIONS } from '@/server/platform/db/migrate';
import { blankDatabase, rowsOf, tableNames } from '../support/database';
import { identity, writeTenant } from '../support/folders';
import { startServer } from '../support/server';

test('migrations run once when nodes start together, go only forward, and apply whole or not at all', async () => {
  const db = await blankDatabase();
  await Promise.all([migrate(db), migrate(db), migrate(db)]);
  expect(await rowsOf(db, 'select * from applied_migrations')).toHaveLength(MIGRATIONS.length);

  const next = (...statements) => [...MIGRATIONS, { name: '9999_next', statements }];
  await expect(migrate(db, next('create table later ()', 'not sql'))).rejects.toThrow();
  expect(await tableNames(db)).not.toContain('later');
  await migrate(db, next('create table later ()'));
  await expect(migrate(db)).rejects.toThrow('upgraded by a newer Marquee (migration 9999_next)');
});

test('members who were stored before teams were get their line of uplines', async () => {
  const db = await blankDatabase();
  await migrate(
    db,
    MIGRATIONS.filter(({ name }) => name < '0004'),
  );
  const ids = [1, 2, 3].map((digit) => `00000000-0000-0000-0000-00000000000${digit}`);
  for (const [index, id] of ids.entries()) {
    await db.execute(`insert into members (tenant_id, id, type, origin, account, account_key, avatar, invitation_code, created_at, upline_id)
      values ('demo', '${id}', 1, 'username', '${id}', '${id}', 'star', '${id}', now(), ${index ? `'${ids[index - 1]}'` : 'null'})`);
  }
  await migrate(db);
  const rows = await rowsOf(db, 'select to_json(uplines) as uplines from members order by id');
  expect(rows.map(({ uplines }) => uplines)).toEqual([[], [ids[0]], [ids[0], ids[1]]]);
});

test('limits that were stored in a profile come into force', async () => {
  const db = await blankDatabase();
  await migrate(
    db,
    MIGRATIONS.filter(({ name }) => name < '0006'),
  );
  await db.execute(`insert into members (tenant_id, type, origin, account, account_key, avatar, invitation_code, created_at, profile)
    values ('demo', 0, 'mobile', 'ana', 'ana', 'star', 'A', now(), '{"nickname": "Ana", "lossLimit": "50", "timeLimit": "90"}')`);
  await migrate(db);
  expect(
    await rowsOf(
      db,
      'select kind, most::text, profile, live from player_limits natural join safeguards, members order by 1',
    ),
  ).toEqual([
    { kind: 'loss', most: '5000000', profile: { nickname: 'Ana' }, live: false },
    { kind: 'time', most: '90', profile: { nickname: 'Ana' }, live: false },
  ]);
});

test('the last good revision, with its logo, is served after a restart on a broken folder', async () => {
  const logo = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>';
  const { value, directory, anotherNode } = await startServer({ demo: { 'assets/logo.svg': logo } });
  const { info } = await value('demo.example', '/wps/system/status');
  rmSync(join(directory, 'demo/assets'), { recursive: true });
  writeTenant(directory, 'demo', { 'tenant.json': '{' });

  const restarted = await anotherNode();
  expect((await restarted.value('demo.example', '/wps/system/status')).info).toEqual(info);
  expect((await restarted.get('demo.example', info.logo.light)).body).toContain('<circle');
});

test('a domain stays with its brand across a restart, and is free once that brand is removed', async () => {
  const { directory, anotherNode } = await startServer({ zebra: {} });
  const holder = async () =>
    (await (await anotherNode()).value('zebra.example', '/wps/system/status')).info.id;
  writeTenant(directory, 'aardvark', { 'tenant.json': identity('zebra') });
  // Written last, so that the age of the folders would favour the newcomer.
  rmSync(join(directory, 'zebra'), { recursive: true });
  writeTenant(directory, 'zebra');
  expect(await holder()).toBe('zebra');
  rmSync(join(directory, 'zebra'), { recursive: true });
  expect(await holder()).toBe('aardvark');
});
