import { expect, test } from 'vitest';
import { listed, startGames } from '../support/aggregator';
import { brand, MINUTE_MS } from '../support/visitor';

const MOON = { gameCode: 'moon' };

test('a launch tells the aggregator the game, brand and currency, and nothing personal', async () => {
  const { alice, hub } = await startGames();
  const headers = { language: 'pt-BR', 'user-agent': 'Mozilla/5.0 (iPhone) Mobile Safari' };
  expect((await alice.call('launchGame', MOON, headers)).value.url).toBe(
    'https://games.example/moon?s=1#top',
  );
  expect(hub.calls.at(-1)).toMatchObject({
    path: '/game/url',
    user: alice.id,
    game_code: 'moon',
    platform: 'GPL_MOBILE',
    operator_id: hub.settings.operatorId,
    sub_partner_id: 'demo',
    currency: 'EUR',
    lang: 'pt',
    lobby_url: expect.stringMatching(/\/\/demo\.example\/rng$/),
  });
  expect(JSON.stringify(hub.calls)).not.toMatch(new RegExp(`alice|${alice.token}`));
});

test('guests and trial users get demos only, and only where the brand and the game allow them', async () => {
  const { hub, join, stranger, change } = await startGames();
  const [guest, trial] = [stranger(), await join('trial', { role: 'trial' })];
  for (const name of ['launchGame', 'launchByRelay'])
    expect([await guest.outcome(name, MOON), await trial.outcome(name, MOON)]).toEqual([
      'not_signed_in',
      'full_account_needed',
    ]);
  for (const visitor of [guest, trial]) {
    expect(await visitor.outcome('launchDemo', MOON)).toBe('ok');
    expect(hub.calls.at(-1)).toMatchObject({ currency: 'XXX' });
    expect(Object.keys(hub.calls.at(-1))).not.toContain('token');
  }
  expect(await guest.outcome('launchDemo', { gameCode: 'star' })).toBe('game_has_no_demo');
  await change({ flags: { DEMOPLAY3: 0 }, operations: { aggregator: hub.settings } });
  expect(await guest.outcome('launchDemo', MOON)).toBe('not_available');
});

test('a game in maintenance suggests open ones, and a hidden one does not exist', async () => {
  const { alice, operate } = await startGames();
  await operate({ catalogue: { maintenance: ['moon'], hiddenGames: ['wheel'] } });
  expect(await alice.call('launchGame', MOON)).toMatchObject({
    errorCode: 'game_maintenance',
    value: { suggestions: [{ gameCode: 'star' }] },
  });
  for (const gameCode of ['wheel', 'unknown'])
    expect(await alice.outcome('launchGame', { gameCode })).toBe('game_not_found');
});

test("a launch goes through one of the brand's CDNs", async () => {
  const { alice, operate } = await startGames();
  await operate({}, { launchGameCDNs: ['https://one.example', 'https://two.example/'] });
  const urls = new Set();
  for (let tries = 0; urls.size < 2 && tries < 60; tries++)
    urls.add((await alice.call('launchGame', MOON)).value.url);
  expect([...urls].sort()).toEqual(['https://one.example/moon?s=1#top', 'https://two.example/moon?s=1#top']);
});

test('an aggregator that is down, or gives no web address, fails the launch', async () => {
  const { alice, hub } = await startGames();
  hub.gameUrl = 'javascript:alert(1)';
  expect(await alice.outcome('launchGame', MOON)).toBe('provider_unavailable');
  Object.assign(hub, { gameUrl: undefined, loses: 'requests' });
  expect(await alice.outcome('launchGame', MOON)).toBe('provider_unavailable');
});

test("the aggregator's list is refreshed hourly, once for its brands, and outlasts a failure", async () => {
  const server = await startGames({}, (hub) => ({
    twin: brand('twin', { operations: { aggregator: hub.settings } }),
  }));
  const { hub, clock, log } = server;
  const games = async (host = 'demo.example') =>
    (await server.value(host, '/wps/relay/GCSGAME_gameList')).content;
  const after = async (minutes) => ((clock.now += minutes * MINUTE_MS), await server.runJobs(), games());
  const first = await games();
  expect(first).toMatchObject([
    { gameCode: 'moon', vassalage: 'NORTH_STUDIO', vendorName: 'North Studio', gameType: 'RNG', demo: true },
    { gameCode: 'star', demo: false },
    { gameCode: 'wheel', gameType: 'LIVE' },
  ]);
  expect(await games('twin.example')).toEqual(first);

  const newer = [
    listed('card', 'Lucky Card', 'North Studio', 'Scratchcards', { release_date: '2027-01-01' }),
    listed('off', 'Gone', 'North Studio', 'Video Slots', { enabled: false }),
    { game_code: 'nameless' },
  ];
  hub.games = newer;
  expect(await after(59)).toEqual(first);
  expect(hub.calls.filter(({ path }) => path === '/game/list')).toHaveLength(1);
  hub.games = [];
  expect(await after(1)).toEqual(first);
  expect(log.join()).toContain('listed no games');
  hub.games = newer;
  expect(await after(1)).toMatchObject([{ gameCode: 'card', subType: 'SC', isNew: true }]);
});
