import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { givenSecret, httpStandIn, SECRET } from '../support/stand-ins';
import { MINUTE_MS, startBrand } from '../support/visitor';
import { startWallets } from '../support/wallets';

const CATALOGUE = `gameCode,name,vassalage,gameType
north,North Draw,TCG_LOTTO_VN,LOTT
quick,Quick Three,OWN,ELOTT
wheel,Grand Wheel,OWN,LIVE
cards,Card Table,OWN,LIVE`;

const draw = (numero, drawAt, ...numbers) => ({ numero, drawAt, numbers });

const FEEDS = {
  'GET /lottery': {
    lotteries: [
      {
        ...{ gameCode: 'north', gameGroupCode: 'VN', groupName: 'Miền Bắc', prizeMode: 'SEA', popular: true },
        nextDraw: { numero: '3', drawAt: '2027-01-15T19:01:30+07:00' },
        results: [draw('1', '2027-01-13T12:00:00Z', '07'), draw('2', '2027-01-14T12:00:00Z', '41', '09')],
      },
      { gameCode: 'quick', gameGroupCode: 'SSC', prizeMode: 'ELOTT', results: [] },
      { gameCode: 'not-offered', gameGroupCode: 'SSC', prizeMode: 'LOTT', results: [] },
    ],
  },
  'GET /live': {
    tables: [
      { gameCode: 'wheel', open: true, minBet: '1', maxBet: '500', host: { name: 'Lan' } },
      { gameCode: 'cards', open: false, host: { name: 'Mai' } },
    ],
  },
};

async function startFeed() {
  const feed = { answer: ({ line }) => [200, FEEDS[line]] };
  const { url, requests } = await httpStandIn((request, response) => feed.answer(request, response));
  const server = await startWallets();
  const settings = {
    provider: 'http',
    lotteryUrl: `${url}/lottery`,
    liveUrl: `${url}/live`,
    chatUrl: `${url}/chat`,
    token: givenSecret(),
  };
  await server.edit('demo', { 'catalogue.csv': CATALOGUE, 'operations.json': { feed: settings } });
  const read = async (name, input) => (await server.alice.call(name, input)).value;
  return Object.assign(server, { feed, requests, read });
}

const codes = (games) => games.map(({ gameCode }) => gameCode);

test("an operator's feed gives the menus, countdowns and results of the brand's own lotteries", async () => {
  const { read, requests, alice } = await startFeed();
  const menu = async (...call) =>
    (await read(...call)).map(({ gameGroupCode, games }) => [gameGroupCode, ...codes(games)]);
  expect(await menu('lotteryMenu')).toEqual([
    ['VN', 'north'],
    ['SSC', 'quick'],
  ]);
  expect(await menu('lotteryMenu', { prizeMode: 'ELOTT' })).toEqual([['SSC', 'quick']]);
  expect(await read('vnLotteryMenu')).toMatchObject([{ name: 'Miền Bắc' }]);
  expect(await read('lotteryResults', { gameCode: 'north' })).toMatchObject({
    lottery: { name: 'North Draw', nextDraw: { numero: '3', secondsLeft: 90 }, lastResult: { numero: '2' } },
    results: [{ numbers: ['41', '09'] }, { numbers: ['07'] }],
  });
  expect(codes(await read('popularLotteries'))).toEqual(['north']);
  expect(codes(await read('latestDraws'))).toEqual(['north']);
  expect(await alice.outcome('lotteryResults', { gameCode: 'not-offered' })).toBe('game_not_found');
  for (const gameCode of ['wheel', 'quick']) await read('launchGame', { gameCode });
  expect(codes(await read('recentLotteries'))).toEqual(['quick']);
  expect(requests).toMatchObject([{ authorization: `Bearer ${SECRET}` }]);
});

test('live tables are listed open or shut, and only an open one has its host on show', async () => {
  const { read } = await startFeed();
  expect(await read('liveRooms')).toMatchObject([
    { game: { name: 'Grand Wheel' }, open: true, hostName: 'Lan', minBet: '1', maxBet: '500' },
    { open: false },
  ]);
  expect(await read('liveHosts')).toMatchObject([{ name: 'Lan', game: { gameCode: 'wheel' } }]);
});

test.each([
  [[503, {}], 'The live feed answered 503'],
  [[200, { tables: [{ gameCode: 'wheel' }] }], "feed/tables/0 must have required property 'open'"],
])(
  'a feed that answers %j is logged, and its last good answer stands for five minutes',
  async (answer, logged) => {
    const { read, feed, clock, log } = await startFeed();
    await read('liveRooms');
    feed.answer = () => answer;
    clock.now += 4 * MINUTE_MS;
    expect(await read('liveRooms')).toHaveLength(2);
    expect(log.join()).toContain(logged);
    clock.now += MINUTE_MS;
    expect(await read('liveRooms')).toEqual([]);
    feed.answer = ({ line }) => [200, FEEDS[line]];
    await expect.poll(() => ((clock.now += 15_000), read('liveRooms'))).toHaveLength(2);
  },
);

test("an open table's chat room is the vendor's https page, and the vendor is not told the account", async () => {
  const { read, feed, alice, player: guest } = await startFeed();
  const chat = { url: 'https://chat.example/room', asked: [] };
  feed.answer = async ({ line }, { req }) => {
    if (line === 'POST /chat') chat.asked.push(await json(req));
    return [200, FEEDS[line] ?? { url: chat.url }];
  };
  expect(await read('launchChat', { gameCode: 'wheel' })).toEqual({ url: chat.url });
  expect(await alice.outcome('launchChat', { gameCode: 'cards' })).toBe('host_away');
  expect((await guest.call('launchChat', { gameCode: 'wheel' })).status).toBe(401);
  expect(chat.asked).toEqual([{ gameCode: 'wheel', user: alice.id, nickname: 'a***', lang: 'en' }]);
  for (chat.url of ['javascript:alert(1)', '/office'])
    expect((await alice.call('launchChat', { gameCode: 'wheel' })).success, chat.url).toBe(false);
});

test("the sandbox's lotteries are grouped by how often they are drawn", async () => {
  const { alice } = await startWallets();
  const { value: menu } = await alice.call('lotteryMenu');
  const minutesOf = ({ nextDraw, lastResult }) =>
    (Date.parse(nextDraw.drawAt) - Date.parse(lastResult.createdAt)) / MINUTE_MS;
  const slowness = menu.map(({ name, games }) => [
    name,
    [...new Set(games.map((game) => minutesOf(game) >= 3))],
  ]);
  expect(Object.fromEntries(slowness)).toEqual({ 'Number draws': [false], 'Slow draws': [true] });
});

test("the sandbox's chat room is a page of the site", async () => {
  const { alice, get } = await startWallets();
  const { gameCode } = (await alice.call('liveHosts')).value[0].game;
  const { url } = (await alice.call('launchChat', { gameCode })).value;
  expect((await get('demo.example', url)).statusCode).toBe(200);
});

test('a brand without a feed shows neither lotteries nor tables', async () => {
  const { player, get } = await startBrand({ operations: { feed: { provider: 'none' } } });
  for (const name of ['lotteryMenu', 'popularLotteries', 'latestDraws', 'liveRooms', 'liveHosts'])
    expect(await player.outcome(name), name).toBe('not_available');
  for (const path of ['/lottery', '/vnLottery'])
    expect((await get('demo.example', path)).statusCode, path).toBe(404);
  expect((await get('demo.example', '/live')).statusCode).toBe(200);
});
