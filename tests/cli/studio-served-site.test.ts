import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { plainBrand, serveSamples } from '../../scripts/serve-samples.js';
import { marqueeHere } from '../support/command-here';
import { writeFolders } from '../support/families';
import { staffAt } from '../support/keyed-forms';

test('the commands describe the site as it is served, until it has been pulled into a checkout', async () => {
  const files = { ...plainBrand('demo'), 'theme.json': { brand: '#111111' } };
  const server = await serveSamples([], { moreBrands: { demo: files } });
  onTestFinished(() => server.stop());
  const directory = writeFolders({ demo: files });
  const env = { TENANTS_DIR: directory, DATA_DIR: server.env.DATA_DIR, DATABASE_URL: '' };
  const run = async (...args) => (await marqueeHere(args, env)).stdout;
  const json = async (...args) => JSON.parse(await run(...args, '--json'));
  const before = (await json('show', 'demo')).revision;

  const admin = await staffAt(server.url('demo'));
  const { id, version } = await admin('createDraft');
  const edits = { 'theme.json': { brand: '#225588' }, 'whitelabel.json': { enabled: { REG3: false } } };
  const { draft } = await admin('saveDraft', { id, version, files: edits });
  const { revision } = await admin('publishDraft', { id, version: draft.version });

  const shown = await json('show', 'demo', '--origins');
  expect([shown.revision, (await json('show', 'demo', '--folder')).revision]).toEqual([revision, before]);
  expect(shown.caveats).toEqual(['With 2 changes published for demo, which --folder leaves out.']);
  expect(await run('show', 'demo', '--origins')).toMatch(
    /demo \(published\)\/theme\.json +brand = "#225588"/,
  );
  expect(await run('explain', shown.supportCode, 'reg3')).toMatch(
    /REG3 is off \(demo \(published\)\/whitelabel/,
  );
  expect(await run('explain', 'demo', 'reg3', '--folder')).toContain('REG3 is on');
  expect((await json('diff', `demo@${before}`, 'demo')).values).toContainEqual(
    expect.objectContaining({ path: 'brand', a: '#111111', b: '#225588' }),
  );
  expect(await run('check')).toContain('With the changes published for demo');
  expect(await run('history', 'demo')).toMatch(new RegExp(`${revision}.*\n.*published by demoadmin`));

  expect(await json('pull', 'demo')).toMatchObject({
    revision,
    files: [
      { file: 'theme.json', change: 'changed' },
      { file: 'whitelabel.json', change: 'added' },
    ],
  });
  expect(readFileSync(join(directory, 'demo/theme.json'), 'utf8')).toBe('{\n  "brand": "#225588"\n}');
  expect(await run('pull', 'demo')).toBe(
    `The folder of demo has all that is published for it, at revision ${revision}.\n`,
  );
  expect(await json('show', 'demo')).toMatchObject({ revision, caveats: [] });
  expect((await json('show', 'demo', '--folder')).revision).toBe(revision);

  // The pull has not been deployed, so the checkout has values that the Studio now changes and takes back.
  const next = await admin('createDraft');
  const later = { 'theme.json': { brand: '#337744' }, 'whitelabel.json': null };
  const saved = await admin('saveDraft', { id: next.id, version: next.version, files: later });
  const last = await admin('publishDraft', { id: next.id, version: saved.draft.version });
  expect(await json('pull', 'demo')).toMatchObject({ revision: last.revision, lapsed: [] });
  expect((await json('show', 'demo', '--folder')).revision).toBe(last.revision);
  writeFolders({ demo: { 'theme.json': { brand: '#999999' } } }, directory);
  expect(await json('pull', 'demo')).toMatchObject({ files: [], lapsed: [{ path: ['brand'] }] });

  const invited = await marqueeHere(['staff', 'add', '_fairlead', 'robin'], {
    ...env,
    TENANTS_DIR: server.directory,
  });
  expect(invited.stdout).toMatch(/any of the family's addresses\.\s+https:\/\/bezique\S+\/office\/setup#/);
  const { content } = await (await staffAt(server.url('halfvolley')))('auditLog', { kind: 'administration' });
  expect(content).toMatchObject([
    { summary: 'Someone at the command line invited robin@_fairlead as an admin.' },
  ]);
});

test('a database that is out of reach is warned of, and only pull needs one', async () => {
  const directory = writeFolders({ demo: plainBrand('demo') });
  const env = { TENANTS_DIR: directory, DATA_DIR: join(directory, '.data'), DATABASE_URL: '' };
  expect(await marqueeHere(['check'], env)).toMatchObject({ code: 0, stderr: '' });
  expect(await marqueeHere(['pull', 'demo'], env)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('There is no database'),
  });
  expect(await marqueeHere(['check'], { ...env, DATABASE_URL: 'not an address' })).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('Only the folders are read'),
  });
});
