import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { marquee } from '../support/command';
import { newPostgresUrl, rowsOf } from '../support/database';
import { brand, family, writeFolders } from '../support/families';
import { tenantsFolder } from '../support/load';
import { DEMO_ADMIN } from '../support/money';
import { call, fetchFrom, startOwnNode } from '../support/nodes';
import { flat } from '../support/pictures';
import { connect, eventually, holding, waitingOn } from '../support/postgres';
import { page } from '../support/publishing';

const RED = { 'theme.json': { brand: '#e11d48' } };

/** What anything written to a folder would change. */
function stampsOf(directory) {
  return readdirSync(directory, { recursive: true }).map((file) => [
    file,
    statSync(join(directory, String(file))).ctimeMs,
  ]);
}

/** Each node has its own copy of the folders, as on two machines. */
async function twoNodes() {
  const url = await newPostgresUrl();
  const folders = { _group: family(), demo: brand('demo', RED, { domains: ['localhost'] }) };
  const directories = [writeFolders(folders), writeFolders(folders)];
  const start = (index) => startOwnNode(directories[index], url);
  const nodes = await Promise.all([start(0), start(1)]);
  const run = (...args) => marquee([...args, '--json'], { TENANTS_DIR: directories[0], DATABASE_URL: url });
  const json = async (...args) => {
    const { code, stdout, stderr } = await run(...args);
    expect([code, stderr]).toEqual([0, '']);
    return JSON.parse(stdout);
  };
  const draft = (files, site = 'demo') =>
    json('draft', site, '--from', join(writeFolders({ draft: files }, tenantsFolder()), 'draft'));
  return { url, directories, nodes, start, run, json, draft };
}

const textAt = async (node, path) => (await fetchFrom(node, path)).text();
const revisionAt = async (node) => (await call(node, undefined, 'status')).value.info.revision;

test('the commands draft, publish and roll back for two nodes, and no folder is written to', async () => {
  const { directories, nodes, start, json, draft } = await twoNodes();
  const [before, stamps] = [await revisionAt(nodes[0]), directories.map(stampsOf)];
  const { draft: id, previewUrl } = await draft({
    'pages/vip.json': page('Velvet club', [{ type: 'image', image: 'club.png', alt: 'The club' }]),
    'assets/club.png': await flat().png().toBuffer(),
  });
  expect(await textAt(nodes[1], `${new URL(previewUrl).pathname}vip`)).toContain('Velvet club');
  expect(await textAt(nodes[1], '/vip')).not.toContain('Velvet club');

  const { revision } = await json('publish', 'demo', id);
  for (const node of nodes) await eventually(() => revisionAt(node)).toBe(revision);
  await nodes[1].halt('SIGKILL');
  nodes[1] = await start(1);
  const html = await textAt(nodes[1], '/vip');
  expect(html).toContain('Velvet club');
  expect((await fetchFrom(nodes[1], /\/brand\/files\/\w+\.png/.exec(html)[0])).status).toBe(200);

  expect(await json('rollback', 'demo', before)).toEqual({ revision: before });
  for (const node of nodes) await eventually(() => revisionAt(node)).toBe(before);
  expect(directories.map(stampsOf)).toEqual(stamps);
});

test('of two racing commands that change one value, one wins and the other changes nothing', async () => {
  const { nodes, run, draft } = await twoNodes();
  const colours = ['#1d4ed8', '#15803d'];
  const drafts = await Promise.all(
    colours.map((colour, index) =>
      draft({ 'theme.json': { brand: colour }, [`pages/p${index}.json`]: page(`Page ${index}`) }),
    ),
  );
  const results = await Promise.all(drafts.map(({ draft: id }) => run('publish', 'demo', id)));
  expect(results.map(({ code }) => code).toSorted((a, b) => a - b)).toEqual([0, 1]);

  const lost = results.findIndex(({ code }) => code === 1);
  expect(results[lost].stderr).toContain(
    `theme.json brand: the draft has "${colours[lost]}", and the live site "${colours[1 - lost]}"`,
  );
  await eventually(() => revisionAt(nodes[1])).toBe(JSON.parse(results[1 - lost].stdout).revision);
  expect(await textAt(nodes[1], `/p${lost}`)).not.toContain(`Page ${lost}`);
  expect(await textAt(nodes[1], `${new URL(drafts[lost].previewUrl).pathname}p${lost}`)).toContain(
    `Page ${lost}`,
  );
});

test('a node that is killed at any write of a publish leaves the old site, and the draft can still be published', async () => {
  const { url, nodes, start, draft } = await twoNodes();
  const [db, before] = [connect(url), await revisionAt(nodes[0])];
  const { draft: id } = await draft({ 'theme.json': { brand: '#1d4ed8' }, 'pages/vip.json': page('VIP') });
  const { token } = (await call(nodes[0], undefined, 'staffLogin', DEMO_ADMIN)).value;
  const publish = async () => {
    const { version } = (await call(nodes[0], token, 'draft', { id })).value;
    return call(nodes[0], token, 'publishDraft', { id, version });
  };
  const counts = () =>
    rowsOf(
      db,
      'select (select count(*) from site_history) as history, (select count(*) from publications) as publications',
    );
  const untouched = await counts();

  for (const table of ['site_history', 'publications', 'notices']) {
    const letGo = await holding(db, `lock table ${table} in share mode`);
    const reply = publish().catch(() => 'lost');
    await eventually(async () => (await waitingOn(db)).some(({ query }) => query.includes(table))).toBe(true);
    await nodes[0].halt('SIGKILL');
    await letGo();
    nodes[0] = await start(0);
    expect([await reply, await counts()]).toEqual(['lost', untouched]);
    for (const node of nodes) expect(await revisionAt(node)).toBe(before);
  }
  const { revision } = (await publish()).value;
  await eventually(() => revisionAt(nodes[1])).toBe(revision);
});
