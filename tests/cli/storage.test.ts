import { once } from 'node:events';
import fs, { readFileSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openEmbedded } from '@/server/platform/db/embedded';
import { serve, serveSamples } from '../../scripts/serve-samples.js';
import { marquee } from '../support/command';
import { marqueeHere } from '../support/command-here';
import { scratchFolder } from '../support/folders';
import { writeLocalBrand } from '../support/nodes';

async function call({ port }, method, path, { token, body } = {}) {
  const headers = {
    host: 'aurora.localhost',
    'content-type': 'application/json',
    authorization: token ? `Bearer ${token}` : '',
  };
  const [reply] = await once(
    request({ host: '127.0.0.1', port, method, path, headers }).end(JSON.stringify(body)),
    'response',
  );
  return json(reply);
}

test('one process holds a data folder, commands reach it through that process, and its accounts and tokens are there after a crash', async () => {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  const body = { username: 'alice', password: 'Correct-horse-7', balance: '20' };
  const first = await serveSamples(['--data-dir', path]);
  onTestFinished(() => first.stop());
  const { token } = (await call(first, 'POST', '/sandbox/members', { body })).value;

  const second = await marquee(['serve', '--port', '0'], { DATA_DIR: path, DATABASE_URL: '' });
  expect(second.code).toBe(1);
  expect(second.stderr).toContain('Another Marquee process is using');

  const beside = { ...first.env, DATA_DIR: path };
  expect((await marquee(['staff', 'add', 'aurora', 'robin'], beside)).stdout).toContain('/office/setup#');
  expect(await marquee(['ledger', 'verify'], beside)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('aurora owes its members 20.00 '),
  });

  await first.stop('SIGKILL');
  const restarted = await serveSamples(['--data-dir', path]);
  onTestFinished(() => restarted.stop());
  expect((await call(restarted, 'GET', '/wps/member/info', { token })).value.account).toBe('alice');
  expect((await call(restarted, 'POST', '/sandbox/members', { body })).errorCode).toBe('username_taken');
});

test('a database that cannot be reached is refused without showing its password', async () => {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  const { code, stderr } = await marquee(['serve', '--port', '0'], {
    DATABASE_URL: `postgres://marquee:hunter2@/marquee?host=${path}`,
  });
  expect(code).toBe(1);
  expect(stderr).toMatch(/^.*The database at DATABASE_URL cannot be opened: .+\n$/);
  expect(stderr).not.toContain('hunter2');
});

test.each([
  [['restore', 'docs'], /docs is not a backup/],
  [['backup', 'nowhere/today.dump'], /There is no folder nowhere\./],
])('%j is refused with its cause', async (args, cause) => {
  expect(await marqueeHere(args)).toMatchObject({ code: 1, stderr: expect.stringMatching(cause) });
});

test('the embedded database makes a key of its own, which a backup lacks and rotate-key replaces', async () => {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  writeLocalBrand(join(path, 'tenants'));
  const at = (folder, more) => ({
    TENANTS_DIR: join(path, 'tenants'),
    DATA_DIR: join(path, folder),
    DATABASE_URL: '',
    SECRET_KEY: '',
    ...more,
  });
  const start = async (env) => {
    const node = await serve([], { env });
    onTestFinished(() => node.halt('SIGKILL'));
    return node;
  };
  const refusalOf = async (env) => (await marquee(['serve', '--port', '0'], env)).stderr;
  const first = await start(at('first'));
  const file = join(path, 'first/secret-key');
  const own = readFileSync(file, 'utf8').trim();
  expect(statSync(file).mode & 0o077).toBe(0);
  expect((await marquee(['backup', join(path, 'backup')], at('first'))).stdout).toContain(file);
  expect(gunzipSync(readFileSync(join(path, 'backup'))).includes(own)).toBe(false);
  await first.halt();

  await marquee(['restore', join(path, 'backup')], at('copy'));
  expect(await refusalOf(at('copy'))).toContain('sealed under another key');
  const slipped = await refusalOf(at('copy', { SECRET_KEY: own.slice(1) }));
  expect([slipped.includes('must be 64 hex digits'), slipped.includes(own.slice(1))]).toEqual([true, false]);

  const both = at('copy', { SECRET_KEY: 'C3'.repeat(32), PREVIOUS_SECRET_KEY: own });
  const second = await start(both);
  expect((await marquee(['rotate-key'], both)).stdout).toContain('Sealed 1 secret again');
  await second.halt();
  await start({ ...both, PREVIOUS_SECRET_KEY: '' });
});

test('the embedded database syncs each commit to the disk', async () => {
  const { path, remove } = scratchFolder();
  const { db, close } = await openEmbedded(path);
  onTestFinished(() => close().finally(remove));
  await db.execute('create table kept (id int)');
  const sync = vi.spyOn(fs, 'fsyncSync');
  syncBuiltinESMExports();
  onTestFinished(() => (sync.mockRestore(), syncBuiltinESMExports()));
  await db.execute('insert into kept values (1)');
  const synced = sync.mock.calls.map(([descriptor]) => fs.fstatSync(descriptor).ino);
  const log = join(path, 'database/pg_wal');
  expect(fs.readdirSync(log).some((name) => synced.includes(statSync(join(log, name)).ino))).toBe(true);
});
