import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DEFINITIONS } from '@/server/app/definitions';
import { archivePlayData } from '@/server/app/play-data';
import { compileTenant } from '@/server/tenants/compile/compile-tenant';
import { readFolder } from '@/server/tenants/sources/folder';
import { listRevisions, readStoredLayers } from '@/server/tenants/sources/stored-revisions';
import { copySamples, SAMPLE_BRANDS } from '../../scripts/serve-samples.js';
import { rowsOf } from '../support/database';
import { identity, writeTenant } from '../support/folders';
import { tenantsFolder } from '../support/load';
import { countryDatabase } from '../support/mmdb';
import { startServer } from '../support/server';

const picture = (width) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="8"/>`;

const withIcon = (width) => ({ 'assets/icon.svg': picture(width) });

const iconOf = ({ registry }, id = 'demo') => registry.byId(id).assets['icon.svg'];

const storedLayer = async ({ db, registry }, id = 'demo') =>
  (await readStoredLayers(db, { tenantId: id, revision: registry.byId(id).revision })).at(-1);

async function storedTexts(db, table) {
  const rows = await rowsOf(db, `select encode(content, 'escape') as text from ${table}`);
  return rows.map(({ text }) => text);
}

/** A node on the same database, with folders of its own. */
function nodeWith(server, brands) {
  const directory = tenantsFolder();
  for (const [id, files] of Object.entries(brands)) writeTenant(directory, id, files);
  return server.anotherNode({ directory });
}

describe('authored files', () => {
  test('are stored byte for byte, and compile to the same revision', async () => {
    const server = await startServer({
      demo: {
        'theme.json': Buffer.from('\uFEFF// Ours.\r\n{ "brand": "#112233", }', 'utf16le'),
        'catalogue.csv': 'gameCode;name;vassalage;gameType\nreels;Reels;ACME;RNG\n',
        'locales/PT-br.json': { 'nav.home': 'Início' },
        'assets/Games/cafe\u0301.SVG': picture(3),
      },
    });
    copySamples(server.directory);
    await server.registry.load(SAMPLE_BRANDS);

    for (const id of ['demo', ...SAMPLE_BRANDS]) {
      const folder = join(server.directory, id);
      const written = readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .filter((file) => statSync(join(folder, file)).isFile())
        .map((file) => [file, readFileSync(join(folder, file))] as const);
      const { revision } = server.registry.byId(id);
      const layers = await readStoredLayers(server.db, { tenantId: id, revision });
      expect(layers.at(-1).files).toEqual(new Map(written));
      const { tenant } = await compileTenant(id, layers, { definitions: DEFINITIONS });
      expect(tenant.revision).toBe(revision);
    }
  });

  test('are only those that Marquee reads, and no other is even loaded', async () => {
    const server = await startServer({
      demo: {
        'operations.json': { regions: { blockedCountries: ['US'], mmdbFile: 'countries.mmdb' } },
        'countries.mmdb': countryDatabase('MT', 'US'),
        'smtp-password': 'stray',
        '.env': 'stray',
        'private/credentials.json': '"stray"',
        'locales/notes.txt': 'stray',
        'assets/source.psd': 'stray',
      },
    });
    const { layer } = readFolder(join(server.directory, 'demo'), DEFINITIONS);
    const loaded = 'files' in layer && [...layer.files].filter(([, content]) => Buffer.isBuffer(content));
    expect(loaded.map(([file]) => file).sort()).toEqual(['operations.json', 'tenant.json']);
    expect([...(await storedLayer(server)).files.keys()]).toEqual(['operations.json', 'tenant.json']);
    expect(await storedTexts(server.db, 'authored_files')).toHaveLength(2);
    expect(await storedTexts(server.db, 'brand_files')).toEqual([]);
  });

  test('are shared by brands and revisions, and a new comment replaces them in the same revision', async () => {
    const theme = '{ "brand": "#112233" }';
    const server = await startServer({ demo: { 'theme.json': theme }, other: { 'theme.json': theme } });
    const written = async (node) => String((await storedLayer(node)).files.get('theme.json'));
    await server.edit('other', { 'tenant.json': identity('other', { name: 'Renamed' }) });
    expect((await storedTexts(server.db, 'authored_files')).filter((text) => text === theme)).toHaveLength(1);

    await server.edit('demo', { 'theme.json': `// While running.\n${theme}` });
    expect(await written(server)).toContain('While running');
    writeTenant(server.directory, 'demo', { 'theme.json': `// While stopped.\n${theme}` });
    expect(await written(await server.anotherNode())).toContain('While stopped');
    expect(await listRevisions(server.db, 'demo')).toHaveLength(1);
  });

  test('cannot be fetched, and nor can the list of games', async () => {
    const catalogue = 'gameCode,name,vassalage,gameType\nreels,Reels,ACME,RNG\n';
    const { db, get } = await startServer({ demo: { 'operations.json': {}, 'catalogue.csv': catalogue } });
    const keys = await rowsOf(db, 'select key from authored_files union select key from brand_files');
    expect(keys).toHaveLength(4);
    for (const key of [...keys.flatMap(({ key }) => [key, `${key}.json`]), 'a%00.svg'])
      expect((await get('demo.example', `/brand/files/${key}`)).statusCode).toBe(404);
  });

  test('outlive going live, as earlier pictures do', async () => {
    const server = await startServer({ demo: withIcon(1) });
    const earlier = iconOf(server);
    await server.edit('demo', withIcon(2));
    await archivePlayData(server.db, { tenantId: 'demo', nowMs: server.clock.now });
    expect((await storedLayer(server)).files.size).toBe(2);
    expect((await server.get('demo.example', earlier)).body).toBe(picture(1));
  });
});

describe('two nodes', () => {
  const servedFlags = async ({ db }) => (await listRevisions(db, 'demo')).map(({ served }) => served);

  test('one that starts without a folder leaves its last good revision alone', async () => {
    const server = await startServer({ demo: {} });
    expect((await nodeWith(server, { other: {} })).registry.byId('demo')).toBeUndefined();
    expect(await servedFlags(server)).toEqual([true]);
    const restarted = await nodeWith(server, { demo: { 'tenant.json': '{' } });
    expect(restarted.registry.byId('demo')?.revision).toBe(server.registry.byId('demo').revision);
  });

  test('a removed folder shows in the history until a node loads it, and keeps its last good revision', async () => {
    const server = await startServer({ demo: {} });
    const losing = await nodeWith(server, { demo: {} });
    rmSync(join(losing.directory, 'demo'), { recursive: true });
    await losing.registry.reload('demo');
    expect(await servedFlags(server)).toEqual([false]);
    expect((await nodeWith(server, { demo: { 'tenant.json': '{' } })).registry.byId('demo')).toBeDefined();
    expect(await servedFlags(server)).toEqual([true]);
  });

  test('a brand that comes back does not take its domain from the one that has it now', async () => {
    const server = await startServer({ zebra: {} });
    const heir = { 'tenant.json': identity('zebra') };
    await nodeWith(server, { heir });
    const { registry } = await nodeWith(server, { zebra: {}, heir });
    expect(registry.tenants.map(({ id }) => id)).toEqual(['heir']);
  });

  test("each serves the other's pictures in mid-rollout, but never under another brand", async () => {
    const before = await startServer({ demo: withIcon(1), other: {} });
    const after = await nodeWith(before, { demo: withIcon(2), other: {} });
    expect((await before.get('demo.example', iconOf(after))).body).toBe(picture(2));
    expect((await after.get('demo.example', iconOf(before))).body).toBe(picture(1));
    await after.edit('other', { 'locales/en.json': { 'nav.home': iconOf(before) } });
    expect((await after.get('other.example', iconOf(before))).statusCode).toBe(404);
  });
});

describe('nothing is stored of a folder', () => {
  const REFUSALS = {
    'with an error': { 'theme.json': '{' },
    "with another brand's domain": { 'tenant.json': identity('first') },
    'that the ledger refuses': { 'tenant.json': identity('demo', { currency: 'GBP' }) },
    'that lacks a file': { 'theme.json': undefined },
  };

  test.each(Object.entries(REFUSALS))('%s, while running or at a start', async (_why, files) => {
    const server = await startServer({ first: {}, demo: { 'theme.json': {} } });
    await server.db.execute(
      "insert into ledger_books (tenant_id, currency, live) values ('demo', 'EUR', false)",
    );
    const authored = await storedTexts(server.db, 'authored_files');
    rmSync(join(server.directory, 'demo'), { recursive: true });
    await server.edit('demo', { 'theme.json': {}, ...withIcon(1), ...files });
    await server.anotherNode();
    expect(await storedTexts(server.db, 'brand_files')).toEqual([]);
    expect(await storedTexts(server.db, 'authored_files')).toEqual(authored);
  });

  test('until the domain that it waits for is free', async () => {
    const server = await startServer({ first: {} });
    await server.edit('demo', { 'tenant.json': identity('first'), ...withIcon(1) });
    await server.edit('first', { 'tenant.json': identity('moved') });
    expect((await server.get('first.example', iconOf(server))).body).toBe(picture(1));
  });
});
