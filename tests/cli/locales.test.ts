import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { toCsv } from '@/shared/csv';
import { marquee } from '../support/command';
import { marqueeHere } from '../support/command-here';
import { identity, writeFiles, writeTenant } from '../support/folders';
import { tenantsFolder } from '../support/load';

function brandWith(files, command = marqueeHere) {
  const directory = tenantsFolder();
  writeTenant(directory, 'demo', {
    'tenant.json': identity('demo', { languages: ['en', 'pt-BR'] }),
    ...files,
  });
  const run = (...args) => command(['locales', ...args], { TENANTS_DIR: directory });
  return {
    run,
    edit: (more) => writeFiles(join(directory, 'demo'), more),
    text: (language) => readFileSync(join(directory, `demo/locales/${language}.json`), 'utf8'),
    sheet: async (language) => parse((await run('export', 'demo', language)).stdout, { bom: true }),
    take: (language, csv) =>
      run('import', 'demo', language, join(writeFiles(directory, { '.sheet.csv': csv }), '.sheet.csv')),
    status: async (language) =>
      JSON.parse((await run('status', '--json')).stdout).find((each) => each.language === language),
  };
}

test('a 36th language is exported empty, and comes back as one file with its own plural forms', async () => {
  const brand = brandWith({}, marquee);
  const [head, ...rows] = await brand.sheet('cs');
  expect(head).toEqual(['key', 'english', 'translation', 'status']);
  expect(rows).toContainEqual(['games.count_few', '{count} games', '', 'missing']);
  const texts = { 'nav.home': 'Domů', 'common.all': '=Vše; "vše"', 'help.terms.text': '{0}\n{1}' };
  const filled = rows.map(([key, english, , status]) => [key, english, texts[key] ?? '', status]);
  expect((await brand.take('cs', toCsv([head, ...filled]))).stdout).toMatch(/: 3\.\nTo offer it, add "cs"/);
  expect(JSON.parse(brand.text('cs'))).toEqual({ ...texts, $translatedFrom: expect.any(Object) });
  expect((await brand.status('cs')).missing).toHaveLength(rows.length - 3);
  expect((await brand.take('cs', toCsv(await brand.sheet('cs')))).stdout).toContain(': 0.');
});

test("a sheet is read as spreadsheets save it, and changes only its own texts in the brand's file", async () => {
  const brand = brandWith({
    'locales/pt_br.json': '{\n  // Ours.\n  "nav": { "home": "Casa", "menu": "Lista" }\n}\n',
  });
  const csv =
    '\ufeffNotes;Translation;Key\r\n\r\nok;Lar;nav.home\r\n;;\r\n;;nav.menu\r\n;"Um {0}\r\ne {1}";help.terms.text\r\n;Fechar;common.close\r\n';
  expect(await brand.take('PT-br', csv)).toMatchObject({ code: 0, stdout: expect.stringContaining(': 2.') });
  expect(brand.text('pt_br')).toMatch(
    /\/\/ Ours\.\s+"nav": \{\s+"home": "Lar",\s+"menu": "Lista"\s+\},\s+"help.terms.text": "Um \{0\}\\ne \{1\}"/,
  );
});

test('a title above the names of the columns is passed over, with a warning', async () => {
  const brand = brandWith();
  const { stdout, stderr } = await brand.take(
    'cs',
    'Demo, Czech;\n;\nkey;translation;translator;by;state\nnav.home;Domů\n',
  );
  expect(stdout + stderr).toContain('The rows above the names of the columns are not read.');
  expect(JSON.parse(brand.text('cs'))).toMatchObject({ 'nav.home': 'Domů' });
});

test("one variety's import leaves another's texts alone, and keeps those that it showed before", async () => {
  const brand = brandWith({
    'tenant.json': identity('demo', { languages: ['en', 'en-GB', 'pt-BR', 'pt-PT', 'de-AT'] }),
    'locales/en.json': { 'nav.home': 'Lobby', 'nav.menu': 'More' },
    'locales/pt-BR.json': { 'nav.home': 'Casa', 'nav.menu': 'Mais' },
    'locales/de.json': {},
  });
  const before = ['en', 'pt-BR'].map(brand.text);
  for (const tag of ['en-GB', 'pt-PT', 'de-AT']) await brand.take(tag, `key,translation\nnav.home,${tag}\n`);
  expect(['en', 'pt-BR'].map(brand.text)).toEqual(before);
  const texts = (tag) => ({ ...JSON.parse(brand.text(tag)), $translatedFrom: undefined });
  expect(['en-GB', 'pt-PT', 'de'].map(texts)).toEqual([
    { 'nav.home': 'en-GB', 'nav.menu': 'More' },
    { 'nav.home': 'pt-PT' },
    { 'nav.home': 'de-AT' },
  ]);
});

test('the status names a file whose texts lack a language', async () => {
  const brand = brandWith({ 'content/banners.json': [{ title: { en: 'Hello' }, text: 'For all' }] });
  expect((await brand.run('status')).stdout).toBe(
    'demo en: complete\ndemo pt-BR: texts missing in content/banners.json\n',
  );
});

test('a change to the English puts its translations out of date, until a translator has seen them', async () => {
  const brand = brandWith();
  await brand.take('pt-BR', 'key,translation\nnav.home,Lar\n');
  const before = await brand.sheet('pt-BR');
  expect((await brand.run('status', 'demo')).stdout).toBe('demo en: complete\ndemo pt-BR: complete\n');

  brand.edit({ 'locales/en.json': { 'nav.home': 'Lobby', 'nav.menu': 'More' } });
  await brand.take(
    'pt-BR',
    toCsv(
      before
        .map((row) => (row[0] === 'nav.home' ? row.with(2, 'Casa') : row))
        .filter(([key]) => key !== 'nav.menu'),
    ),
  );
  const [head, ...rows] = await brand.sheet('pt-BR');
  await brand.take('pt-BR', toCsv([head, ...rows]));
  expect((await brand.run('status')).stdout).toContain('demo pt-BR: 2 out of date (nav.home, nav.menu)');

  await brand.take(
    'pt-BR',
    toCsv([head, ...rows.map((row) => (row[0] === 'nav.home' ? row.with(2, 'Saguão') : row.with(3, '')))]),
  );
  expect((await brand.status('pt-BR')).outOfDate).toEqual([]);
});

test.each([
  ['key,english\nnav.home,Home\n', 1, /:1 error: .*lacks translation/],
  ['key,translation\nnav.home,A\nnav.home,B\n', 1, /:3 error: nav.home: given twice/],
  ['key,translaton\nnav.home,A\n', 1, /:1 error: .*Did you mean "translation"/],
  ['key,translation\nnav.home,#NAME?\n', 1, /:2 error: nav.home: "#NAME\?" is a spreadsheet's error/],
  ['key,translation\n,Check these\n', 0, /:2 warning: This row has no key/],
  ['key,translation\nnav.hom,A\n', 0, /:2 warning: .*Did you mean "nav.home"/],
  ['key,translation\naccount.welcome,Olá\n', 0, /:2 warning: .*\{0\} is missing/],
])('%j is answered with its line and cause', async (csv, code, message) => {
  expect(await brandWith().take('pt-BR', csv)).toMatchObject({
    code,
    stderr: expect.stringMatching(message),
  });
});
