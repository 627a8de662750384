import { chmodSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { brand, family, writeFolders } from '../support/families';
import { identity } from '../support/folders';
import { flat } from '../support/pictures';
import { pullingIn } from '../support/pulling';

const article = (id) => ({ id, title: id, content: '<p>Text</p>' });

function start(files, inherited?) {
  const directory = writeFolders(
    inherited
      ? { _group: family(inherited), demo: brand('demo', files) }
      : { demo: { 'tenant.json': identity('demo'), ...files } },
  );
  const site = pullingIn(directory);
  async function pulled(edit) {
    await site.publish('demo', (all) => void edit(all));
    const { revision } = await site.pull('demo');
    expect((await site.alone('demo')).tenant.revision).toBe(revision);
    return (file, encoding?) => site.read(`demo/${file}`, encoding);
  }
  return { ...site, directory, pulled };
}

test('comments stay with their values, and what has not changed keeps its spelling', async () => {
  const read = await start({
    'theme.json': '{\n\t// Colours\n\t"accent": "#E11D48",\n\t"brand": "#0EA5E9" // from the style guide\n}',
    'layout.json': `{
  "landing": [
    "notices", // always first
    // The summer campaign
    { "type": "HotGames", "title": "Hot",   },
    "winners", // goes with it
  ],
}
`,
    'whitelabel.json': '{"$schema": "s", "items": [{"modId": "reg3", "enabled": "1"} /* legal */]}',
  }).pulled((files) => {
    files['theme.json'] = { brand: '#0ea5e9', mode: 'dark' };
    const [notices, hot] = files['layout.json'].landing;
    files['layout.json'].landing = [{ ...hot, title: 'Hotter' }, notices, { type: 'promotions' }];
    files['whitelabel.json'].enabled = { REG3: false, DOWNLOAD3: true };
  });
  expect(read('theme.json')).toBe(
    '{\n\t// Colours\n\t"brand": "#0EA5E9", // from the style guide\n\t"mode": "dark"\n}',
  );
  expect(read('layout.json')).toBe(`{
  "landing": [
    // The summer campaign
    { "type": "HotGames", "title": "Hotter",   },
    "notices", // always first
    "promotions",
  ],
}
`);
  expect(read('whitelabel.json')).toBe(
    '{"$schema": "s", "items": [{ "modId": "DOWNLOAD3", "enabled": "1" }, {"modId": "reg3", "enabled": "0"} /* legal */]}',
  );
});

test('wording stays nested or flat, in its file, encoding and line ends', async () => {
  const utf16be = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16();
  const read = await start({
    'locales/en.json': '\uFEFF{\n  "nav.home": "Start"\n}\n',
    'locales/pt-br.json': utf16be('{\r\n  "nav": {\r\n    "home": "Início"\r\n  }\r\n}\r\n'),
  }).pulled((files) => {
    files['locales/en.json']['help.title'] = 'Ask';
    files['locales/pt-BR.json'] = { 'nav.home': 'Começo', 'help.title': 'Ajuda' };
  });
  expect(read('locales/en.json')).toBe('\uFEFF{\n  "nav.home": "Start",\n  "help.title": "Ask"\n}\n');
  expect(read('locales/pt-br.json', null)).toEqual(
    utf16be('{\r\n  "nav": {\r\n    "home": "Começo"\r\n  },\r\n  "help": { "title": "Ajuda" }\r\n}\r\n'),
  );
});

test('a brand of a family gains only what differs, and drops what it no longer inherits', async () => {
  const read = await start(
    {},
    {
      'theme.json': { brand: '#0ea5e9', accent: '#e11d48', mode: 'dark' },
      'content/help.json': ['a', 'b', 'c'].map(article),
      'locales/en.json': { 'nav.home': 'Start', 'help.title': 'Ask' },
      'pages/old.json': { title: 'Old', blocks: ['winners'] },
    },
  ).pulled((files) => {
    files['theme.json'] = { brand: '#123456', mode: 'dark' };
    files['content/help.json'] = [article('a'), { ...article('c'), title: 'Sea' }];
    delete files['locales/en.json']['nav.home'];
    delete files['pages/old.json'];
  });
  expect(
    ['theme', 'content/help', 'locales/en', 'tenant'].map((name) => JSON.parse(read(`${name}.json`))),
  ).toEqual([
    { brand: '#123456', $unset: ['accent'] },
    [{ $unset: ['b'] }, { id: 'c', title: 'Sea' }],
    { $unset: ['nav.home'] },
    expect.objectContaining({ extends: '_group', $unset: ['pages/old.json'] }),
  ]);
});

test.each([[undefined], [{}]])(
  'a new logo takes the place of one in another format (family: %j)',
  async (above) => {
    const [png, jpeg] = [await flat().png().toBuffer(), await flat().jpeg().toBuffer()];
    const { pulled, upload, directory } = start(
      { 'assets/logo.jpg': jpeg },
      above && { 'assets/logo.jpeg': jpeg },
    );
    const read = await pulled((files) => {
      delete files['assets/logo.jpg'];
      files['assets/logo.png'] = upload(png, 'logo.png');
    });
    expect([readdirSync(join(directory, 'demo/assets')), read('assets/logo.png', null)]).toEqual([
      ['logo.png'],
      png,
    ]);
  },
);

test('a later edit of the folder is kept, and named', async () => {
  const { publish, pull, read, directory } = start({ 'theme.json': { brand: '#111111' } });
  await publish('demo', () => ({ 'theme.json': { brand: '#222222', mode: 'dark' } }));
  writeFolders({ demo: { 'theme.json': '{ "brand": "#333333" }' } }, directory);
  expect((await pull('demo')).lapsed).toMatchObject([{ file: 'theme.json', path: ['brand'] }]);
  expect(read('demo/theme.json')).toBe('{ "brand": "#333333", "mode": "dark" }');
});

test('nothing is changed in a folder that is partly read-only, or has an error', async () => {
  const { publish, pull, read, directory } = start({ 'layout.json': '{}', 'theme.json': '{}' });
  await publish('demo', () => ({ 'layout.json': { header: 'inline' }, 'theme.json': { mode: 'dark' } }));
  chmodSync(join(directory, 'demo/theme.json'), 0o444);
  await expect(pull('demo')).rejects.toThrow(/theme\.json is read-only, so nothing was changed/);
  writeFolders({ demo: { 'theme.json': '{ "mode": ' } }, directory);
  await expect(pull('demo')).rejects.toThrow(/demo has errors.*theme\.json:1 error: Not valid JSON/s);
  expect([read('demo/layout.json'), readdirSync(join(directory, 'demo'))]).toEqual([
    '{}',
    ['layout.json', 'tenant.json', 'theme.json'],
  ]);
});
