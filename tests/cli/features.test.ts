import { execFile } from 'node:child_process';
import { cpSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { fetchRaw } from '../../scripts/bench/load.js';
import { ROOT } from '../../scripts/prepare.js';
import { serve } from '../../scripts/serve-samples.js';
import { flag, writeFiles, writeTenant } from '../support/folders';
import { tenantsFolder as emptyFolder } from '../support/load';

const PROJECT =
  'bin docs jurisdictions schemas scripts src storybook themes package.json package-lock.json tsconfig.json vite.config.ts'.split(
    ' ',
  );

const SIDES = ['shared', 'server', 'client'];

/** A copy of the source that can be changed, checked, built and served. */
function copyOfProject() {
  const folder = emptyFolder();
  for (const name of PROJECT) cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  const node = (...args) =>
    promisify(execFile)(process.execPath, args, { cwd: folder }).then(
      ({ stdout }) => stdout,
      ({ stdout, stderr }) => expect.unreachable(stdout + stderr),
    );
  return {
    folder,
    node,
    edit(file, change) {
      const before = readFileSync(join(folder, file), 'utf8');
      expect(change(before), file).not.toBe(before);
      writeFiles(folder, { [file]: change(before) });
    },
    async checkBuildAndServe(tenants) {
      await node('node_modules/typescript-native/bin/tsc');
      await node('scripts/build.js');
      for (const [id, files] of Object.entries(tenants)) writeTenant(join(folder, 'tenants'), id, files);
      const server = await serve([], {
        bin: join(folder, 'bin/marquee.js'),
        cwd: folder,
        env: { DATABASE_URL: '' },
      });
      onTestFinished(() => server.halt('SIGKILL'));
      return async (id, path) => {
        const { statusCode, body } = await fetchRaw(server.port, path, { host: `${id}.example` });
        return { statusCode, text: String(body) };
      };
    },
  };
}

test(
  "without the mall's folders and its line in each list, the rest passes the type check, builds and serves",
  { timeout: 600_000 },
  async () => {
    const project = copyOfProject();
    for (const side of SIDES) {
      rmSync(join(project.folder, 'src', side, 'features/mall'), { recursive: true });
      project.edit(`src/${side}/app/features.ts`, (list) =>
        list.replace(/^import .*\/mall\/.*\n|^ {2}mall(Feature)?,\n/gm, ''),
      );
    }
    const days = (prize) => ({ type: 'daily', offer: { kind: 'checkIn', days: [prize] } });
    const get = await project.checkBuildAndServe({
      demo: {
        'content/promotions.json': [
          { id: 'pays-money', ...days({ amount: '1' }) },
          { id: 'pays-points', ...days({ points: 5 }) },
        ],
      },
    });

    const home = await get('demo', '/');
    expect(home.statusCode).toBe(200);
    expect(home.text).toContain('href="/promotions"');
    expect(home.text).not.toMatch(/pointMall|PTSYS3/);
    for (const path of ['/pointMall', '/wps/points/mall'])
      expect((await get('demo', path)).statusCode, path).toBe(404);
    // Points that could not be spent are not promised.
    expect(JSON.parse((await get('demo', '/wps/promotions')).text).value.map(({ id }) => id)).toEqual([
      'pays-money',
    ]);
  },
);

test('the walk in docs/architecture.md adds a working feature', { timeout: 600_000 }, async () => {
  const project = copyOfProject();
  const walk = readFileSync(join(ROOT, 'docs/architecture.md'), 'utf8').replace(/^ {3}/gm, '');
  for (const [, file, code] of walk.matchAll(/```tsx?\n\/\/ (src\/\S+)\n([^]*?)```/g))
    writeFiles(project.folder, { [file]: code });
  for (const [, file, changes] of walk.matchAll(/^# (src\/\S+)\n([^#`]*)/gm))
    for (const [, above, added] of changes.matchAll(/^ (.*\n)\+(.*\n)/gm))
      project.edit(file, (text) => text.replace(`\n${above}`, `\n${above}${added}`));
  await project.node('scripts/generate.js');
  const hours = { 'content/hours.json': [{ en: 'Weekdays, 9 to 17', 'pt-BR': 'Dias úteis, das 9 às 17' }] };
  const get = await project.checkBuildAndServe({
    open: hours,
    none: {},
    off: { ...hours, 'whitelabel.json': flag('HOURS3', '0') },
  });

  expect((await get('open', '/')).text).toContain('href="/hours"');
  expect((await get('open', '/hours')).text).toContain('<p>Weekdays, 9 to 17</p>');
  expect((await get('open', '/hours?lang=pt-BR')).text).toContain('<p>Dias úteis, das 9 às 17</p>');
  for (const id of ['none', 'off']) {
    expect((await get(id, '/')).text, id).not.toContain('href="/hours"');
    expect((await get(id, '/wps/system/hours')).statusCode, id).toBe(403);
  }
  expect(await project.node('bin/marquee.js', 'explain', 'none', '/hours')).toContain(
    'it needs opening hours (content/hours.json)',
  );
  expect(readFileSync(join(project.folder, 'schemas/hours.schema.json'), 'utf8')).toContain(
    'When the support desk is open',
  );
});
