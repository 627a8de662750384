import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { stampOf } from '@/cli/locales/translation-status';
import { serveSamples } from '../../scripts/serve-samples.js';
import { marquee, startRepro } from '../support/command';
import { marqueeHere } from '../support/command-here';
import { brand, family, writeFolders } from '../support/families';
import { flag } from '../support/folders';
import { eventually } from '../support/follow';

const svg = (width) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="9"/>`;
const article = (id, more = {}) => ({ id, title: `Title ${id}`, content: `Text ${id}`, ...more });

function workspace(folders) {
  const directory = writeFolders(folders);
  const env = { TENANTS_DIR: directory, DATA_DIR: join(directory, '.data'), DATABASE_URL: '' };
  const run = (...args) => marqueeHere(args, env);
  const json = async (...args) => JSON.parse((await run(...args, '--json')).stdout);
  const read = (file) => JSON.parse(readFileSync(join(directory, file), 'utf8'));
  return { directory, run, json, read };
}

describe('check', () => {
  const FIVE = Object.fromEntries(['a', 'b', 'c', 'd', 'e'].map((id) => [id, brand(id)]));

  test("lists a family's problem once, with the brands that it reaches", async () => {
    const { run, json } = workspace({ _group: family({ 'theme.json': { brnad: 'red' } }), ...FIVE });
    const problem = '_group/theme.json:2 error: brnad: unknown key. Did you mean "brand"?';
    for (const names of [[], ['_group'], ['tenants/_group/']])
      expect(await run('check', ...names)).toMatchObject({
        code: 1,
        stdout: `${problem} (for a, b, c and 2 more)\n5 tenants, 1 error, 0 warnings\n`,
      });
    expect((await run('check', 'd')).stdout).toContain(`${problem} (for d)\n`);
    expect((await json('check')).problems).toMatchObject([
      { layer: '_group', file: 'theme.json', line: 2, tenants: Object.keys(FIVE) },
    ]);
  });

  test('looks at a family that no brand extends, and does not take it for an incomplete brand', async () => {
    const { run } = workspace({
      _a: { 'tenant.json': { extends: '_b' } },
      _b: { 'tenant.json': { extends: '_a' } },
      _c: { 'tenant.json': { live: true }, 'theme.json': '{\n"brand": }' },
      _part: { 'theme.json': { mode: 'dark' } },
    });
    expect((await run('check')).stdout.trim().split('\n')).toEqual([
      expect.stringMatching(/^_a\/tenant.json:2 error: .*cycle: _a → _b → _a/),
      expect.stringMatching(/^_c\/tenant.json:2 warning: live: this is not inherited/),
      expect.stringMatching(/^_c\/theme.json:2 error: Not valid JSON/),
      '0 tenants, 2 errors, 1 warning',
    ]);
  });

  test('says once that a cycle has both brands and families in its way', async () => {
    const { json } = workspace({ _group: family({}, { extends: '_group' }), ...FIVE });
    expect((await json('check')).problems).toHaveLength(1);
  });
});

test.each([['show'], ['explain'], ['go-live'], ['check', '--live'], ['locales', 'status']])(
  '%s says that a family is not a brand',
  async (...command) => {
    const { run } = workspace({ _group: family(), demo: brand('demo') });
    expect(await run(...command, '_group')).toMatchObject({
      code: 1,
      stderr:
        'marquee: _group is a family, which is never served. Name a brand that extends it, such as demo.\n',
    });
  },
);

describe('new', () => {
  test('--extends writes only what is not inherited', async () => {
    const { run, read, directory, json } = workspace({
      _root: family({ 'theme.json': { brand: '#123456' } }, { currency: 'GBP' }),
      _group: { 'tenant.json': { extends: '_root' } },
    });
    expect((await run('new', 'lucky-7', '--extends', '_group')).code).toBe(0);
    expect(readdirSync(join(directory, 'lucky-7'))).toEqual(['tenant.json']);
    expect(read('lucky-7/tenant.json')).toEqual({
      $schema: expect.stringContaining('tenant.schema.json'),
      extends: '_group',
      name: 'Lucky 7',
      domains: ['lucky-7.example'],
    });
    expect(await json('show', 'lucky-7')).toMatchObject({
      currency: 'GBP',
      theme: { brand: '#123456' },
      families: ['_group', '_root'],
    });

    await run('new', 'copy', '--from', 'lucky-7');
    expect(Object.keys(read('copy/tenant.json'))).toEqual(['$schema', 'extends', 'name', 'domains']);
  });

  test('--extends adds what the family lacks, and what is asked for', async () => {
    const { run, read } = workspace({ _group: { 'tenant.json': { timeZone: 'Asia/Tokyo' } } });
    expect(
      (await run('new', 'demo', '--extends', '_group', '--brand', 'red', '--currency', 'jpy')).code,
    ).toBe(0);
    expect(read('demo/tenant.json')).toMatchObject({ formatVersion: 1, currency: 'JPY', languages: ['en'] });
    expect(read('demo/tenant.json').timeZone).toBeUndefined();
    expect(Object.keys(read('demo/theme.json'))).toEqual(['$schema', 'brand']);
  });

  test.each([
    [['demo', '--extends', 'group'], 'Did you mean "_group"?'],
    [['demo', '--extends', '_broken'], '_broken/theme.json:2 error: brand:'],
    [['_other'], 'is a family'],
  ])('%j writes nothing', async (args, message) => {
    const { run, directory } = workspace({
      _group: family(),
      _broken: { 'theme.json': { brand: 'reddish' } },
    });
    expect(await run('new', ...args)).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
    expect(readdirSync(directory).sort()).toEqual(['_broken', '_group']);
  });
});

const SMS = { provider: 'twilio', accountSid: 'AC-hidden', authToken: { env: 'HIDDEN' }, from: '+15550100' };

test('show --origins and explain name the file and line of each value, and print nothing private', async () => {
  const { run, json } = workspace({
    _group: family({
      'theme.json': { mode: 'dark', brand: '#111111' },
      'whitelabel.json': flag('REG3', 0),
      'operations.json': { sms: SMS },
      'content/help.json': [article('a')],
      'assets/logo.svg': svg(1),
      'theme.css': 'p{margin:0}',
      'catalogue.csv': 'gameCode,name,vassalage,gameType\nreels,Reels,ACME,RNG\n',
    }),
    demo: brand('demo', {
      'theme.json': { brand: '#222222' },
      'content/help.json': [{ id: 'a', title: 'Ours' }],
      'locales/pt_br.json': { nav: { home: 'Casa' } },
    }),
  });
  const { stdout } = await run('show', 'demo', '--origins');
  expect(stdout.split('\n').map((line) => line.trim().replace(/ +/, ' '))).toEqual(
    expect.arrayContaining([
      'Extends _group',
      '_group/theme.json:2 mode = "dark"',
      'demo/theme.json:2 brand = "#222222"',
      '_group/whitelabel.json:3 REG3 = false',
      '_group/operations.json:3 sms.provider = "twilio"',
      '_group/operations.json:4 sms.accountSid = "(private)"',
      'demo/content/help.json:4 [id=a].title = "Ours"',
      '_group/content/help.json:5 [id=a].content = "Text a"',
      'demo/locales/pt_br.json:3 nav.home = "Casa"',
      '_group/theme.css:1 [0].css = "p{margin:0}"',
      '_group/catalogue.csv:1 "rows: 1"',
      expect.stringMatching(/^_group\/assets\/logo.svg "file \w{8}"$/),
    ]),
  );
  const { origins } = await json('show', 'demo', '--origins');
  expect(origins).toContainEqual({
    file: 'theme.json',
    path: 'mode',
    value: 'dark',
    origin: { layer: '_group', file: 'theme.json', line: 2 },
  });
  expect(stdout + JSON.stringify(origins)).not.toMatch(/AC-hidden|HIDDEN|5550100/);
  expect((await run('explain', 'demo', 'register button')).stdout).toContain(
    'REG3 is off (_group/whitelabel.json:3)',
  );
});

describe('diff', () => {
  async function valuesBetween(shared, a, b) {
    const { json } = workspace({ _group: family(shared), a: brand('a', a), b: brand('b', b) });
    const { values } = await json('diff', 'a', 'b');
    return values
      .filter(({ file }) => file !== 'tenant.json')
      .map(({ path, a: from, b: to }) => [path, from, to]);
  }

  const HELP = [article('a'), article('b'), article('c')];
  const text = (html, id?) => ({ type: 'richText', html, id });
  const pageOf = (...blocks) => ({ title: 'VIP', blocks });
  const menuOf = (...top) => ({ menus: { top } });
  const banner = (title) => ({ title });
  const games = (...rows) =>
    `gameCode,name,vassalage,gameType\n${rows.map((row) => `${row},ACME,RNG\n`).join('')}`;

  // prettier-ignore
  test.each([
    ['a key of a file that one side lacks', 'theme.json', undefined, { dark: { canvas: '#000000' } }, [['dark.canvas', undefined, '#000000']]],
    ['wording', 'locales/en.json', { 'nav.home': 'A' }, { nav: { home: 'B' } }, [['nav.home', 'A', 'B']]],
    ['one language of a text', 'content/help.json', [article('a', { title: { en: 'A', vi: 'V' } })], [article('a', { title: { en: 'A', vi: 'W' } })], [['[id=a].title.vi', 'V', 'W']]],
    ['items by id', 'content/help.json', HELP, [article('b', { title: 'New' }), article('c')], [['[id=a]', article('a'), undefined], ['[id=b].title', 'Title b', 'New']]],
    ['the order of items', 'content/help.json', HELP, HELP.toReversed(), [['(order)', ['a', 'b', 'c'], ['c', 'b', 'a']]]],
    ['an item without an id that is put first', 'content/banners.json', ['A', 'B'].map(banner), ['New', 'A', 'B'].map(banner), [['[0]', undefined, banner('New')]]],
    ['blocks by id', 'pages/vip.json', pageOf(text('A', 'top'), text('B', 'end')), pageOf(text('New'), text('A', 'top'), text('C', 'end')), [['blocks[0]', undefined, text('New')], ['blocks[id=end].html', 'B', 'C']]],
    ['a block in a column', 'pages/vip.json', ...['A', 'B'].map((html) => pageOf({ type: 'columns', columns: [[text('Same')], [text(html)]] })), [['blocks[0].columns[1][0].html', 'A', 'B']]],
    ['a page that one side lacks', 'pages/vip.json', undefined, pageOf(text('A', 'top')), [['title', undefined, 'VIP'], ['blocks[id=top]', undefined, text('A', 'top')]]],
    ['menu entries', 'layout.json', menuOf('promotions', { label: 'A', link: '/help' }), menuOf({ label: 'B', link: '/help' }, 'promotions', '...'), [['menus.top[0].label', 'A', 'B'], ['menus.top[2]', undefined, { entry: '...' }], ['menus.top (order)', ['promotions', '/help'], ['/help', 'promotions']]]],
    ['a style sheet', 'theme.css', 'p{margin:0}', 'p{margin:1px}', [['[0].css', 'p{margin:0}', 'p{margin:1px}']]],
    ['games by code', 'catalogue.csv', games('1,One', '2,Two'), games('2,Deux'), [['[gameCode=1]', expect.objectContaining({ name: 'One' }), undefined], ['[gameCode=2].name', 'Two', 'Deux']]],
    ['private settings, without their values', 'operations.json', { sms: SMS }, { sms: { ...SMS, accountSid: 'AC2', authToken: { env: 'OTHER' } } }, [['sms.accountSid', '(private)', '(private)'], ['sms.authToken.env', '(private)', '(private)']]],
    ['nothing for another spelling', 'theme.json', { brand: '#F00' }, '// Red.\n{"brand": "#ff0000"}', []],
  ])('names %s', async (_name, file, a, b, expected) => {
    expect(await valuesBetween({}, { [file]: a }, { [file]: b })).toEqual(expected);
  });

  test('names a picture by its file, and a changed one only once', async () => {
    const banners = (image) => ({ 'content/banners.json': [{ image, alt: 'A' }] });
    const shared = { ...banners('x.svg'), 'assets/x.svg': svg(1), 'assets/y.svg': svg(2) };
    expect(await valuesBetween(shared, {}, banners('y.svg'))).toEqual([
      ['[0].image', 'assets/x.svg', 'assets/y.svg'],
    ]);
    const file = expect.stringMatching(/^file /);
    expect(await valuesBetween(shared, {}, { 'assets/x.svg': svg(3) })).toEqual([['', file, file]]);
  });

  test('prints both values with their origins, and the part of a long text that differs', async () => {
    const long = (word) => [article('a', { content: `${'Terms apply. '.repeat(40)}Wager ${word} times.` })];
    const { run } = workspace({
      _group: family({ 'theme.json': { mode: 'dark', brand: '#111111' }, 'content/help.json': long('ten') }),
      a: brand('a'),
      b: brand('b', { 'theme.json': { brand: '#222222' }, 'content/help.json': long('forty') }),
    });
    const { stdout } = await run('diff', 'a', 'b');
    expect(stdout).toContain(
      '  theme.json\n    brand  "#111111" (_group/theme.json:3)  →  "#222222" (b/theme.json:2)\n',
    );
    expect(stdout).toMatch(
      /content {2}….{0,20}ten times." \(_group\/content\/help.json:5\) {2}→ {2}….{0,20}forty times/,
    );
  });
});

test("locales knows a family's texts and their stamps, and writes only to the brand", async () => {
  const texts = {
    'nav.home': 'Casa',
    in_sure_logout: 'Sair?',
    $translatedFrom: { 'nav.home': stampOf('An older text') },
  };
  const { run, json, read, directory } = workspace({
    _group: family({ 'locales/pt.json': texts }, { languages: ['en', 'pt-BR', 'pt-PT'] }),
    demo: brand('demo'),
  });
  const statusIn = async (tag) =>
    (await json('locales', 'status', 'demo')).find(({ language }) => language === tag);
  expect((await statusIn('pt-BR')).outOfDate).toContain('nav.home');

  writeFileSync(join(directory, 'sheet.csv'), 'key,translation\nnav.home,Início\n');
  expect((await run('locales', 'import', 'demo', 'pt-BR', join(directory, 'sheet.csv'))).code).toBe(0);
  expect(read('demo/locales/pt-BR.json')).toMatchObject({ 'nav.home': 'Início', in_sure_logout: 'Sair?' });
  expect(read('_group/locales/pt.json')).toEqual(texts);
  expect((await statusIn('pt-BR')).outOfDate).not.toContain('nav.home');
});

test('a support code is explained and reproduced after its family has gone', async () => {
  const group = family({
    'whitelabel.json': flag('PROMO3', 0),
    'theme.json': { brand: '#123456' },
    'assets/icon.svg': svg(7),
  });
  const server = await serveSamples();
  onTestFinished(() => server.stop());
  writeFolders({ _group: group, demo: brand('demo') }, server.directory);
  await eventually(server.log).toContain('demo is at revision');
  const run = async (...args) => (await marquee(args, server.env)).stdout;
  const { supportCode } = JSON.parse(await run('show', 'demo', '--json'));
  rmSync(join(server.directory, '_group'), { recursive: true });

  expect(await run('explain', supportCode, '/promotions')).toContain(
    'PROMO3 is off (_group/whitelabel.json:3)',
  );
  expect(await run('diff', supportCode, 'tucano')).toContain('brand  "#123456" (_group/theme.json:2)');
  const repro = await startRepro([supportCode], server.env);
  onTestFinished(repro.stop);
  const get = (path) => fetch(`http://127.0.0.1:${new URL(repro.siteUrl).port}${path}`);
  const { info } = (await (await get('/wps/system/status')).json()).value;
  expect(await (await get(info.logo.icon)).text()).toBe(svg(7));
});
