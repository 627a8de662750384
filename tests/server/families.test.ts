import { cpSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DEFINITIONS } from '@/server/app/definitions';
import { compileTenant } from '@/server/tenants/compile/compile-tenant';
import { listRevisions, readStoredLayers } from '@/server/tenants/sources/stored-revisions';
import { formatProblem } from '@/shared/tenant/findings';
import { brand, family, member, SHARED_IDENTITY, writeFolders } from '../support/families';
import { flag, writeFiles } from '../support/folders';
import { eventually, follow } from '../support/follow';
import { load, loadTenant, tenantsFolder } from '../support/load';
import { countryDatabase } from '../support/mmdb';
import { startServer } from '../support/server';

const svg = (width) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="9"/>`;
const CATALOGUE = 'gameCode,name,vassalage,gameType\nreels,Reels,ACME,RNG\n';
const BLOCKED = { 'operations.json': { regions: { blockedIps: ['198.51.100.7'] } } };

async function loadDemo(folders) {
  const loaded = await loadTenant(join(writeFolders(folders), 'demo'));
  return { ...loaded, messages: loaded.problems.map(formatProblem) };
}

describe('a brand that extends a family', () => {
  test('has the revision of the one folder that says the same', async () => {
    const files = {
      'catalogue.csv': CATALOGUE,
      'assets/logo.svg': svg(1),
      'locales/en.json': { 'nav.home': 'A' },
    };
    const { tenant, messages } = await loadDemo({
      _root: family({ ...files, 'theme.json': { brand: 'red', mode: 'dark' } }),
      _group: { 'tenant.json': { extends: '_root' }, 'theme.json': { brand: 'blue' } },
      demo: brand('demo', { 'whitelabel.json': flag('PROMO3', 0) }),
    });
    const alone = await load({
      ...files,
      'theme.json': { brand: 'blue', mode: 'dark' },
      'whitelabel.json': flag('PROMO3', 0),
    });
    expect([messages, tenant.revision]).toEqual([[], alone.tenant.revision]);
  });

  test.each([
    ['merchantCode', 'group'],
    ['live', true],
    ['domainRoute', [{ domain: 'demo.example', page: 'register' }]],
    ['name', 'Group'],
    ['domains', ['group.example']],
  ])('does not inherit %s, and is told so', async (key, value) => {
    const { tenant, messages, problems, claims } = await loadDemo({
      _group: { 'tenant.json': { [key]: value, ...SHARED_IDENTITY } },
      demo: { 'tenant.json': member('demo', { [key]: undefined }) },
    });
    expect(messages).toContain(
      `_group/tenant.json:2 warning: ${key}: this is not inherited, so it is ignored. Set it in each brand. (for demo)`,
    );
    expect(tenant?.identity[key]).toBeUndefined();
    expect(claims.map(({ domain }) => domain)).not.toContain('group.example');
    const missing = problems.filter(({ message }) => message.startsWith(`${key}: missing`));
    expect(missing).toHaveLength(['name', 'domains'].includes(key) ? 1 : 0);
  });

  test('drops inherited files and folders by their paths', async () => {
    const { tenant, messages } = await loadDemo({
      _group: family(
        {
          'catalogue.csv': CATALOGUE,
          'assets/logo.svg': svg(1),
          'assets/games/cafe\u0301.svg': 'damaged',
          'assets/old/a.svg': svg(2),
          'assets/older.svg': svg(3),
          ...BLOCKED,
        },
        { tagline: 'Ours' },
      ),
      demo: brand(
        'demo',
        {},
        {
          $unset: [
            'catalogue.csv',
            'tagline',
            'assets/logo.svg',
            'assets/games/caf\u00e9.svg',
            'assets/old',
            'operations.json',
          ],
        },
      ),
    });
    expect([messages, tenant.revision]).toEqual([
      [],
      (await load({ 'assets/older.svg': svg(3) })).tenant.revision,
    ]);
  });

  // prettier-ignore
  test.each([
    ['a misspelt family', { demo: brand('demo', {}, { extends: '_grop' }) }, 'demo/tenant.json:2 error: extends: there is no family "_grop" beside this folder. Did you mean "_group"?'],
    ['a name without "_"', { demo: brand('demo', {}, { extends: 'group' }) }, /^demo\/tenant.json:2 error: extends: "group" is not a family.* Did you mean "_group"\?$/],
    ['a path', { demo: brand('demo', {}, { extends: '../_group' }) }, /is not a family.* Did you mean "_group"\?$/],
    ['a path through a family', { demo: brand('demo', {}, { extends: '_group/../other' }), other: brand('other') }, /is not a family/],
    ['two families', { demo: brand('demo', {}, { extends: ['_group', '_b'] }) }, /:2 error: extends: expected one family's name/],
    ["a family's missing family", { _group: family({}, { extends: '_gone' }) }, /^_group\/tenant.json:9 error: extends: there is no family "_gone".*\(for demo\)$/],
    ['a family that extends itself', { _group: { 'tenant.json': { extends: '_group' } } }, /^_group\/tenant.json:2 error: .*cycle: _group → _group\./],
    ['a cycle', { _group: { 'tenant.json': { extends: '_z' } }, _z: { 'tenant.json': { extends: '_b' } }, _b: { 'tenant.json': { extends: '_group' } } }, /^_b\/tenant.json:2 error: .*cycle: _b → _group → _z → _b\./],
    ['a half-saved file', { demo: { 'tenant.json': '{\n"extends": "_group",\n"name": "De', 'content/banners.json': [{ title: 'A', image: 'a.svg', alt: 'A' }] }, _group: family({ 'assets/a.svg': svg(1) }) }, /^demo\/tenant.json:3 error: Not valid JSON/],
    ['a dropped file that is not inherited', { _group: family({ 'assets/hero.svg': svg(1) }), demo: brand('demo', {}, { $unset: ['assets/heor.svg'] }) }, /^demo\/tenant.json:8 warning: .*not inherited.*Did you mean "assets\/hero.svg"/],
    ['a dropped picture that is still used', { _group: family({ 'assets/a.svg': svg(1), 'content/banners.json': [{ image: 'a.svg', title: 'A', alt: 'A' }] }), demo: brand('demo', {}, { $unset: 'assets/a.svg' }) }, /^_group\/content\/banners.json:3 error: .*is not a file in assets/],
    ['a country database that is not there', { _group: family({ 'operations.json': { regions: { mmdbFile: 'c.mmdb' } } }) }, /^_group\/operations.json:3 error: regions.mmdbFile: "..\/_group\/c.mmdb" cannot be opened/],
  ])('%s is one problem, with its file and line', async (_name, folders, message) => {
    const { messages } = await loadDemo({ _group: family(), demo: brand('demo'), ...folders });
    expect(messages).toEqual([typeof message === 'string' ? message : expect.stringMatching(message)]);
  });
});

describe('pages, styles and shared readings', () => {
  const text = (html) => ({ type: 'richText', html });
  const page = (title) => ({
    title,
    description: 'Ours',
    blocks: [text(`<p>${title}</p><img src="a.svg" alt="A">`)],
  });
  const GROUP = family({
    'pages/vip.json': page('VIP'),
    'pages/guides/odds.json': page('Odds'),
    'theme.css': '[data-part="header"] { background: url(a.svg); }',
    'catalogue.csv': 'gameCode,name,vassalage,gameType,image\nreels,Reels,ACME,RNG,a.svg\n',
    'assets/a.svg': svg(1),
  });

  test('a brand inherits, overrides and drops each', async () => {
    const { get, registry } = await startServer({
      _group: GROUP,
      plain: brand('plain'),
      own: brand('own', {
        'pages/vip.json': { title: 'Club' },
        'pages/guides/odds.json': { blocks: [text('Even money')] },
        'theme.css': '[data-part="footer"] { letter-spacing: 3px; }',
      }),
      bare: brand('bare', {}, { $unset: ['pages/guides', 'pages/vip.json', 'theme.css'] }),
    });
    const html = async (id, path) => (await get(`${id}.example`, path)).body;
    expect(await html('plain', '/vip')).toMatch(/<title>VIP.*<p>VIP<\/p>/s);
    expect(await html('own', '/vip')).toMatch(/<title>Club.*<p>VIP<\/p>/s);
    expect(await html('own', '/guides/odds')).toContain('Even money');
    expect(await html('own', '/guides/odds')).not.toContain('<p>Odds</p>');
    for (const path of ['/vip', '/guides/odds'])
      expect((await get('bare.example', path)).statusCode).toBe(404);

    const sheets = (id) => registry.byId(id).styleSheets?.map((sheet) => /header|footer/.exec(sheet)[0]);
    expect(['plain', 'own', 'bare'].map(sheets)).toEqual([['header'], ['header', 'footer'], undefined]);
    expect(Object.values(registry.byId('plain').sourceLocations)).toContain('_group/pages/vip.json:5');
  });

  test("brands share what is read of a family, but never another brand's picture", async () => {
    const replacing = { 'assets/a.svg': svg(2) };
    const directory = writeFolders({
      _group: GROUP,
      a: brand('a'),
      b: brand('b'),
      c: brand('c', replacing),
      d: brand('d'),
    });
    const { registry } = await follow(directory);
    const [a, b] = registry.tenants;
    expect(a.files['pages/vip.json']).toBe(b.files['pages/vip.json']);
    for (const { id, revision } of registry.tenants)
      expect((await loadTenant(join(directory, id))).tenant.revision).toBe(revision);
    expect(registry.tenants.map(({ catalogueKey }) => catalogueKey === a.catalogueKey)).toEqual([
      true,
      true,
      false,
      true,
    ]);
  });

  test('each brand has the problems of a file that was read for another', async () => {
    const { registry } = await follow(
      writeFolders({
        _group: family({
          'pages/vip.json': { title: 'VIP', blocks: [text('<script>1</script>')] },
          'theme.css': '\n@import "x.css";',
          'catalogue.csv': `${CATALOGUE}reels,Again,ACME,RNG\n`,
        }),
        a: brand('a'),
        b: brand('b'),
      }),
    );
    for (const id of ['a', 'b'])
      expect(
        new Set(
          registry
            .problemsOf(id)
            .map(({ layer, file, line, severity }) => `${layer}/${file}:${line} ${severity}`),
        ),
      ).toEqual(
        new Set([
          '_group/catalogue.csv:3 error',
          '_group/pages/vip.json:6 warning',
          '_group/theme.css:2 error',
        ]),
      );
  });
});

describe('while serving', () => {
  const FOLDERS = {
    _root: family(BLOCKED),
    _group: { 'tenant.json': { extends: '_root' }, 'theme.json': { brand: '#111111' } },
    one: brand('one', { 'operations.json': { regions: { countryHeader: 'X-Country' } } }),
    two: brand('two', { 'theme.json': { mode: 'dark' } }),
    cousin: brand('cousin', {}, { extends: '_root' }),
  };

  async function followFolders(folders: object = FOLDERS) {
    const directory = writeFolders(folders);
    const following = await follow(directory);
    const { registry, events } = following;
    const colourOf = (id) => () => registry.byId(id)?.files['theme.json']?.brand;
    const outcomes = () => events.map(({ id, outcome }) => `${id} ${outcome}`).sort();
    events.length = 0;
    return { ...following, directory, colourOf, outcomes, write: (more) => writeFolders(more, directory) };
  }

  test('an edit reloads the brands below the family and no others, and a stray file reloads none', async () => {
    const { registry, write, colourOf, outcomes, directory } = await followFolders();
    expect(registry.tenants.map(({ id }) => id)).toEqual(['cousin', 'one', 'two']);
    const { hash } = registry.versionOf('_root');
    writeFileSync(join(directory, '_root/.theme.json.swp'), 'x');
    write({ _root: BLOCKED });
    await eventually(() => registry.versionOf('_root').hash).not.toBe(hash);
    write({ _group: { 'theme.json': { brand: '#222222' } } });
    await eventually(colourOf('two')).toBe('#222222');
    expect(outcomes()).toEqual(['one loaded', 'two loaded']);
    write({ _root: family({}, { tagline: 'New' }) });
    await eventually(() => registry.tenants.map(({ identity }) => identity.tagline)).toEqual([
      'New',
      'New',
      'New',
    ]);
  });

  test('a brand that an edit breaks keeps its revision, and the problem is reported once', async () => {
    const { write, colourOf, outcomes, events } = await followFolders({
      ...FOLDERS,
      three: brand('three', { 'theme.json': { brand: '#333333' } }),
    });
    write({ _group: { 'theme.json': { brand: 'reddish' } } });
    await eventually(outcomes).toEqual(['one kept', 'three loaded', 'two kept']);
    expect(colourOf('one')()).toBe('#111111');
    expect(events.flatMap(({ problems }) => problems)).toMatchObject([
      { layer: '_group', file: 'theme.json', line: 2 },
    ]);
    write({ _group: { 'theme.json': { brand: '#222222' } } });
    await eventually(colourOf('one')).toBe('#222222');
  });

  test('a family that comes after its brand, is renamed and is removed is followed', async () => {
    const { registry, write, colourOf, outcomes, directory, clock } = await followFolders({
      one: brand('one'),
    });
    expect(registry.byId('one')).toBeUndefined();
    write({ _group: family({ 'theme.json': { brand: '#111111' } }) });
    await eventually(colourOf('one')).toBe('#111111');

    renameSync(join(directory, '_group'), join(directory, '_new'));
    write({ _new: { 'theme.json': { brand: '#222222' } }, one: brand('one', {}, { extends: '_new' }) });
    await eventually(colourOf('one')).toBe('#222222');
    write({ _new: { 'theme.json': { brand: '#333333' } } });
    await eventually(colourOf('one')).toBe('#333333');

    rmSync(join(directory, '_new'), { recursive: true });
    await eventually(() => ((clock.now += 5000), outcomes())).toContain('one kept');
    expect([colourOf('one')(), registry.problemsOf('one')[0].message]).toEqual([
      '#333333',
      expect.stringContaining('no family "_new"'),
    ]);
  });

  test("a family's rule is not lost in mid-copy, though the brand has a file of the same name", async () => {
    const { registry, write, directory, events, clock } = await followFolders();
    const blocked = () => registry.byId('one').operations.regions.blockedIps;
    const last = () => events.findLast(({ id }) => id === 'one');
    rmSync(join(directory, '_root/operations.json'));
    await eventually(last).toMatchObject({ outcome: 'waiting', missingFiles: ['_root/operations.json'] });

    // The copy goes on, so the wait starts again.
    clock.now += 20_000;
    write({ _root: { 'assets/a.svg': svg(1) } });
    await eventually(() => registry.waitingFolders.find(({ id }) => id === 'one').stillSinceMs).toBe(20_000);
    clock.now += 20_000;
    await registry.load(['one']);
    expect(blocked()).toHaveLength(1);
    clock.now += 10_000;
    await eventually(blocked).toBeUndefined();
  });

  test('a file that is dropped on purpose goes at once', async () => {
    const { registry, write } = await followFolders();
    write({ two: brand('two', {}, { $unset: ['operations.json'] }) });
    await eventually(() => registry.byId('two').operations).toEqual({});
  });
});

describe('with a database', () => {
  const GROUP = family({
    'theme.json': '// Ours.\n{"brand": "#112233"}',
    'assets/icon.svg': svg(1),
    'assets/logo.png': 'replaced',
  });
  const startFamily = (group = GROUP, own = {}) => startServer({ _group: group, demo: brand('demo', own) });

  test('a revision holds its families, and is served after they have gone', async () => {
    const server = await startFamily(GROUP, { 'assets/logo.svg': svg(2) });
    const { revision, assets } = server.registry.byId('demo');
    rmSync(join(server.directory, '_group'), { recursive: true });
    const node = await server.anotherNode();
    expect(node.registry.byId('demo').revision).toBe(revision);
    expect((await node.get('demo.example', assets['icon.svg'])).body).toBe(svg(1));

    const layers = await readStoredLayers(server.db, { tenantId: 'demo', revision });
    expect(String(layers[0].files.get('theme.json'))).toContain('// Ours.');
    const { tenant, originOf } = await compileTenant('demo', layers, { definitions: DEFINITIONS });
    expect([tenant.revision, originOf('theme.json', ['brand'])]).toEqual([
      revision,
      { layer: '_group', file: 'theme.json', line: 2 },
    ]);
    expect(await listRevisions(server.db, '_group')).toEqual([]);
  });

  test('a node that starts in mid-copy keeps the rules of the family', async () => {
    const server = await startFamily(family(BLOCKED), { 'operations.json': {} });
    const directory = tenantsFolder();
    cpSync(server.directory, directory, { recursive: true });
    rmSync(join(directory, '_group/operations.json'));
    const { registry } = await server.anotherNode({ directory });
    expect(registry.byId('demo').operations.regions.blockedIps).toHaveLength(1);
  });

  test("a country database is found in the family's folder, also for a restored revision", async () => {
    const regions = { blockedCountries: ['US'], mmdbFile: 'countries.mmdb' };
    const server = await startFamily(
      family({ 'operations.json': { regions }, 'countries.mmdb': countryDatabase('MT', 'US') }),
    );
    writeFiles(join(server.directory, 'demo'), { 'theme.json': '{' });
    for (const { registry } of [server, await server.anotherNode()])
      expect(registry.byId('demo').countries.countryOf('198.51.100.7')).toBe('US');
  });

  test("the ledger's refusal of a currency names the family's line", async () => {
    const { db, registry, edit } = await startFamily(family());
    await db.execute("insert into ledger_books (tenant_id, currency, live) values ('demo', 'EUR', false)");
    await edit('_group', family({}, { currency: 'GBP' }));
    expect(registry.byId('demo').currency.code).toBe('EUR');
    expect(registry.problemsOf('demo').map(formatProblem)).toEqual([
      expect.stringMatching(/^_group\/tenant.json:3 error: .*cannot become GBP/),
    ]);
  });
});
