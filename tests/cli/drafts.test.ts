import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { serve } from '../../scripts/serve-samples.js';
import { marqueeHere } from '../support/command-here';
import { brand, family, writeFolders } from '../support/families';
import { scratchFolder, writeFiles } from '../support/folders';
import { tenantsFolder } from '../support/load';
import { page } from '../support/publishing';

const [tenants, data] = [scratchFolder(), scratchFolder()];
const env = { TENANTS_DIR: tenants.path, DATA_DIR: data.path };
let server;

beforeAll(async () => {
  writeFolders(
    {
      _group: family(),
      _pair: family({ 'theme.json': { brand: '#e11d48' } }),
      twin: brand('twin', {}, { extends: '_pair' }),
      demo: brand('demo', {
        'theme.json': { brand: '#e11d48', cardRadius: 2 },
        'pages/old.json': page('Old'),
        'operations.json': {},
      }),
      strict: brand('strict', { 'operations.json': { studio: { requireApproval: true } } }),
    },
    tenants.path,
  );
  server = await serve(['--sandbox'], { env });
});

afterAll(async () => {
  await server.halt();
  for (const folder of [tenants, data]) folder.remove();
});

const run = (...args) => marqueeHere(args, env);
const draftOf = (files, site = 'demo') =>
  run('draft', site, '--from', writeFiles(tenantsFolder(), files), '--json');
const idOf = ({ stdout }) => JSON.parse(stdout).draft;
const shown = async (id = 'demo') => JSON.parse((await run('show', id, '--json')).stdout);

test('a draft is laid over the brand, and is published through a running server with the embedded database', async () => {
  const before = await shown();
  const made = await draftOf({
    'theme.json': '{"brand": "rgb(29 78 216)", /* blue */}',
    'tenant.json': { $unset: ['pages/old.json'] },
  });
  expect(JSON.parse(made.stdout)).toMatchObject({
    previewUrl: expect.stringMatching(/^https:\/\/demo.example\/preview\//),
    problems: [],
  });
  expect((await shown()).revision).toBe(before.revision);

  const { revision } = JSON.parse((await run('publish', 'demo', idOf(made), '--json')).stdout);
  expect(await shown()).toMatchObject({ revision });
  expect(revision).not.toBe(before.revision);
  expect((await run('rollback', 'demo', before.revision)).stdout).toContain(
    `now at revision ${before.revision}.`,
  );
});

test("a copy of the brand's whole folder will do, unless it changes more than site files", async () => {
  const copy = tenantsFolder();
  cpSync(join(tenants.path, 'demo'), copy, { recursive: true });
  writeFiles(copy, { 'pages/new.json': page('New') });
  expect(await run('draft', 'demo', '--from', copy)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('marquee publish demo'),
  });
  writeFiles(copy, { 'operations.json': { rateLimits: { enabled: false } } });
  expect(await run('draft', 'demo', '--from', copy)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/operations.json:1 error: This is not a site file/),
  });
});

test.each([
  [{ 'tenant.json': { live: true } }, /tenant.json:1 error: This is not a site file/],
  [{ 'tenant.json': { $unset: ['operations.json'] } }, /tenant.json:1 error: This is not a site file/],
  [{ 'theme.json': '{\n"brand": ' }, /theme.json:2 error/],
  [{ 'them.json': {} }, /Did you mean "theme.json"/],
  [{ 'notes.txt': 'Hello' }, /has no site files/],
])('no draft is made of %j', async (files, message) => {
  expect(await draftOf(files)).toMatchObject({ code: 1, stdout: '', stderr: expect.stringMatching(message) });
});

test('a family is rolled back to a revision that its history lists', async () => {
  const before = await shown('twin');
  await run('publish', '_pair', idOf(await draftOf({ 'theme.json': { brand: '#1d4ed8' } }, '_pair')));
  const { revisions } = JSON.parse((await run('history', '_pair', '--json')).stdout);
  expect(revisions).toMatchObject([
    { served: true, changes: ['theme.json'], events: [{ kind: 'publish', author: '(command line)' }] },
    { served: false, changes: [] },
  ]);
  expect((await run('rollback', '_pair', revisions[1].revision)).code).toBe(0);
  expect((await shown('twin')).revision).toBe(before.revision);
});

test('a link out of the folder is refused', async () => {
  const folder = tenantsFolder();
  symlinkSync(join(tenants.path, 'strict', 'operations.json'), join(folder, 'theme.json'));
  expect((await run('draft', 'demo', '--from', folder)).stderr).toContain(
    'does not lead to a file inside the folder',
  );
});

test('publishing says why it changed nothing', async () => {
  const before = await shown();
  const refusal = async (...args) => {
    const { code, stderr } = await run(...args);
    expect(code).toBe(1);
    return stderr;
  };
  const broken = idOf(await draftOf({ 'theme.json': { brand: 'nearly blue' } }));
  expect(await refusal('publish', 'demo', broken)).toMatch(/theme.json brand error: "nearly blue"/);
  expect(await refusal('publish', 'strict', broken)).toContain('no such draft');
  expect(await refusal('publish', 'demo', 'latest')).toContain('not the id of a draft');
  expect(await refusal('publish', 'dmeo', broken)).toContain('Did you mean "demo"');
  expect(await refusal('rollback', 'demo', 'abc')).toContain('no revision "abc"');
  const ofFamily = idOf(await draftOf({ 'pages/vip.json': page('VIP') }, '_group'));
  expect(await refusal('publish', '_group', ofFamily)).toContain('needs the approval of an admin');
  expect((await shown()).revision).toBe(before.revision);
});
