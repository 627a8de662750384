import { expect, test } from 'vitest';
import { listed, startGames } from '../support/aggregator';
import { problemsOf } from '../support/load';
import { countryDatabase } from '../support/mmdb';
import { brand } from '../support/visitor';

const [IN_US, IN_VIETNAM, NOWHERE] = ['10.0.0.1', '198.51.100.7', '2001:db8::1'];

const MOON = { gameCode: 'moon' };

/** Moon Reels is blocked in the US. */
async function startWithCountries(files) {
  const server = await startGames();
  const blocked = { blocked_countries: ['FR', 'us'] };
  server.hub.games = [
    listed('moon', 'Moon Reels', 'North Studio', 'Video Slots', blocked),
    listed('sun', 'Sun Reels', 'North Studio', 'Video Slots', blocked),
    listed('star', 'Star Reels', 'North Studio', 'Video Slots', { blocked_countries: [] }),
  ];
  server.clock.now += 3_600_000;
  await server.runJobs();
  await server.alice.login('alice');
  const operations = { aggregator: server.hub.settings, regions: { mmdbFile: 'countries.mmdb' } };
  const locate = () =>
    server.edit('demo', {
      ...brand('demo', { operations }),
      'countries.mmdb': countryDatabase('US', 'VN'),
      ...files,
    });
  return Object.assign(server, { locate });
}

test("the aggregator is told the visitor's country, and never the brand's in its place", async () => {
  const { alice, hub, launch, locate } = await startWithCountries();
  await locate();
  for (const [ip, country] of [
    [IN_US, 'US'],
    [IN_VIETNAM, 'VN'],
    [NOWHERE, undefined],
  ]) {
    alice.ip = ip;
    alice.node.clock.now += 1000;
    const game = await launch(alice, 'star');
    expect([hub.calls.at(-1).country, (await game.send('/user/info')).country]).toEqual([
      country ?? 'XX',
      country,
    ]);
  }
});

test.each([
  ["the aggregator's list", {}],
  [
    "the brand's own list",
    {
      'catalogue.json': ['moon', 'sun', 'star'].map((name) => ({
        gameCode: name,
        name,
        vassalage: 'N',
        gameType: 'RNG',
      })),
    },
  ],
])('a game on %s does not start where it is blocked, or where that cannot be told', async (_name, files) => {
  const { alice, hub, stranger, launch, locate } = await startWithCountries(files);
  await locate();
  hub.calls.length = 0;
  for (const ip of [IN_US, NOWHERE]) {
    alice.ip = ip;
    expect(await alice.call('launchGame', MOON)).toMatchObject({
      status: 403,
      errorCode: 'game_region_blocked',
      value: { suggestions: [{ gameCode: 'star' }] },
    });
    expect(await alice.outcome('launchByRelay', MOON)).toBe('game_region_blocked');
    expect(await stranger(ip).outcome('launchDemo', MOON)).toBe('game_region_blocked');
  }
  expect(hub.calls).toEqual([]);
  alice.ip = IN_US;
  const lobby = await launch(alice, 'star');
  expect([await lobby.bet('a', 1, { game_code: 'moon' }), await lobby.bet('b', 1)]).toEqual([
    'TOKEN_EXPIRED',
    'OK 99',
  ]);
  alice.ip = IN_VIETNAM;
  expect(await (await launch(alice)).bet('c', 1, { game_code: 'sun' })).toBe('OK 98');
});

test('the list of games is the same everywhere, so that pages can be cached', async () => {
  const { stranger, locate } = await startWithCountries();
  await locate();
  const listFrom = async (ip) => (await stranger(ip).call('gameList')).value;
  expect(await listFrom(IN_US)).toEqual(await listFrom(IN_VIETNAM));
  expect((await listFrom(IN_US)).total).toBe(3);
});

test('a brand with no source of countries can rehearse, and cannot go live', async () => {
  const { alice, hub } = await startWithCountries();
  expect(await alice.outcome('launchGame', MOON)).toBe('ok');
  const live = async (regions) =>
    String(
      await problemsOf(
        brand('demo', { tenant: { live: true }, operations: { aggregator: hub.settings, regions } }),
      ),
    );
  expect(await live({ blockedRanges: ['192.0.2.0/24'] })).toContain('source of countries');
  expect(await live({ allowedCountries: ['MT'] })).toContain("nothing tells a visitor's country");
  expect(await live({ allowedCountries: ['MT'], countryHeader: 'CF-IPCountry' })).not.toMatch(/countr/);
});
