import { expect, test } from 'vitest';
import { DAY_MS, startProtection } from '../support/protection';
import { MINUTE_MS } from '../support/visitor';

const PROMO = { is_supplier_promo: true };

const OBSTACLES = {
  'sign-out': ({ alice }) => alice.call('logout'),
  'six hours': ({ clock }) => (clock.now += 360 * MINUTE_MS),
  'its launch has been forgotten': ({ clock, runJobs }) => ((clock.now += 61 * DAY_MS), runJobs()),
  'a break': ({ alice }) => alice.call('exclude', { kind: 'timeOut', days: 1 }),
  'a time limit': ({ alice }) => alice.limit('time', '0'),
  'a reality check': async ({ alice, game, clock }) => {
    await alice.call('setRealityCheck', { minutes: 20 });
    clock.now += 10 * MINUTE_MS;
    await game.bet('free', 0);
    clock.now += 10 * MINUTE_MS;
  },
  suspension: ({ admin, alice }) =>
    admin.call('suspendMember', { memberId: alice.id, suspended: true, reason: 'Under review' }),
  maintenance: (server) => server.operate({}, { maintenance: true }),
  'its game is hidden': (server) => server.operate({ catalogue: { hiddenGames: ['moon'] } }),
  'a change of wallet': (server) => server.operate({ wallet: { type: 'transfer' } }),
};

test.each(Object.keys(OBSTACLES))(
  "a supplier's prize is paid once after %s, and no stake is taken",
  async (name) => {
    const server = await startProtection();
    const { game } = server;
    await OBSTACLES[name](server);
    const pay = async () => [await game.bet('entry', 0, PROMO), await game.win('prize', 'entry', 500, PROMO)];
    expect(await pay()).toEqual(['OK 100', 'OK 600']);
    expect(await pay()).toEqual(['OK 600', 'OK 600']);
    expect(await game.bet('stake', 1, PROMO)).not.toMatch(/^OK/);
    expect(await game.bet('spin', 0, { is_supplier_promo: 'false' })).not.toMatch(/^OK/);
  },
);

test("a prize needs a token that was its user's, on this brand", async () => {
  const { game, agent, clock, runJobs } = await startProtection();
  const tries = async () => [
    await game.bet('a', 0, { ...PROMO, token: 'made-up' }),
    await game.bet('a', 0, { ...PROMO, token: `x${game.token}` }),
    await game.bet('a', 0, { ...PROMO, user: agent.id }),
    (
      await game.send(
        '/transaction/bet',
        { ...PROMO, transaction_uuid: 'a', amount: 0 },
        { host: 'sister.example' },
      )
    ).status,
  ];
  const refused = [...Array(3).fill('INVALID_TOKEN'), 'RS_ERROR_INVALID_TOKEN'];
  expect(await tries()).toEqual(refused);
  clock.now += 61 * DAY_MS;
  await runJobs();
  expect(await tries()).toEqual(refused);
  expect(await game.bet('a', 0, { ...PROMO, currency: 'USD' })).toBe('WRONG_CURRENCY');
});

test('a prize is in the history and uses no play time, and a stake with its flag is charged', async () => {
  const { game, alice, clock } = await startProtection();
  await alice.limit('time', '30');
  clock.now += 10 * MINUTE_MS;
  await game.bet('entry', 0, { is_supplier_promo: 'true', game_code: 'tournament' });
  await game.win('prize', 'entry', 50, PROMO);
  expect(await alice.limits()).toEqual(['time day 0/30']);
  expect((await alice.call('bets')).value.content).toMatchObject([{ gameName: 'Moon Reels', net: '50.00' }]);
  expect(await game.bet('stake', 5, PROMO)).toBe('OK 145');
});
