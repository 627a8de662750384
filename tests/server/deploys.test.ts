import { execFileSync } from 'node:child_process';
import { linkSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { flag, identity, writeFiles, writeTenant } from '../support/folders';
import { eventually, follow } from '../support/follow';
import { tenantsFolder } from '../support/load';
import { startServer } from '../support/server';

const named = (name) => ({ 'tenant.json': identity('demo', { name }) });

const GUARDED = {
  'operations.json': { regions: { blockedIps: ['198.51.100.7'] } },
  'whitelabel.json': [flag('PROMO3', '0')],
  'catalogue.csv': 'gameCode,name,vassalage,gameType\nreels,Reels,ACME,RNG\n',
  'locales/en.json': { 'nav.home': 'Start' },
};

function shellIn(cwd) {
  return (command) => execFileSync('sh', ['-ec', command], { cwd });
}

describe('a deploy is followed, and so are the edits after it', () => {
  test.each([
    ['rm -rf, then cp -a', 'cp -a 1 tenants', 'rm -rf tenants; cp -a 2 tenants'],
    ['mv', 'mv 1 tenants', 'mv tenants old; mv 2 tenants'],
    ['a repointed directory', 'ln -s 1 tenants', 'ln -sfn 2 tenants'],
    [
      'a repointed parent',
      'mkdir a b; mv 1 a/t; mv 2 b/t; ln -s a current; ln -s current/t tenants',
      'ln -sfn b current',
    ],
    ['a repointed folder', 'mkdir tenants; ln -s ../1/demo tenants/demo', 'ln -sfn ../2/demo tenants/demo'],
    [
      'a folder that is linked through a repointed link',
      'mkdir tenants; ln -s 1 current; ln -s ../current/demo tenants/demo',
      'ln -sfn 2 current',
    ],
    [
      'a Kubernetes volume as the directory',
      'mkdir tenants; cd tenants; mv ../1 ..1; ln -s ..1 ..data; ln -s ..data/demo demo',
      'cd tenants; mv ../2 ..2; ln -sfn ..2 ..data; rm -rf ..1',
    ],
    [
      'a Kubernetes volume as the folder',
      'mkdir -p tenants/demo; cd tenants/demo; mv ../../1/demo ..1; ln -s ..1 ..data; ln -s ..data/tenant.json .',
      'cd tenants/demo; mv ../../2/demo ..2; ln -sfn ..2 ..data; rm -rf ..1',
    ],
  ])('%s', async (_kind, install, deploy) => {
    const root = tenantsFolder();
    for (const release of ['1', '2']) writeTenant(join(root, release), 'demo', named(`Release ${release}`));
    shellIn(root)(install);
    const directory = join(root, 'tenants');
    const { name, registry } = await follow(directory);
    expect(name()).toBe('Release 1');

    shellIn(root)(deploy);
    await eventually(name).toBe('Release 2');
    writeTenant(directory, 'demo', named('Edited'));
    await eventually(name).toBe('Edited');
    writeTenant(directory, 'added');
    await eventually(() => registry.byId('added')).toBeDefined();
  });
});

test('an edit that no watcher reports is found by the rescan, which reloads nothing else', async () => {
  const [directory, elsewhere] = [tenantsFolder(), join(tenantsFolder(), 'tenant.json')];
  writeTenant(directory, 'steady', GUARDED);
  // A write through a hard link is reported only in the link's own directory.
  linkSync(join(writeTenant(directory, 'demo', named('Before')), 'tenant.json'), elsewhere);
  const { name, events } = await follow(directory);
  for (const next of ['After', 'After that']) {
    writeFileSync(elsewhere, JSON.stringify(named(next)['tenant.json']));
    await eventually(name).toBe(next);
  }
  expect(events.filter(({ id }) => id === 'steady')).toHaveLength(1);
});

test('a brand stays on the air while its directory is gone, and goes once its folder is left out for 5 s', async () => {
  const root = tenantsFolder();
  const directory = join(root, 'tenants');
  writeTenant(directory, 'demo', GUARDED);
  const { registry, clock, warnings, events } = await follow(directory);
  const demo = registry.byId('demo');

  rmSync(directory, { recursive: true });
  await eventually(() => warnings.join()).toContain('tenants cannot be read');
  await eventually(() => warnings.join()).toContain('The folder of demo is missing');
  clock.now += 3_600_000;
  for (const id of ['first', 'second']) {
    writeTenant(join(root, 'next'), id);
    shellIn(root)(`mkdir -p tenants; mv next/${id} tenants`);
    await eventually(() => registry.byId(id)).toBeDefined();
    expect(registry.byId('demo')).toBe(demo);
  }
  await eventually(() => ((clock.now += 5000), events.at(-1))).toMatchObject({
    id: 'demo',
    outcome: 'removed',
  });
  expect(registry.byDomain('demo.example')).toBeUndefined();
});

test('a deleted file is reported, and takes effect with no further change once the folder has been still', async () => {
  const directory = tenantsFolder();
  const folder = writeTenant(directory, 'demo', GUARDED);
  const { registry, clock, events } = await follow(directory);
  rmSync(join(folder, 'operations.json'));
  await eventually(() => events.at(-1)).toMatchObject({
    outcome: 'waiting',
    missingFiles: ['operations.json'],
  });
  expect(registry.byId('demo').operations.regions).toBeDefined();
  clock.now += 30_000;
  await eventually(() => registry.byId('demo').operations.regions).toBeUndefined();
});

describe('a folder that is being copied back', () => {
  async function startGuarded() {
    const server = await startServer({ demo: GUARDED });
    const { revision } = server.registry.byId('demo');
    const empty = () => rmSync(join(server.directory, 'demo'), { recursive: true });
    return { ...server, revision, empty };
  }

  test.each(Object.keys(GUARDED))('keeps its revision until %s, the last file, has come', async (last) => {
    const { registry, edit, revision, empty, get } = await startGuarded();
    empty();
    for (const file of Object.keys(GUARDED).filter((each) => each !== last)) {
      await edit('demo', { ...named('Next'), [file]: GUARDED[file] });
      expect(registry.byId('demo').revision).toBe(revision);
      expect((await get('demo.example')).statusCode).toBe(403);
    }
    await edit('demo', { ...named('Next'), [last]: GUARDED[last] });
    expect(registry.byId('demo').identity.name).toBe('Next');
  });

  test("starts its 30 s again with each change, even one to rsync's hidden file", async () => {
    const { registry, clock, edit, revision, empty, directory } = await startGuarded();
    const revisionAfter = async (ms) => {
      clock.now += ms;
      await registry.reload('demo');
      return registry.byId('demo').revision;
    };
    empty();
    await edit('demo', { '.operations.json.Ab12Cd': '{' });
    expect(await revisionAfter(29_999)).toBe(revision);
    writeFileSync(join(directory, 'demo/.operations.json.Ab12Cd'), '{"regions"');
    expect(await revisionAfter(1)).toBe(revision);
    expect(await revisionAfter(29_999)).toBe(revision);
    expect(await revisionAfter(1)).not.toBe(revision);
  });

  test('is served at its last good revision by a node that starts meanwhile', async () => {
    const { directory, anotherNode, revision, empty } = await startGuarded();
    empty();
    writeTenant(directory, 'demo');
    expect((await anotherNode()).registry.byId('demo').revision).toBe(revision);
  });

  test('stays off the air until it is complete, if it had been removed or had not yet come', async () => {
    const { registry, directory, anotherNode, revision, empty } = await startGuarded();
    empty();
    await registry.reload('demo');
    const registries = [registry, (await anotherNode()).registry];
    const revisions = () =>
      Promise.all(registries.map((each) => each.reload('demo').then(() => each.byId('demo')?.revision)));
    const folder = writeTenant(directory, 'demo');
    expect(await revisions()).toEqual([undefined, undefined]);
    writeFiles(folder, GUARDED);
    expect(await revisions()).toEqual([revision, revision]);
  });
});

test('in one deploy, a brand that still lists its domain keeps it from a newcomer', async () => {
  const { registry, directory } = await startServer({ demo: {} });
  writeTenant(directory, 'copy', named('Copy'));
  writeTenant(directory, 'demo', named('Edited'));
  await registry.load(['copy', 'demo']);
  expect(registry.tenants.map(({ identity }) => identity.name)).toEqual(['Edited']);
});

describe('a brand whose folder is missing', () => {
  async function startMissing(others = {}) {
    const directory = tenantsFolder();
    writeTenant(directory, 'demo', GUARDED);
    const followed = await follow(directory);
    const { registry, clock, warnings, events } = followed;
    /** Writes a folder's files, and waits until the registry has read them. */
    const write = async (id, files) => {
      const before = events.length;
      writeFiles(join(directory, id), files);
      await eventually(() => events.slice(before).map((event) => event.id)).toContain(id);
    };
    for (const [id, files] of Object.entries(others)) await write(id, files);
    rmSync(join(directory, 'demo'), { recursive: true });
    await eventually(() => warnings.join()).toContain('The folder of demo is missing');
    return {
      ...followed,
      write,
      holder: () => registry.byDomain('demo.example')?.id,
      /** Then leaves the watcher time for many polls and a reload. */
      pass: (ms) => ((clock.now += ms), sleep(500)),
    };
  }

  test('is served for as long as files are arriving in other folders, up to ten minutes', async () => {
    const { registry, write, holder, pass, clock } = await startMissing({
      other: { 'tenant.json': identity('other') },
    });
    for (const file of ['first.txt', 'second.txt']) {
      await pass(4000);
      await write('other', { [file]: 'copied' });
    }
    await pass(4000);
    expect(holder()).toBe('demo');

    // A file that never stops changing, such as a log, must not keep a withdrawn brand on the air.
    clock.now += 610_000;
    writeFiles(join(registry.directory, 'other'), { 'log.txt': 'another line' });
    await eventually(holder).toBeUndefined();
  });

  test('keeps its domain for 30 s from a copy that was refused', async () => {
    const { holder, pass } = await startMissing({ backup: { ...GUARDED, ...named('Backup') } });
    await pass(29_000);
    expect(holder()).toBe('demo');
    await pass(1000);
    await eventually(holder).toBe('backup');
  });

  test('is not replaced by a renamed folder that still lacks its files', async () => {
    const { holder, pass, write, events } = await startMissing();
    await pass(5000);
    await eventually(holder).toBeUndefined();
    await write('renamed', named('Renamed'));
    expect(events.at(-1)).toMatchObject({
      outcome: 'waiting',
      isServed: false,
      missingFiles: expect.arrayContaining(['operations.json']),
    });
    expect(holder()).toBeUndefined();
    await write('renamed', GUARDED);
    await eventually(holder).toBe('renamed');
  });
});
