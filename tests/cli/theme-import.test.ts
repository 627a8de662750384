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

/** Tokens from their names as Figma shows them. A text is a colour. */
function nested(tokens, modeName?) {
  const root = modeName ? { $extensions: { 'com.figma.modeName': modeName } } : {};
  for (const [name, value] of Object.entries(tokens)) {
    const group = name.split('/').reduce((node, step) => (node[step] ??= {}), root);
    Object.assign(group, typeof value === 'string' ? colour(value) : value);
  }
  return root;
}

/** A file for each Figma mode, each with one colour. */
const modes = (token, colours) =>
  Object.fromEntries(
    Object.entries(colours).map(([name, value]) => [`${name}.json`, nested({ [token]: value }, name)]),
  );

test.each([
  ['Schemes/Primary', 'Schemes/Background', 'Schemes/On Surface'],
  ['Button/Surface/Primary-default', 'Surfaces/Primary', 'Text/Primary-text'],
  ['color/background/brand/bold/default', 'color/background/neutral/surface/screen', 'color/text/neutral'],
])('finds the brand in %s, the page in %s and the text in %s', async (brand, page, text) => {
  const tokens = nested({ [brand]: '#06c', [page]: '#fafafa', [text]: '#123' }, 'Light');
  expect((await importing({ 't.json': tokens })).theme).toMatchObject({
    brand: '#0066cc',
    light: { canvas: '#fafafa', text: '#112233' },
  });
});

test('of several brands none is taken until --theme names one', async () => {
  const files = modes('primary', {
    'Oak Light': '#060',
    'Oak Dark': '#6c6',
    'Sea Light': '#006',
    'Sea Dark': '#99f',
  });
  expect(await importing(files)).toMatchObject({
    code: 1,
    text: undefined,
    stderr: expect.stringContaining('--theme "Oak Light" or --theme "Sea Light"'),
  });
  for (const name of ['sea', 'Sea Light'])
    expect((await importing(files, {}, '--theme', name)).theme).toEqual({
      brand: '#000066',
      dark: { brand: '#9999ff' },
    });
});

test('files of one name in two folders are a choice too', async () => {
  const files = { 'oak/t.json': { brand: colour('#060') }, 'sea/t.json': { brand: colour('#006') } };
  expect((await importing(files)).stderr).toContain('--theme "oak/t" or --theme "sea/t"');
  expect((await importing(files, {}, '--theme', 'oak/t')).theme).toEqual({ brand: '#006600' });
});

test('a plain mode comes before its variants, and a choice that changes nothing is not asked for', async () => {
  const files = {
    ...modes('primary', { Light: '#06c', 'Light High Contrast': '#003' }),
    ...modes('scrim', { Phone: '#111', Desktop: '#222' }),
  };
  expect((await importing(files)).theme).toEqual({ brand: '#0066cc' });
  expect((await importing(files, {}, '--theme', 'Light High Contrast')).theme).toEqual({ brand: '#000033' });
});

const resolved = (preset, source = 'sea.json') => ({
  'all.json': nested({ 'own/primary': '#060', 'own/page': '#fff' }),
  'sea.json': { primary: colour('#006') },
  'r.resolver.json': {
    version: '2025.10',
    sets: { all: { sources: [{ $ref: 'all.json#/own' }] }, loop: { sources: [{ $ref: '#/sets/loop' }] } },
    modifiers: { brand: { contexts: { sea: [{ $ref: source }], oak: [] }, default: preset } },
    resolutionOrder: [
      { $ref: '#/sets/all' },
      { $ref: '#/modifiers/brand' },
      { type: 'modifier', name: 'mode', contexts: { light: [], dark: [{ page: colour('#111') }] } },
    ],
  },
});

test('a resolver gives its default context, or the one that --theme names', async () => {
  expect((await importing(resolved('oak'))).theme).toEqual({
    brand: '#006600',
    light: { canvas: '#ffffff' },
    dark: { canvas: '#111111' },
  });
  expect((await importing(resolved('oak'), {}, '--theme', 'brand=sea')).theme.brand).toBe('#000066');
});

test.each([
  [undefined, undefined, /--theme "sea" or --theme "oak"/],
  ['elm', undefined, /resolver.json:\d+: The default must be one of: sea, oak/],
  ['oak', 'gone.json', /resolver.json:\d+: "gone.json" was not found/],
  ['oak', '#/sets/loop', /resolver.json:\d+: .* is in a loop/],
])('a resolver with the default %s and the source %s is refused', async (preset, source, cause) => {
  expect(await importing(resolved(preset, source))).toMatchObject({
    code: 1,
    text: undefined,
    stderr: expect.stringMatching(cause),
  });
});

test('it says when there is no brand colour, and --map takes a name as Figma shows it', async () => {
  const files = { 't.json': nested({ 'Inks/Deep Sea': '#006', link: '#06c' }) };
  expect((await importing(files)).stdout).toContain('No brand colour was found');
  const { theme, stdout } = await importing(files, {}, '--map', 'brand=Inks/Deep Sea');
  expect([theme.brand, stdout]).toEqual(['#000066', expect.not.stringContaining('No brand')]);
});

test('a dark design does not set the mode of a brand that has a light one', async () => {
  const own = { 'theme.json': { light: { canvas: '#fafafa' } } };
  expect((await importing({ 't.json': { page: colour('#111') } }, own)).theme).toEqual({
    light: { canvas: '#fafafa' },
    dark: { canvas: '#111111' },
  });
});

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
  const { theme, stdout } = await importing(files, {}, '--theme', 'Red');
  expect(theme).toEqual({
    brand: '#c00000',
    cardRadius: 10,
    displayFont: 'sora',
    headingWeight: 600,
    light: { canvas: '#ffffff' },
    dark: { canvas: '#101418' },
  });
  expect(stdout).toMatch(/primary \(.*\): .* takes its place/);
  expect((await importing(files)).stderr).toContain('--theme "Red" or --theme "Blue"');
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
    { mode: 'dark', dark: { canvas: '#112233', surface: '#112233' } },
  ],
  [
    'one dark design',
    { background: colour('#111'), text: colour('#eee') },
    { mode: 'dark', dark: { canvas: '#111111', text: '#eeeeee' } },
  ],
  [
    'see-through text, as it looks on the page',
    { page: colour('#000'), text: { primary: legacy('rgba(#ffffff, 0.8)'), muted: colour('#ffffff99') } },
    { mode: 'dark', dark: { canvas: '#000000', text: '#cccccc', muted: '#999999' } },
  ],
  [
    'a hover grey that is named accent',
    { primary: colour('#06c'), accent: colour('#f1f5f9'), secondary: colour('#f1f5f9') },
    { brand: '#0066cc' },
  ],
  ['a label with no button', { link: colour('#06c'), button: { text: colour('#fff') } }, { link: '#0066cc' }],
  ...['typography/H1/Bold', 'fontWeights/headingBold', 'font/weight/heading'].map((name) => [
    `the weight ${name}`,
    nested({ [name]: { $type: 'string', $value: 'Bold' } }),
    { headingWeight: 700 },
  ]),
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

test('theme.json takes a font and a radius as a design tool shows them', async () => {
  const [written, normal] = await Promise.all(
    [
      { displayFont: 'Playfair Display', bodyFont: 'Source Sans 3', cardRadius: '12px' },
      { displayFont: 'playfair', bodyFont: 'source-sans', cardRadius: 12 },
    ].map(
      async (theme) =>
        (await loadTenant(writeTenant(tenantsFolder(), 'demo', { 'theme.json': theme }))).tenant,
    ),
  );
  expect(written.theme).toEqual(normal.theme);
  expect(written.theme.cardRadius).toBe(12);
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
