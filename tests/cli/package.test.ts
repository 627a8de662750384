import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { call, fetchRaw } from '../../scripts/bench/load.js';
import { ROOT } from '../../scripts/prepare.js';
import { serve } from '../../scripts/serve-samples.js';
import { tenantsFolder as emptyFolder } from '../support/load';

test(
  'the tarball, installed in an empty folder, makes a brand and serves it',
  { timeout: 600_000 },
  async () => {
    const [packed, folder] = [emptyFolder(), emptyFolder()];
    const run = (cwd, command, ...args) => promisify(execFile)(command, args, { cwd });
    await run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', packed);
    // Or npm would install into any project that it finds above.
    writeFileSync(join(folder, 'package.json'), '{}');
    await run(
      folder,
      'npm',
      'install',
      '--prefer-offline',
      '--no-audit',
      join(packed, readdirSync(packed)[0]),
    );

    const licences = readFileSync(join(folder, 'node_modules/marquee/dist/server/licences.md'), 'utf8');
    expect(licences).toMatch(/@fontsource-variable\/inter[^]+SIL OPEN FONT LICENSE/);

    const bin = join(folder, 'node_modules/.bin/marquee');
    await run(folder, bin, 'new', 'lucky', '--name', 'Lucky Seven');
    const server = await serve(['--sandbox'], {
      bin,
      cwd: folder,
      env: { DATABASE_URL: '' },
    });
    onTestFinished(() => server.halt('SIGKILL'));

    const headers = { host: 'lucky.localhost' };
    const page = String((await fetchRaw(server.port, '/', headers)).body);
    expect(page).toContain('<title>Lucky Seven');
    const files = new Set(page.match(/(?<=["(])\/(assets|brand|art)\/[^")\\]+/g));
    expect(files.size).toBeGreaterThan(10);
    for (const file of files) expect((await fetchRaw(server.port, file, headers)).statusCode, file).toBe(200);
    for (const above of ['../../server/main.js', '..%2f..%2fserver%2fmain.js'])
      expect((await fetchRaw(server.port, `/assets/${above}`, headers)).statusCode, above).toBe(403);
    const body = { username: 'alice', password: 'a password', balance: '5' };
    const { token } = await call(server, 'POST', '/sandbox/members', { headers, body });
    expect(await call(server, 'GET', '/wps/v2/wallets/balance', { headers, token })).toMatchObject({
      available: '5.00',
    });
  },
);
