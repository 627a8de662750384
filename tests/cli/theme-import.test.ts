import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { marqueeHere } from '../support/command-here';
import { writeFiles, writeTenant } from '../support/folders';
import { ttf, woff2 } from '../support/fonts';
import { loadTenant, tenantsFolder } from '../support/load';

/** Imports a folder of token files into a brand that has `own` files. */
async function importing(files, own = {}, ...options) {
  const directory = tenantsFolder();
  const [folder, exported] = [writeTenant(directory, 'demo', own), writeFiles(tenantsFolder(), files)];
  const result = await marqueeHere(['theme', 'import', 'demo', exported, ...options], {
    TENANTS_DIR: directory,
  });
  const path = join(folder, 'theme.json');
  const text = existsSync(path) ? readFileSync(path, 'utf8') : undefined;
  if (result.code === 0) expect((await loadTenant(folder)).tenant).toBeDefined();
  return { ...result, text, theme: text && parse(text) };
}

const colour = ($value) => ({ $type: 'color', $value });
const srgb = (...components) => colour({ colorSpace: 'srgb', components, alpha: 1 });
const legacy = (value, type = 'color') => ({ value, type });

test('Figma: a file for each mode, with aliases into another collection', async () => {
  const mode = (name, page, text, brand) => ({
    Background: { $root: colour(page) },
    Text: { Primary: colour(text) },
    Brand: { Primary: colour(brand) },
    Status: { Error: srgb(0.8, 0, 0) },
    Radius: { Card: { $type: 'number', $value: 12 }, Button: { $type: 'number', $value: 999 } },
    Font: { Heading: { $type: 'string', $value: 'Playfair Display' } },
    $extensions: { 'com.figma.modeName': name },
  });
  const { theme } = await importing({
    'Mode 1.tokens.json': mode('Day', '{Grey.0}', '{Grey.900}', '#008066'),
    'Mode 2.tokens.json': mode('Dark mode', '{Grey.900}', '{Grey.0}', '#33ddbb'),
    'Primitives.tokens.json': { Grey: { 0: srgb(1, 1, 1), 900: srgb(0.0666, 0.0666, 0.0666) } },
  });
  expect(theme).toEqual({
    brand: '#008066',
    danger: '#cc0000',
    displayFont: 'playfair',
    controlRadius: 40,
    cardRadius: 12,
    light: { canvas: '#ffffff', text: '#111111' },
    dark: { brand: '#33ddbb', canvas: '#111111', text: '#ffffff' },
  });
});

const SETS = {
  core: {
    colors: { white: legacy('#fff'), ink: legacy('#101418') },
    borderRadius: {
      sm: legacy('4px', 'borderRadius'),
      lg: legacy('{borderRadius.sm} * 2 + 2', 'borderRadius'),
    },
    typography: {
      heading: legacy({ fontFamily: 'Sora', fontWeight: 'Semi Bold', fontSize: '{gone}' }, 'typography'),
    },
  },
  'brands/red': { primary: legacy('#c00000') },
  'brands/blue': { primary: legacy('rgba(#0040c0, 1)') },
  'mode/a': { bg: { default: legacy('$colors.white') } },
  'mode/b': { bg: { default: legacy('{colors.ink}') } },
};
const $metadata = { tokenSetOrder: Object.keys(SETS) };
const $themes = [
  { name: 'Red', group: 'Brand', selectedTokenSets: { 'brands/red': 'enabled', 'brands/blue': 'disabled' } },
  { name: 'Blue', group: 'Brand', selectedTokenSets: { 'brands/blue': 'enabled' } },
  { name: 'Light', group: 'Mode', selectedTokenSets: { core: 'source', 'mode/a': 'enabled' } },
  { name: 'Dark', group: 'Mode', selectedTokenSets: { core: 'source', 'mode/b': 'enabled' } },
];

test.each([
  ['one file', { 'tokens.json': { ...SETS, $themes, $metadata } }],
  [
    'a file for each set',
    Object.fromEntries(
      Object.entries({ ...SETS, $themes, $metadata }).map(([name, set]) => [`${name}.json`, set]),
    ),
  ],
])('Tokens Studio: %s, with themes', async (_name, files) => {
  const { theme, stdout } = await importing(files);
  expect(theme).toEqual({
    brand: '#c00000',
    cardRadius: 10,
    displayFont: 'sora',
    headingWeight: 600,
    light: { canvas: '#ffffff' },
    dark: { canvas: '#101418' },
  });
  expect(stdout).toMatch(/primary \(.*\): .* takes its place/);
  expect((await importing(files, {}, '--theme', 'Blue')).theme.brand).toBe('#0040c0');
});

test.each([
  [
    'an inherited $type',
    { color: { $type: 'color', brand: { $value: { colorSpace: 'srgb', components: [0, 0.5, 0.4] } } } },
    { brand: '#008066' },
  ],
  [
    'HSL components',
    { brand: colour({ colorSpace: 'hsl', components: [120, 100, 25] }) },
    { brand: '#008000' },
  ],
  ['Figma’s own channels', { brand: colour({ r: 1, g: 0, b: 0, a: 1 }) }, { brand: '#ff0000' }],
  ['a JSON pointer', { x: colour('teal'), brand: { $ref: '#/x/$value' } }, { brand: '#008080' }],
  [
    'rems',
    { radius: { card: { $type: 'dimension', $value: { value: 0.5, unit: 'rem' } } } },
    { cardRadius: 8 },
  ],
  ['a system’s name first', { acme: { color: { accent: colour('gold') } } }, { accent: '#ffd700' }],
  [
    'shades named as modes',
    { primary: { main: colour('#06c'), light: colour('#9cf'), dark: colour('#036') } },
    { brand: '#0066cc' },
  ],
  [
    'modes as groups',
    { light: { footer: colour('#eee') }, dark: { footer: colour('#111') } },
    { light: { footer: '#eeeeee' }, dark: { footer: '#111111' } },
  ],
  [
    'sets without $metadata',
    { base: { ink: legacy('#123') }, dark: { surface: legacy('{ink}') } },
    { dark: { surface: '#112233' } },
  ],
  [
    'one dark design',
    { background: colour('#111'), text: colour('#eee') },
    { dark: { canvas: '#111111', text: '#eeeeee' } },
  ],
])('reads %s', async (_name, tokens, theme) => {
  expect((await importing({ 'tokens.json': tokens })).theme).toEqual(theme);
});

test('a typeface is found in assets/ by the name inside its files', async () => {
  const fonts = {
    'assets/r.ttf': ttf(),
    'assets/r.woff2': woff2(),
    'assets/b.woff2': woff2({ weight: 700 }),
  };
  const tokens = { font: { body: { $type: 'fontFamily', $value: ['Acme Sans', 'sans-serif'] } } };
  expect((await importing({ 'tokens.json': tokens }, fonts)).theme).toEqual({
    bodyFont: ['b.woff2', 'r.woff2'],
  });
});

test('theme.json keeps its comments and other keys, and no old colour hides a new one', async () => {
  const own =
    '// Ours\n{\n\t"extends": "folio", // agreed\n\t"brand": "red", /* old */\n\t"dark": { "brand": "pink" }\n}\n';
  const { text, theme } = await importing(
    { 't.json': { brand: colour('#06c'), accent: colour('gold') } },
    { 'theme.json': own },
  );
  expect(theme).toEqual({
    extends: 'folio',
    brand: '#0066cc',
    accent: '#ffd700',
    dark: { brand: '#0066cc' },
  });
  expect(text).toMatch(
    /^\/\/ Ours\n.*\t"extends": "folio", \/\/ agreed\n\t"brand": "#0066cc", \/\* old \*\//s,
  );
});

test('--json says what was mapped, and why each other token was left', async () => {
  const tokens = {
    teal: colour('teal'),
    accent: colour('#ff000080'),
    link: colour('{header}'),
    header: colour('{link}'),
    footer: colour('{nowhere}'),
    success: { ...colour('green'), $extensions: { 'studio.tokens': { modify: { type: 'lighten' } } } },
    font: { body: { $type: 'fontFamily', $value: 'Other Grotesk' } },
    spacing: { $type: 'dimension', $value: '8px' },
  };
  const { mapped, left } = JSON.parse(
    (await importing({ 't.json': tokens }, {}, '--json', '--map', 'brand=teal')).stdout,
  );
  expect(mapped).toMatchObject([{ key: 'brand', value: '#008080', token: 'teal', line: 2 }]);
  expect(left.map(({ token, reason }) => `${token}: ${reason}`)).toEqual(
    [
      'accent: .*see-through',
      'link: .*loop',
      'header: .*loop',
      'footer: {nowhere} is not in',
      'success: .*modifier',
      'font.body: .*not built in',
      'spacing: .*no key',
    ].map((reason) => expect.stringMatching(reason)),
  );
});

test.each([
  ['broken JSON', '{\n"brand": {', [], 't.json:2: Not valid JSON'],
  ['no tokens', { name: 'x' }, [], 'no design tokens'],
  ['nothing that maps', { x: colour('red') }, [], 'Nothing was written'],
  ['a misspelt key', { x: colour('red') }, ['--map', 'brnd=x'], 'Did you mean "brand"'],
  [
    'surfaces that no text suits',
    { light: { page: colour('#000'), card: colour('#fff'), raised: colour('#777') } },
    [],
    'AA contrast',
  ],
])('%s exits 1 and writes nothing', async (_name, tokens, options, cause) => {
  const { code, stdout, stderr, text } = await importing({ 't.json': tokens }, {}, ...options);
  expect([code, text, stdout + stderr]).toEqual([1, undefined, expect.stringContaining(cause)]);
});

test('check points tokens saved as theme.json to the command, which keeps a copy of them', async () => {
  const directory = tenantsFolder();
  const path = join(
    writeTenant(directory, 'demo', { 'theme.json': { color: { brand: srgb(0, 0, 1) } } }),
    'theme.json',
  );
  const run = (...args) => marqueeHere(args, { TENANTS_DIR: directory });
  expect(await run('check')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('marquee theme import'),
  });
  await run('theme', 'import', 'demo', path);
  expect(await run('check')).toMatchObject({ code: 0, stdout: expect.stringContaining('0 warnings') });
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual({ brand: '#0000ff' });
  expect(readFileSync(`${path}.orig`, 'utf8')).toContain('colorSpace');
});
