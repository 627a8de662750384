import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readSheet } from '@/cli/locales/read-sheet';
import { toCsv } from '@/shared/csv';
import { PLATFORM_LANGUAGES, platformWording, WORDING_PARTS } from '@/shared/wording/catalogue';
import { problemsOf, tenantsFolder } from '../support/load';

const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;

function catalogueProblems(...games) {
  const rows = games.map(({ gameCode, name = 'Moon Reels', vassalage = 'NORTH' }, index) =>
    [gameCode ?? `game_${index}`, name, vassalage, 'RNG'].map(quoted).join(),
  );
  return problemsOf({ 'catalogue.csv': ['gameCode,name,vassalage,gameType', ...rows].join('\n') });
}

function sheetProblems(language, rows) {
  const path = join(tenantsFolder(), 'sheet.csv');
  writeFileSync(path, toCsv([['key', 'translation'], ...rows]));
  return readSheet(path, language)
    .problems.filter(({ severity }) => severity === 'error')
    .map(({ line, message }) => `${line} ${message}`);
}

/** As a spreadsheet shows UTF-8 that it took for another encoding. */
const misread = (text, encoding) => new TextDecoder(encoding).decode(Buffer.from(text), { stream: true });

const cases = (byCause) =>
  Object.entries(byCause).flatMap(([cause, cells]) => cells.map((cell) => [cell, cause]));

const DAMAGED_TEXTS = cases({
  "spreadsheet's error": [
    ...'#NAME? #N/A #REF! #DIV/0! #¿NOMBRE? #¡VALOR! #ИМЯ? #Н/Д #NV #N/D #N/B #YOK #PUUTTUU #ΔΙΑΙΡ./0!'.split(
      ' ',
    ),
    ...'#NENÍ_K_DISPOZICI #DĚLENÍ_NULOU! #ÜBERLAUF! #スピル! #ERROR! #GETTING_DATA Err:502 ########'.split(
      ' ',
    ),
  ],
  'lost letters': ['?', '????', '?? ???', '???? 2', '??? Deluxe', 'R?ng Vàng', 'VI?T', 'Caf\ufffd'],
  'invisible control character': ['Moon\0', '\u001b[32mMoon'],
  'wrong encoding': [
    misread('Coração', 'windows-1252'),
    misread('Rồng Vàng', 'windows-1252'),
    misread('Voilà', 'windows-1252'),
    misread('มังกรทอง', 'windows-1252'),
    misread('Joe’s', 'windows-1252'),
    misread('Café', 'macintosh'),
    misread('Złoto', 'windows-1250'),
    misread('Золото', 'windows-1251'),
    misread('มังกร', 'windows-874'),
    misread('ذهب', 'windows-1256'),
    misread('麻将胡了', 'gbk'),
  ],
});

const HONEST_TEXTS = [
  ...[
    'Why???',
    'Pourquoi ???',
    'Quoi ?? Vraiment',
    '¿Qué?',
    'Deal?No Deal',
    '777?',
    '真的吗?是的',
    '#1',
    '#1!',
  ],
  ...[
    '#WIN',
    '#1 Slots!',
    'See /help?topic=1',
    'SÃO JOÃO',
    'CAFÉ…',
    'Spaß…',
    'Âge d’or',
    'Ні',
    'Ві',
    '联通',
    '1.5',
  ],
];

describe('a catalogue', () => {
  test.each(
    cases({
      'lost digits': [
        '1.23457E+12',
        '1,23457E+12',
        '1E+15',
        '1.00E+05',
        '1e+15',
        '1.23457E12',
        '123456789012345000',
      ],
      'into a number': ['10021.0', '10021,00', '10,022', '10.022', '1 234 567', "10'022", '1,00,022'],
      'into a date': [
        ...['1-Mar', 'Mar-01', '01-Sep-27', '01. Mrz', '02-févr', '05-set', '01.мар', '3月1日', '3/1/2027'],
        ...['01.03.2027', '2027-03-01 00:00:00'],
      ],
      'keep a cell as text': ['="00123"', "'00123"],
    }),
  )('the code %s is named: %s', async (gameCode, cause) => {
    expect(await catalogueProblems({}, { gameCode })).toEqual([
      expect.stringMatching(`^error catalogue.csv:3 gameCode: .*${cause}`),
    ]);
  });

  test.each(DAMAGED_TEXTS)('the name %s is named: %s', async (name, cause) => {
    expect(await catalogueProblems({}, { name })).toEqual([
      expect.stringMatching(`^error catalogue.csv:3 name: .*${cause}`),
    ]);
  });

  test('real codes and honest names pass', async () => {
    const codes =
      '1E5 12e4567 00123 10021 1.5 v1.0 7-up 21-blackjack 40-hot set-01 10-20 1.2.3 may_day'.split(' ');
    const longCodes = ['123456789012345000', '123456789012345678'];
    expect(
      await catalogueProblems(
        ...[...codes, ...longCodes].map((gameCode) => ({ gameCode })),
        ...HONEST_TEXTS.map((name) => ({ name })),
      ),
    ).toEqual([]);
  });

  test('each damaged row is named once, beside the other mistakes', async () => {
    const twin = { gameCode: '1.23457E+12' };
    expect(await catalogueProblems(twin, twin, { vassalage: '#N/A' }, { name: '' })).toEqual([
      expect.stringMatching(/:2 gameCode: .*lost digits/),
      expect.stringMatching(/:3 gameCode: .*lost digits/),
      expect.stringMatching(/:4 vassalage: .*spreadsheet's error/),
      expect.stringMatching(/:5 name: it is empty/),
    ]);
  });

  test('JSON refuses a code that is too long to be exact without quotes', async () => {
    const game = '{"gameCode": 12345678901234567891, "name": "A", "vassalage": "NORTH", "gameType": "RNG"}';
    expect(await problemsOf({ 'catalogue.json': `[${game}]` })).toEqual([
      expect.stringContaining('gameCode: expected a text in quotes'),
    ]);
  });

  test('JSON takes a code that only looks damaged', async () => {
    const game = { gameCode: '10.022', name: '???', vassalage: 'NORTH', gameType: 'RNG' };
    expect(await problemsOf({ 'catalogue.json': [game] })).toEqual([]);
  });
});

describe("a translator's sheet", () => {
  test.each(DAMAGED_TEXTS)('the text %s is named: %s', (text, cause) => {
    expect(sheetProblems('vi', [['nav.home', text]])).toEqual([
      expect.stringMatching(`^2 nav.home: .*${cause}`),
    ]);
  });

  test.each(['VIP??', 'VIP ???', '{0}?'])(
    '%s has lost its letters in Thai, and may be meant in French',
    (text) => {
      expect(sheetProblems('th', [['nav.home', text]])).toEqual([expect.stringContaining('CSV UTF-8')]);
      expect(sheetProblems('fr', [['nav.home', text]])).toEqual([]);
    },
  );

  test('honest texts pass', () => {
    expect(HONEST_TEXTS.flatMap((text) => sheetProblems('fr', [['nav.home', text]]))).toEqual([]);
    expect(sheetProblems('th', [['nav.home', 'ทำไม???']])).toEqual([]);
  });

  test.each(PLATFORM_LANGUAGES)("all of the platform's wording in %s passes", (language) => {
    const rows = WORDING_PARTS.flatMap((part) => Object.entries(platformWording(language, part)));
    expect(sheetProblems(language, rows)).toEqual([]);
  });
});
