import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fetchRaw } from '../../scripts/bench/load.js';
import { ROOT } from '../../scripts/prepare.js';
import { serve } from '../../scripts/serve-samples.js';
import { writeTenant } from '../support/folders';
import { tenantsFolder as emptyFolder } from '../support/load';

test('npm run dev serves a brand, and its scripts, from source', async () => {
  const tenants = emptyFolder();
  writeTenant(tenants, 'demo');
  const env = { TENANTS_DIR: tenants, DATA_DIR: emptyFolder(), DATABASE_URL: '', NODE_ENV: 'development' };
  const server = await serve([], { command: [join(ROOT, 'scripts/dev.js')], env });
  onTestFinished(() => server.halt('SIGKILL'));
  const read = async (path) => String((await fetchRaw(server.port, path, { host: 'demo.localhost' })).body);

  expect(await read('/')).toMatch(/<title>Brand demo[^]*\/scripts\/dev-entry\.js/);
  expect(await read('/src/client/app/browser-entry.tsx')).toContain('from "/src/client/runtime/');
});
