import { expect, test } from 'vitest';
import { catalogueOf } from '@/server/features/games/public';
import { GAME_TYPES } from '@/shared/game-types';
import { problemsOf } from '../support/load';
import { brand, startBrand, visitor } from '../support/visitor';
import { startWallets } from '../support/wallets';

const ROWS = [
  { gameCode: '001', name: 'Açaí, Deluxe', vassalage: 'NORTH', gameType: 'RNG', hot: true },
  { gameCode: '002', name: 'Rồng Đỏ', vassalage: 'SOUTH', gameType: 'RNG', subType: 'JP', new: true },
  { gameCode: '003', name: 'Deep Reef', vassalage: 'SOUTH', gameType: 'FISH' },
  { gameCode: '004', name: 'Ninety', vassalage: 'NORTH', gameType: 'RNG', subType: 'BG' },
  { gameCode: '005', name: 'Noon Draw', vassalage: 'TCG_SEA', gameType: 'LOTT' },
];

const CSV = `gameCode,name,vassalage,gameType,subType,hot,new
001,"Açaí, Deluxe",NORTH,RNG,,true,
002,Rồng Đỏ,SOUTH,RNG,JP,,true
003,Deep Reef,SOUTH,FISH,,,
004,Ninety,NORTH,RNG,BG,,
005,Noon Draw,TCG_SEA,LOTT,,,
`;

const AS_EXCEL_SAVES_IT = `\ufeffsep=;\r
Name;Game code;vassalage;game_type;SubType;hot;new;\r
Açaí, Deluxe; 001 ;north;rng;;TRUE;;\r
\r
${'Rồng Đỏ'.normalize('NFD')};002;South;RNG;jp;;1;\r
Deep\u00a0Reef;003;SOUTH;Fish\r
Ninety;004;NORTH;RNG;BG;;;\r
Noon Draw;005;TCG_SEA;LOTT;;;;\r
;;;;;;;\r
`;

async function startCatalogue(settings, otherBrands) {
  const server = await startWallets(settings, otherBrands);
  await server.edit('demo', { ...brand('demo', settings), 'catalogue.json': ROWS });
  const codes = async (query, as = server.player) =>
    (await as.call('gameList', query)).value.content.map(({ gameCode }) => gameCode).join(' ');
  return Object.assign(server, { codes });
}

test('the sandbox has 10,000 games of every type, with names of their own and varied pictures', async () => {
  const { db, registry } = await startBrand();
  const { games } = await catalogueOf({ db, tenant: registry.byId('demo') });
  const distinct = (pick) => new Set(games.map(pick));
  expect([games.length, distinct((game) => game.gameCode).size]).toEqual([10_000, 10_000]);
  expect(distinct((game) => game.name).size).toBe(10_000);
  expect(distinct((game) => game.imageUrl).size).toBeGreaterThan(9900);
  expect(distinct((game) => game.gameType)).toEqual(new Set(GAME_TYPES));
  const vendors = 'AG BBIN CQ9 GG PT RTG BG DG EA LOTUS OG TGP KX KY TH WS XY AE ISB MG MGS PNG TTG WD IBC SBT UG AV IMES IA AI TF DS88 DIG BGS'; // prettier-ignore
  expect([...distinct((game) => game.vassalage)]).toEqual(expect.arrayContaining(vendors.split(' ')));
});

test('JSON and CSV files with the same games, however saved, are one catalogue in memory', async () => {
  const files = [
    { 'catalogue.json': ROWS },
    { 'catalogue.csv': CSV },
    { 'catalogue.csv': AS_EXCEL_SAVES_IT },
    { 'catalogue.csv': Buffer.from(AS_EXCEL_SAVES_IT.replace('sep=;', '').replaceAll(';', '\t'), 'utf16le') },
    { 'catalogue.csv': CSV, 'operations.json': { catalogue: { hiddenGames: ['001'] } } },
  ];
  const { db, registry } = await startBrand(
    {},
    Object.fromEntries(files.map((each, at) => [`b${at}`, each])),
  );
  const [first, ...others] = await Promise.all(
    files.map((_, at) => catalogueOf({ db, tenant: registry.byId(`b${at}`) })),
  );
  expect(first.games.map(({ name }) => name)).toEqual(['Açaí, Deluxe', 'Rồng Đỏ', 'Deep Reef', 'Noon Draw']);
  expect(others.pop().games[0]).toBe(first.games[1]);
  for (const other of others) expect(other).toBe(first);
});

test.each([
  [CSV.replace('gameType', 'gameTipe'), /:1 The column "gameTipe" is unknown.*gameType/],
  [CSV.replace('FISH', 'FIHS'), /:4 gameType: .*FISH/],
  [CSV.replace('003', '001'), /:4 gameCode: "001" is on line 2 too/],
  [CSV.replace('Deep Reef', ''), /:4 .*name/],
  [CSV.replace('Deep Reef', '"Deep Reef'), /A quote is opened and never closed/],
  [
    CSV.replace('Noon Draw,TCG_SEA,LOTT,,,', 'Noon Draw,TCG_SEA,LOTT,,,,1'),
    /:6 This row has a value with no column/,
  ],
  [CSV.split('\n')[0], /The file lists no games/],
])('a mistake in a catalogue is named with its line (%#)', async (csv, message) => {
  expect(await problemsOf({ 'catalogue.csv': csv })).toEqual([expect.stringMatching(message)]);
});

test('a code that the catalogue lacks and a column of its own are warnings, and two catalogues are an error', async () => {
  const operations = { catalogue: { hiddenVendors: ['SOUHT'] } };
  expect(await problemsOf({ 'catalogue.csv': CSV, 'operations.json': operations })).toEqual([
    expect.stringMatching(/^warning operations.json:4 .*no vendor SOUHT.*SOUTH/),
  ]);
  expect(
    await problemsOf({
      'catalogue.csv': CSV.replace('new\n', 'new,Volatility\n').replace('true,\n', 'true,,high\n'),
    }),
  ).toEqual(['warning catalogue.csv:1 The column "Volatility" is not read.']);
  expect(await problemsOf({ 'catalogue.csv': CSV, 'catalogue.json': ROWS })).toEqual([
    expect.stringMatching(/^error .*Keep one of the two files/),
  ]);
});

test('lists are filtered, and searched without case or accents', async () => {
  const { codes, player } = await startCatalogue();
  expect(await codes()).toBe('001 002 003 005');
  expect(await codes({ gameType: 'RNG', vassalage: 'south' })).toBe('002');
  expect(await codes({ subType: 'JP' })).toBe('002');
  expect([await codes({ filter: 'hot' }), await codes({ filter: 'new' })]).toEqual(['001', '002']);
  expect([await codes({ search: 'ACAI' }), await codes({ search: ' do rong ' })]).toEqual(['001', '002']);
  expect([await codes({ search: 'de' }), await codes({ search: '.*' })]).toEqual(['003 001', '']);
  expect(await codes({ pageSize: 3, pageNum: 2 })).toBe('005');
  expect(await player.outcome('gameList', { pageSize: 201 })).toBe('invalid_field');
});

test('a brand orders and hides vendors, picks its hot games and shuts a game', async () => {
  const catalogue = {
    vendorOrder: ['south'],
    hiddenVendors: ['TCG_SEA'],
    hotGames: ['003', '005', '002'],
    maintenance: ['002'],
  };
  const { codes, player } = await startCatalogue({ operations: { catalogue } });
  expect(await codes()).toBe('002 003 001');
  expect(await codes({ search: 'noon' })).toBe('');
  expect((await player.call('hotGames')).value).toMatchObject([{ gameCode: '003' }, { maintenance: true }]);
  expect((await player.call('vendorCards', { gameType: 'RNG' })).value).toMatchObject([
    { gameClassify: 'RNG', cards: [{ vassalage: 'SOUTH', isGame: 'GAME' }, { vassalage: 'NORTH' }] },
  ]);
});

test('bingo needs Traditional Chinese among the languages, in which TCG codes change', async () => {
  const { codes, player } = await startCatalogue({ tenant: { languages: ['en', 'TY'] } });
  expect(await codes({ subType: 'BG' })).toBe('004');
  const lotteryVendors = async (language) =>
    (await player.call('vendors', {}, { language })).value.sortingVendor.find(
      ({ gameCategory }) => gameCategory === 'LOTT',
    ).vendors;
  expect(await lotteryVendors('EN')).toEqual([{ vassalage: 'TCG_SEA', gameCount: 1 }]);
  expect(await lotteryVendors('TY')).toEqual([{ vassalage: 'TCG_SEA', gameCount: 1, shownCode: 'TY_SEA' }]);
});

test("favourites and recent games are the member's own, newest first", async () => {
  const { codes, alice, agent, player, clock } = await startCatalogue();
  for (const gameCode of ['001', '003', '003']) {
    clock.now += 1000;
    await alice.call('addFavourite', { nodeId: gameCode });
    await alice.call('launchGame', { gameCode });
  }
  expect(await codes({ filter: 'recent' }, alice)).toBe('003 001');
  expect(await codes({ filter: 'favourites' }, alice)).toBe('003 001');
  expect(await codes({ filter: 'favourites', search: 'reef' }, alice)).toBe('003');
  expect(await codes({ filter: 'favourites' }, agent)).toBe('');
  expect((await alice.call('removeFavourite', { nodeId: '003' })).value).toEqual(['001']);
  expect((await alice.call('gameList')).value.content.map(({ favourite }) => favourite)).toEqual([
    true,
    ...Array(3).fill(false),
  ]);
  expect(await alice.outcome('addFavourite', { nodeId: '004' })).toBe('game_not_found');
  expect(await player.outcome('gameList', { filter: 'favourites' })).toBe('not_signed_in');
});

const TAGGED_CSV = `gameCode,name,vassalage,gameType,Tags
001,Moon,NORTH,RNG,"Jackpot, Buy Bonus"
002,Star,SOUTH,RNG,-
003,Reef,SOUTH,FISH,"#jackpot\r\n#deep"
004,Ring,SOUTH,COCKFIGHT,jackpot
`;

test('the game list takes a tag in any spelling, and picked games in their order, of those that the brand offers', async () => {
  const operations = { catalogue: { categories: ['RNG', 'FISH'] } };
  const server = await startBrand({ operations, files: { 'catalogue.csv': TAGGED_CSV } });
  const list = async (query) => (await visitor(server).call('gameList', query)).value.content;
  const codes = async (query) => (await list(query)).map(({ gameCode }) => gameCode).join(' ');
  expect((await list()).map(({ tags }) => tags)).toEqual([
    ['jackpot', 'buy-bonus'],
    undefined,
    ['jackpot', 'deep'],
  ]);
  expect([await codes({ tag: 'JACKPOT' }), await codes({ tag: 'buy bonus' })]).toEqual(['001 003', '001']);
  expect([await codes({ tag: 'jack' }), await codes({ tag: '#' })]).toEqual(['', '']);
  expect(await codes({ tag: 'jackpot', gameType: 'FISH' })).toBe('003');
  expect(await codes({ gameCodes: ['003', '004', 'gone', '001', '003'] })).toBe('003 001');
  expect(await codes({ gameCodes: ['002'] })).toBe('002');
});

test('an empty tags column changes nothing, and a column that is only named like it is a warning', async () => {
  const { registry } = await startBrand(
    { files: { 'catalogue.csv': CSV } },
    { empty: { 'catalogue.csv': CSV.replace('new\n', 'new,tags\n') } },
  );
  expect(registry.byId('empty').catalogueKey).toBe(registry.byId('demo').catalogueKey);
  expect(await problemsOf({ 'catalogue.csv': CSV.replace('new\n', 'new,Tag,Flags\n') })).toEqual([
    'warning catalogue.csv:1 The column "Tag" is not read. Did you mean "tags"?',
    'warning catalogue.csv:1 The column "Flags" is not read.',
  ]);
});
