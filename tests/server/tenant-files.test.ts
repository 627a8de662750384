import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { flag, identity, writeTenant } from '../support/folders';
import { load, loadTenant, problemsOf, tenantsFolder } from '../support/load';

const clean = JSON.stringify(identity('demo', { name: 'Nguyễn 🎲' }), null, 2);
const utf16 = (text) => Buffer.from(text, 'utf16le');
const utf32 = (text) =>
  Buffer.from(Uint32Array.from([...text], (character) => character.codePointAt(0)).buffer);

describe('files as editors save them', () => {
  test.each([
    ['a BOM', `\uFEFF${clean}`],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['lone CR, with a comment', `// ours\n${clean}`.replaceAll('\n', '\r')],
    ['UTF-16 LE', utf16(`\uFEFF${clean}`)],
    ['UTF-16 BE', utf16(`\uFEFF${clean}`).swap16()],
    ['decomposed accents', clean.normalize('NFD')],
    ['comments and trailing commas', clean.replace('{', '{ /* ours */').replace(/\]\n\}/, '], // last\n}')],
    ['another key order', Object.fromEntries(Object.entries(JSON.parse(clean)).reverse())],
    [
      '$schema and blank optional keys',
      { $schema: 'x', ...JSON.parse(clean), jurisdiction: '', licensee: null },
    ],
  ])('%s reads as the clean file', async (_name, content) => {
    const [variant, reference] = [
      await load({ 'tenant.json': content }),
      await load({ 'tenant.json': clean }),
    ];
    expect(variant.problems).toEqual([]);
    expect(variant.tenant.identity.name).toBe('Nguyễn 🎲');
    expect(variant.tenant.revision).toBe(reference.tenant.revision);
  });

  test.each([
    ['UTF-16 without a BOM', utf16(clean)],
    ['UTF-32 LE', utf32(`\uFEFF${clean}`)],
    ['UTF-32 BE', utf32(`\uFEFF${clean}`).swap32()],
    ['UTF-16 without a BOM, all in ASCII', utf16(JSON.stringify(identity('demo')))],
    ['UTF-32 without a BOM, all in ASCII', utf32(JSON.stringify(identity('demo'))).swap32()],
  ])('%s is refused, and not misread', async (_name, content) => {
    expect(await problemsOf({ 'tenant.json': content })).toEqual([
      'error tenant.json:1 This is not valid UTF-8 text. Save the file as UTF-8.',
    ]);
  });

  test('clutter beside the files is ignored', async () => {
    const clutter = [
      '.DS_Store',
      'locales/._en.json',
      'assets/Thumbs.db',
      'theme.json~',
      'theme.json.bak',
      'README.md',
    ];
    expect(await problemsOf(Object.fromEntries(clutter.map((name) => [name, '\0junk'])))).toEqual([]);
  });

  test('a legacy encoding is refused at its line, since it cannot be told from others', async () => {
    const bytes = Buffer.from(JSON.stringify(identity('demo', { name: 'Café' }), null, 2), 'latin1');
    expect(await problemsOf({ 'tenant.json': bytes })).toEqual([
      'error tenant.json:3 This is not valid UTF-8 text. Save the file as UTF-8.',
    ]);
  });
});

describe('files that mislead', () => {
  test.each([
    [
      { 'register.json': { email: { requried: true } } },
      /^error register.json:3 email.requried: unknown key. Did you mean "required"\?$/,
    ],
    [
      { 'tenant.json': clean.replace('"currency"', '"curency"') },
      /^error tenant.json:7 curency: .*"currency"/,
    ],
    [
      { 'theme.json': '{\n"brand": "red",\n"brand": "blue"\n}' },
      /^error theme.json:3 Duplicate key "brand".*"red" and "blue"/,
    ],
    [{ 'whitelable.json': [] }, /^error whitelable.json:1 .*Did you mean "whitelabel.json"/],
    [{ 'theme.json.txt': '{}' }, /^error theme.json.txt:1 .*"theme.json"/],
    [{ 'tenant.json': undefined, 'Tenant.json': clean }, /^error Tenant.json:1 .*"tenant.json"/],
    [{ 'banners.json': [] }, /^error banners.json:1 .*"content\/banners.json"/],
    [{ 'locale/en.json': {} }, /^error locale\/en.json:1 .*"locales\/en.json"/],
    [{ 'catalog.xlsx': 'x' }, /^error catalog.xlsx:1 .*"catalogue.csv"/],
    [{ 'games.json': [] }, /^error games.json:1 .*"catalogue.json"/],
    [{ 'content/promotion.yaml': 'x' }, /^error content\/promotion.yaml:1 .*"content\/promotions.json"/],
    [{ 'locales-old/en.json': {} }, /^warning locales-old\/en.json:1 .*ignored/],
    [{ 'notes.json': {} }, /^warning notes.json:1 .*ignored/],
    [{ 'tenant.json': undefined, 'theme.json': {} }, /^error tenant.json:1 The file is missing/],
    [{ 'theme.json': '{\n"brand": "#e1' }, /^error theme.json:2 .*ends too early/],
    [{ 'theme.json': '{\n"brand": "red"\n"mode": "dark"\n}' }, /^error theme.json:3 .*comma is missing/],
    [{ 'theme.json': '{ “brand”: "red" }' }, /^error theme.json:1 .*straight double quotes/],
    [{ 'theme.json': '' }, /^error theme.json:1 The file is empty/],
    [{ 'theme.json': { extends: 'midnite' } }, /^error theme.json:2 .*Did you mean "midnight"/],
    [{ 'theme.json': { brand: '#e11d4880' } }, /^error theme.json:2 .*not an opaque CSS colour/],
    [{ 'theme.json': '{"__proto__": {"brand": "red"}}' }, /^error theme.json:1 __proto__: unknown key/],
    [
      { 'theme.json': { light: { canvas: '#000', surface: '#fff', raised: '#777' } } },
      /^error theme.json:2 .*AA contrast/,
    ],
    [{ 'theme.json': { light: { text: '#ccc' } } }, /^warning theme.json:3 .*lacks AA contrast/],
    [
      { 'layout.json': { landing: ['banners', { type: 'hotGame' }] } },
      /^error layout.json:5 .*Did you mean "hotGames"/,
    ],
    [
      { 'layout.json': { landing: [{ type: 'categoryRail' }] } },
      /^error layout.json:3 landing\[0\].category: missing/,
    ],
    [{ 'tenant.json': identity('demo', { formatVersion: 2 }) }, /^error tenant.json:2 .*newer Marquee/],
    [
      { 'tenant.json': identity('demo', { timeZone: 'BST' }) },
      /^error tenant.json:8 .*not an IANA time zone/,
    ],
    [{ 'tenant.json': identity('demo', { timeZone: 'Malta' }) }, /Did you mean "Europe\/Malta"/],
    [{ 'tenant.json': identity('demo', { currency: 'EURO' }) }, /^error tenant.json:7 .*ISO 4217/],
    [
      { 'tenant.json': identity('demo', { domains: ['demo.example/casino'] }) },
      /^error tenant.json:5 .*with no path/,
    ],
    [
      { 'tenant.json': identity('demo', { resources: { ios: 'javascript:go()' } }) },
      /^error .*is not a link/,
    ],
    [
      { 'tenant.json': identity('demo', { domainRoute: [{ domain: 'dmeo.example' }] }) },
      /^error .*Did you mean "demo.example"/,
    ],
    [
      { 'register.json': { username: { minLength: 9, maxLength: 4 } } },
      /^error register.json:3 .*nothing would pass/,
    ],
    [
      { 'operations.json': { regions: { blockedCountries: ['US'] } } },
      /^error .*nothing tells a visitor's country/,
    ],
    [
      { 'operations.json': { regions: { blockedRanges: ['10.0.0.0/33'] } } },
      /^error operations.json:4 .*CIDR/,
    ],
    [{ 'operations.json': { regions: { mmdbFile: 'gone.mmdb' } } }, /^error operations.json:3 .*MMDB/],
    [{ 'operations.json': { catalogue: { hiddenVendors: ['BBNI'] } } }, /^warning .*Did you mean "BBIN"/],
    [
      { 'content/banners.json': { items: [{ title: 'A', image: 'hero.png' }] } },
      /^error content\/banners.json:5 .*not a file in assets/,
    ],
    [
      { 'content/banners.json': [{ title: 'A', startsAt: '01/02/2027' }] },
      /^error content\/banners.json:4 .*year, month, day/,
    ],
    [
      { 'content/banners.json': [{ title: 'A', startsAt: '2027-02-01', endsAt: '2027-01-01' }] },
      /^error .*never show/,
    ],
    [
      { 'content/help.json': Array(2).fill({ id: 'a', title: 'A', content: 'B' }) },
      /^error content\/help.json:8 .*used twice/,
    ],
    [{ 'assets/logo.png': 'not a picture' }, /^error assets\/logo.png:1 This is not an image/],
  ])('%j gets one message', async (files, message) => {
    expect(await problemsOf(files)).toEqual([expect.stringMatching(message)]);
  });

  test('every problem of every file comes in one run', async () => {
    const problems = await problemsOf({
      'tenant.json': identity('demo', { currency: 'x', timeZone: 'y' }),
      'theme.json': '{',
      'register.json': { emial: {} },
      'whitelabel.json': flag('REG3', 'perhaps'),
    });
    expect(problems.map((problem) => problem.split(' ')[1])).toEqual([
      'register.json:2',
      'tenant.json:7',
      'tenant.json:8',
      'theme.json:1',
      'whitelabel.json:3',
    ]);
  });

  test('a folder name that cannot be a host name is refused, with one that can', async () => {
    expect(await problemsOf({ 'tenant.json': clean }, 'Démo copy')).toEqual([
      expect.stringContaining('"demo-copy"'),
    ]);
  });

  test('a link out of the folder is not followed', async () => {
    const directory = tenantsFolder();
    const folder = writeTenant(directory, 'demo');
    symlinkSync(writeTenant(directory, 'other'), join(folder, 'assets'));
    expect((await loadTenant(folder)).problems).toMatchObject([{ severity: 'error', file: 'assets' }]);
  });

  test('any JSON in any file gives a brand or a message about that file, never a crash', async () => {
    const keys = [
      'modId',
      'enabled',
      'childrenNodes',
      'landing',
      'type',
      'title',
      'items',
      'regions',
      'email',
      'light',
      'art',
    ];
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 4 },
        fc.jsonValue({ maxDepth: 0 }),
        fc.array(tie('value'), { maxLength: 2 }),
        fc.dictionary(fc.constantFrom(...keys), tie('value'), { maxKeys: 3 }),
      ),
    }));
    const names = [
      'whitelabel',
      'layout',
      'theme',
      'register',
      'operations',
      'locales/en',
      'content/banners',
    ];
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...names), value, async (name, content) => {
        const { tenant, problems } = await load({ [`${name}.json`]: JSON.stringify(content) });
        expect(problems.filter(({ file }) => file !== `${name}.json`)).toEqual([]);
        expect(tenant === undefined).toBe(problems.some(({ severity }) => severity === 'error'));
      }),
      { seed: 7, numRuns: 200 },
    );
  });
});

describe('values as people write them', () => {
  test('are normalised', async () => {
    const { tenant, problems } = await load({
      'tenant.json': identity('demo', {
        formatVersion: '1',
        domains: ['https://Demo.example/', 'BÜCHER.example.:8443'],
        currency: ' eur',
        timeZone: 'europe/malta',
        languages: ['pt_BR', 'PT-br', 'EN'],
        jurisdiction: 'mt',
        licensee: 'Demo Ltd',
        maintenance: '0',
      }),
      'theme.json': { brand: '#E14', extends: 'Lacquer' },
      'register.json': { email: { required: 'true', maxLength: '40' }, zalo: { enabled: '0' } },
      'operations.json': { regions: { blockedCountries: 'uk', countryHeader: 'X-Country' } },
    });
    expect(problems).toEqual([]);
    expect(tenant).toMatchObject({
      identity: {
        domains: ['demo.example', 'xn--bcher-kva.example'],
        currency: 'EUR',
        timeZone: 'Europe/Malta',
      },
      languages: ['pt-BR', 'en'],
      jurisdiction: { id: 'MT' },
      theme: { brand: '#ee1144', cardStyle: 'framed' },
      register: { email: { enabled: true, required: true, maxLength: 40 }, zalo: { enabled: false } },
      operations: { regions: { blockedCountries: ['GB'] } },
    });
    expect(tenant.identity).toMatchObject({
      licensee: { name: 'Demo Ltd' },
      maintenance: { enabled: false },
    });
  });

  test('a folder with only tenant.json has the documented defaults, and is frozen', async () => {
    const { tenant } = await load({});
    const required = Object.keys(tenant.register).filter((name) => tenant.register[name].required);
    expect(required).toEqual(['username', 'password']);
    expect(tenant.settings).toMatchObject({ live: false, walletType: 'seamless', offersCOCKFIGHT: true });
    expect(tenant.jurisdiction).toBeUndefined();
    expect(() => (tenant.flags.REG3 = false)).toThrow(TypeError);
  });

  test('the revision follows a change of meaning in any file', async () => {
    const edits = [
      {},
      { 'theme.json': { brand: 'red' } },
      { 'locales/en.json': { 'nav.home': 'Start' } },
      { 'assets/a.woff2': 'x' },
    ];
    const revisions = await Promise.all(edits.map(async (files) => (await load(files)).tenant.revision));
    expect(new Set(revisions).size).toBe(edits.length);
  });
});

describe('limits', () => {
  test('a file over 5 MB', async () => {
    expect(await problemsOf({ 'theme.json': `{}${' '.repeat(5 * 1024 * 1024)}` })).toEqual([
      expect.stringContaining('the limit is 5 MB'),
    ]);
  });

  test('64 levels are read and 65 are not', async () => {
    const nested = (depth) => `${'{"a":'.repeat(depth)}"x"${'}'.repeat(depth)}`;
    expect((await load({ 'locales/en.json': nested(64) })).tenant).toBeDefined();
    for (const depth of [65, 500_000]) {
      expect(await problemsOf({ 'locales/en.json': nested(depth) })).toEqual([
        expect.stringContaining('more than 64 levels'),
      ]);
    }
  });

  test('an image over 110 megapixels', async () => {
    const image = await sharp({ create: { width: 11_000, height: 10_001, channels: 3, background: 'red' } })
      .png()
      .toBuffer();
    expect(await problemsOf({ 'assets/hero.png': image })).toEqual([
      expect.stringContaining('110 megapixels'),
    ]);
  });

  const withPattern = (acceptedPattern) => problemsOf({ 'register.json': { username: { acceptedPattern } } });

  test.each([
    '(a+)+',
    '^(a|aa)+$',
    '(\\w+\\s?)*',
    '(a{1,30}){1,30}',
    '.*.*.*.*.*x',
    '(?=(a+)+b).*',
    '^([0-9]?[ -]?){34}$',
    '(a?){40}a{40}',
    '(a?){30,}',
    '\\d?'.repeat(40),
    '(a|a)'.repeat(40),
    '((a?){5}){8}',
  ])('the pattern %s is refused', async (pattern) => {
    expect(await withPattern(pattern)).toEqual([expect.stringContaining('can backtrack without bound')]);
  });

  test.each([
    '*',
    '^[a-z][a-z0-9]{3,15}$',
    '^.+@.+\\..+$',
    '(?=.*[A-Z])(?=.*\\d).{8,}',
    '[\\p{L} ]{2,40}',
    '[A-Z]+( [A-Z]+)*',
    '([A-Z0-9] ?){34}',
    '(\\d{1,4} ?){4}',
    '\\+?\\d{1,3}[ -]?\\(?\\d{1,4}\\)?[ -]?\\d{1,4}[ -]?\\d{1,9}',
    '\\d{4}\\d{4}\\d{4}\\d{4}\\d{4}',
    '(?!0)?\\d{6}',
  ])('the pattern %s is accepted', async (pattern) => {
    expect(await withPattern(pattern)).toEqual([]);
  });
});

describe('one run says all that it can', () => {
  test('a bad value does not hide a problem between other settings of its file', async () => {
    const wrong = { currency: 'EURO', domainRoute: [{ domain: 'elsewhere.example' }] };
    expect(await problemsOf({ 'tenant.json': identity('demo', wrong) })).toEqual([
      expect.stringContaining('currency'),
      expect.stringContaining('elsewhere.example'),
    ]);
  });

  test('an error in another file does not hide what a live brand lacks', async () => {
    const problems = await problemsOf({
      'tenant.json': identity('demo', { live: true }),
      'theme.json': { x: 1 },
    });
    expect(problems).toContainEqual(expect.stringContaining('A live brand needs a "jurisdiction"'));
    expect(problems).toContainEqual(expect.stringContaining('error theme.json'));
  });

  test('a logo in a misspelt assets folder is an error', async () => {
    expect(await problemsOf({ 'asset/logo.svg': '<svg/>' })).toEqual([
      expect.stringMatching(/^error .*Did you mean "assets\/logo.svg"/),
    ]);
  });

  test('a misspelt key is not reported again as left out', async () => {
    const problems = await problemsOf({ 'tenant.json': identity('demo', { live: true, jurisdicton: 'MT' }) });
    expect(problems.filter((problem) => problem.includes('"jurisdiction"'))).toHaveLength(1);
  });

  test.each([
    ['logo.svg', 'assets/logo.svg'],
    ['assets/logo_dark.svg', 'assets/logo-dark.svg'],
  ])('%s is pointed to %s', async (file, meant) => {
    const picture = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
    expect(await problemsOf({ [file]: picture })).toEqual([
      expect.stringContaining(`Did you mean "${meant}"?`),
    ]);
    expect(await problemsOf({ [file]: picture, [meant]: picture })).toEqual([]);
  });
});
