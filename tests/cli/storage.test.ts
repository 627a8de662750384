import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { serveSamples } from '../../scripts/serve-samples.js';
import { marquee } from '../support/command';
import { marqueeHere } from '../support/command-here';
import { scratchFolder } from '../support/folders';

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
