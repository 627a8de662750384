import { describe, expect, test } from 'vitest';
import { seededRandom } from '@/shared/seeded-random';
import { subMinor, startGames } from '../support/aggregator';
import { brand, MINUTE_MS } from '../support/visitor';

const HOUR_MS = 60 * MINUTE_MS;

const suspend = ({ admin, alice }) =>
  admin.call('suspendMember', { memberId: alice.id, suspended: true, reason: 'Under review' });

test('each call is answered with the user, the request, the currency and the balance', async () => {
  const { game, alice } = await startGames();
  const answer = {
    user: alice.id,
    status: 'RS_OK',
    request_uuid: 'r1',
    currency: 'EUR',
    balance: subMinor(100),
  };
  expect(await game.send('/user/balance', { request_uuid: 'r1' })).toEqual(answer);
  expect(await game.send('/user/info', { request_uuid: 'r1' })).toMatchObject({
    ...answer,
    sub_partner_id: 'demo',
  });
  expect(
    await game.send('/transaction/bet', { request_uuid: 'r1', transaction_uuid: 'b', amount: subMinor(10) }),
  ).toEqual({ ...answer, balance: subMinor(90) });
  expect(await game.win('w', 'b', 25)).toBe('OK 115');
  expect(await alice.money()).toBe('115.00 0.00');
});

describe('RS_OK', () => {
  test('for an exact repeat, which moves nothing more, even when the copies race', async () => {
    const { game } = await startGames();
    const thrice = (send) => Promise.all([send(), send(), send()]);
    expect(await thrice(() => game.bet('b', 60))).toEqual(Array(3).fill('OK 40'));
    expect(await thrice(() => game.win('w', 'b', 5))).toEqual(Array(3).fill('OK 45'));
    expect(await thrice(() => game.rollback('r', 'b'))).toEqual(Array(3).fill('OK 100'));
    expect([await game.bet('b', 60), await game.win('w', 'b', 5)]).toEqual(['OK 100', 'OK 100']);
  });

  test('for a zero win, which settles the bet', async () => {
    const { game, alice } = await startGames();
    await game.bet('b', 10);
    expect(await game.win('w', 'b', 0)).toBe('OK 90');
    expect((await alice.call('bets')).value.content).toMatchObject([{ status: 'settled', net: '-10.00' }]);
  });

  test.each([
    ['an expired token', (server) => (server.clock.now += 6 * HOUR_MS), 'TOKEN_EXPIRED'],
    ['a player who has signed out', ({ alice }) => alice.call('logout'), 'TOKEN_EXPIRED'],
    ['a player who is shut out', suspend, 'USER_DISABLED'],
    ['a brand in maintenance', (server) => server.operate({}, { maintenance: true }), 'TOKEN_EXPIRED'],
    [
      'a game in maintenance',
      (server) => server.operate({ catalogue: { maintenance: ['moon'] } }),
      'TOKEN_EXPIRED',
    ],
  ])('for a win, a rollback and a repeat, but no new bet, with %s', async (_, change, refusal) => {
    const server = await startGames();
    const { game } = server;
    await Promise.all([game.bet('first', 10), game.bet('second', 20)]);
    await change(server);
    expect(await game.bet('third', 1)).toBe(refusal);
    expect(await game.bet('first', 10)).toBe('OK 70');
    expect(await game.win('w', 'first', 5)).toBe('OK 75');
    expect(await game.rollback('r', 'second')).toBe('OK 95');
  });

  test('for the rollback of an unknown bet, which then moves nothing when it arrives', async () => {
    const { game, alice } = await startGames();
    expect(await game.rollback('r', 'late')).toBe('OK 100');
    expect(await game.bet('late', 500)).toBe('OK 100');
    expect(await game.win('w', 'late', 5)).toBe('TRANSACTION_DOES_NOT_EXIST');
    expect((await alice.call('bets')).value.content).toMatchObject([{ status: 'rolledBack', net: '0.00' }]);
  });

  test('from an address that the brand blocks', async () => {
    const { game, alice, operate } = await startGames();
    await operate({ regions: { blockedIps: ['0.0.0.0/0'] } });
    expect(await alice.outcome('launchGame', { gameCode: 'moon' })).toBe('ip_blocked');
    expect(await game.bet('b', 10)).toBe('OK 90');
  });
});

describe('RS_ERROR_', () => {
  test('DUPLICATE_TRANSACTION for an id with other content', async () => {
    const { game, launch, join, alice } = await startGames();
    await game.bet('b', 10);
    await game.win('w', 'b', 5);
    const bobs = await launch(await join('bob', { balance: '50' }));
    const outcomes = [
      await game.bet('b', 11),
      await game.bet('b', 10, { round: 'another' }),
      await game.win('b', 'b', 10),
      await game.win('w', 'b', 6),
      await game.rollback('w', 'b'),
      await bobs.bet('b', 10),
    ];
    expect(outcomes).toEqual(Array(6).fill('DUPLICATE_TRANSACTION'));
    expect(await alice.money()).toBe('95.00 0.00');
  });

  test("TRANSACTION_DOES_NOT_EXIST for a win on a bet that is missing, rolled back or another's", async () => {
    const { game, launch, join } = await startGames();
    const bobs = await launch(await join('bob', { balance: '50' }));
    await game.bet('undone', 10);
    await game.rollback('r', 'undone');
    await bobs.bet('bobs', 10);
    for (const bet of ['missing', 'undone', 'bobs'])
      expect(await game.win('w', bet, 5), bet).toBe('TRANSACTION_DOES_NOT_EXIST');
    // The refusal is not remembered, so the vendor's next try works once the bet is there.
    await game.bet('missing', 10);
    expect(await game.win('w', 'missing', 5)).toBe('OK 95');
    expect(await game.rollback('r2', 'bobs')).toBe('OK 95');
    expect(await bobs.win('w2', 'bobs', 1)).toBe('OK 41');
  });

  test('NOT_ENOUGH_MONEY with the balance, counting neither held money nor what a racing bet has taken', async () => {
    const { game, alice } = await startGames();
    await alice.withdraw('40');
    expect(await game.bet('over', 60.00001)).toBe('NOT_ENOUGH_MONEY 60');
    const outcomes = await Promise.all(['a', 'b', 'c', 'd', 'e'].map((id) => game.bet(id, 25)));
    expect(outcomes.sort()).toEqual([...Array(3).fill('NOT_ENOUGH_MONEY 10'), 'OK 10', 'OK 35']);
    expect((await alice.call('bets')).value.total).toBe(2);
  });

  test("LIMIT_REACHED above the brand's highest stake", async () => {
    const { game } = await startGames({ operations: { wallet: { maxStake: '20' } } });
    expect([await game.bet('a', 20.00001), await game.bet('b', 20)]).toEqual(['LIMIT_REACHED', 'OK 80']);
  });

  test('USER_DISABLED for a member who is suspended or unknown', async () => {
    const server = await startGames();
    const statusOf = async (...call) => (await server.game.send(...call)).status;
    expect(await statusOf('/user/info', { user: 'nobody' })).toBe('RS_ERROR_USER_DISABLED');
    await suspend(server);
    expect(await statusOf('/user/balance')).toBe('RS_ERROR_USER_DISABLED');
  });

  test("INVALID_TOKEN for a token that is made up, or another user's, vendor's or brand's", async () => {
    const { game, agent } = await startGames({}, (hub) => ({
      other: brand('other', { operations: { aggregator: hub.settings } }),
    }));
    for (const wrong of [{ token: 'made-up' }, { user: agent.id }, { game_code: 'wheel' }])
      expect(await game.bet('b', 1, wrong), JSON.stringify(wrong)).toBe('INVALID_TOKEN');
    expect((await game.send('/user/balance', {}, { host: 'other.example' })).status).toBe(
      'RS_ERROR_INVALID_TOKEN',
    );
    expect(await game.bet('b', 1, { game_code: 'star' })).toBe('OK 99');
    expect(await game.bet('c', 1, { game_code: 'a table in its lobby' })).toBe('OK 98');
  });

  test('TOKEN_EXPIRED after six hours, and not before', async () => {
    const { game, clock } = await startGames();
    clock.now += 6 * HOUR_MS - 1;
    expect(await game.bet('a', 1)).toBe('OK 99');
    clock.now += 1;
    expect((await game.send('/user/balance')).status).toBe('RS_ERROR_TOKEN_EXPIRED');
  });

  test('INVALID_SIGNATURE for another key, a changed body or none, before anything is parsed', async () => {
    const { game, post, wrongKey, alice } = await startGames();
    const bet = { transaction_uuid: 'b', amount: subMinor(1) };
    const answers = [
      await game.send('/transaction/bet', bet, { key: wrongKey }),
      await game.send('/transaction/bet', bet, { headers: { 'x-hub88-signature': '' } }),
      await post('/user/info', '{"user": "a", "request_uuid": "b"}', {
        signed: '{"user":"a","request_uuid":"b"}',
      }),
      await post('/transaction/bet', '{broken', { key: wrongKey }),
    ];
    expect(answers).toEqual(Array(4).fill({ status: 'RS_ERROR_INVALID_SIGNATURE', currency: 'EUR' }));
    expect(await alice.money()).toBe('100.00 0.00');
  });

  test('WRONG_CURRENCY for a bet or a win', async () => {
    const { game } = await startGames();
    await game.bet('b', 1);
    for (const currency of ['USD', 'XXX']) {
      expect(await game.bet('other', 1, { currency })).toBe('WRONG_CURRENCY');
      expect(await game.win('w', 'b', 1, { currency })).toBe('WRONG_CURRENCY');
    }
  });

  test('WRONG_SYNTAX for what is signed and makes no sense', async () => {
    const { game, post, alice } = await startGames();
    for (const amount of [-1, 0.5, 2 ** 53, null, undefined, 'ten'])
      expect(await game.bet('b', 0, { amount }), String(amount)).toBe('WRONG_SYNTAX');
    expect(await game.bet('b\0', 1)).toBe('WRONG_SYNTAX');
    for (const body of ['{broken', 'null', '[]'])
      expect((await post('/transaction/bet', body)).status).toBe('RS_ERROR_WRONG_SYNTAX');
    expect(await alice.money()).toBe('100.00 0.00');
  });
});

test('amounts finer than a cent are kept, and add up', async () => {
  const { game, alice } = await startGames();
  expect(await game.bet('a', 0.004)).toBe('OK 99.996');
  expect(await alice.money()).toBe('99.99 0.00');
  expect(await game.win('w', 'a', 0.00399)).toBe('OK 99.99999');
  expect(await game.win('w2', 'a', 0.00001)).toBe('OK 100');
  expect(await alice.money()).toBe('100.00 0.00');
});

test('a rollback may take a wallet below zero, and stakes and withdrawals then wait', async () => {
  const { game, alice } = await startGames();
  await game.bet('lucky', 10);
  await game.win('w', 'lucky', 200);
  await game.bet('spent', 280);
  expect(await game.rollback('r', 'w')).toBe('OK -190');
  expect(await game.bet('more', 0.01)).toBe('NOT_ENOUGH_MONEY -190');
  expect((await alice.withdraw('10')).errorCode).toBe('insufficient_balance');
  expect(await game.win('w2', 'spent', 100)).toBe('OK -90');
  expect(await game.win('w3', 'spent', 100)).toBe('OK 10');
  expect(await game.bet('more', 0.01)).toBe('OK 9.99');
});

test('a withdrawal that a rolled-back win had funded is not paid', async () => {
  const { game, alice, admin } = await startGames();
  await game.bet('b', 10);
  await game.win('w', 'b', 500);
  const { id } = (await alice.withdraw('590')).value;
  await game.rollback('r', 'w');
  expect((await admin.call('withdrawalQueue')).value).toMatchObject([{ overdrawn: true }]);
  expect(await admin.outcome('claimWithdrawal', { id, claim: true })).toBe('member_overdrawn');
  expect(await admin.outcome('decideWithdrawal', { id, decision: 'pay' })).toBe('member_overdrawn');
  expect((await admin.call('report')).value.owed.total).toBe('90.00');
  await admin.call('decideWithdrawal', { id, decision: 'reject', reason: 'The win was taken back' });
  expect(await alice.money()).toBe('90.00 0.00');
});

test('no order of callbacks leaves a bet open once its round is over', async () => {
  const { game, alice } = await startGames();
  await game.bet('a', 1);
  await game.rollback('r1', 'win of a');
  await game.win('win of a', 'a', 50);
  await game.bet('b', 1, { round: '2' });
  await game.rollback('r2', 'unknown', { round: '2', round_closed: true });
  expect(await game.bet('late', 1, { round: '2' })).toBe('OK 97');
  expect((await alice.call('bets')).value).toMatchObject({
    totals: { count: 3, win: '0.00' },
    openStake: '0.00',
  });
});

test('a free bet costs nothing, and the end of a round settles the bets that had no win', async () => {
  const { game, alice } = await startGames();
  expect(await game.bet('free', 5, { is_free: true, round: '7' })).toBe('OK 100');
  await game.bet('side', 2, { round: '7' });
  await game.bet('next', 3, { round: '8' });
  await game.win('w', 'free', 4, { round: '7', round_closed: true });
  expect((await alice.call('bets')).value).toMatchObject({
    totals: { count: 2, stake: '2.00', win: '4.00' },
    openStake: '3.00',
  });
});

test.each(['one', 'two', 'three'])(
  'duplicated, reordered and dropped callbacks leave each wallet equal to a model (seed %s)',
  async (seed) => {
    const { launch, join } = await startGames();
    const random = seededRandom(seed);
    const upTo = (most) => Math.floor(random.between(0, most));
    const players = [];
    for (const name of ['bob', 'carol']) {
      const member = await join(name, { balance: '1000' });
      players.push({ member, game: await launch(member) });
    }
    const rounds = Array.from({ length: 40 }, (_, id) => ({
      id,
      player: random.pick(players),
      stake: upTo(subMinor(9)),
      prize: random.pick([0, upTo(subMinor(20))]),
      // How many times each is delivered.
      copies: { bet: random.pick([0, 1, 1, 2, 3]), win: upTo(3), rollback: random.pick([0, 0, 0, 1, 2]) },
    }));
    const deliver = ({ id, player: { game }, stake, prize }, kind) =>
      ({
        bet: () => game.bet(`b${id}`, 0, { amount: stake }),
        win: () => game.win(`w${id}`, `b${id}`, 0, { amount: prize }),
        rollback: () => game.rollback(`r${id}`, `b${id}`),
      })[kind]();
    const queue = rounds
      .flatMap((round) =>
        Object.entries(round.copies).flatMap(([kind, count]) => Array(count).fill([round, kind])),
      )
      .map((callback) => [upTo(1e9), callback])
      .sort(([a], [b]) => a - b)
      .map(([, callback]) => callback);

    const early = [];
    while (queue.length > 0) {
      const batch = queue.splice(0, 6).map(async (callback) => {
        const outcome = await deliver(...callback);
        if (callback[1] === 'win' && outcome === 'TRANSACTION_DOES_NOT_EXIST') early.push(callback);
        else expect(outcome).toMatch(/^OK /);
      });
      await Promise.all(batch);
    }
    // A vendor tries a refused win again.
    for (const callback of early) await deliver(...callback);

    expect(early.length).toBeGreaterThan(0);
    for (const player of players) {
      const standing = rounds.filter(
        (each) => each.player === player && each.copies.bet && !each.copies.rollback,
      );
      const netSubMinor = standing.reduce(
        (sum, { copies, stake, prize }) => sum + (copies.win && prize) - stake,
        0,
      );
      expect((await player.game.send('/user/balance')).balance).toBe(subMinor(1000) + netSubMinor);
      expect(await player.member.money()).toBe(
        `${(Math.floor(netSubMinor / 1000) / 100 + 1000).toFixed(2)} 0.00`,
      );
      const { totals } = (await player.member.call('bets')).value;
      expect(totals.count).toBe(standing.filter(({ copies }) => copies.win).length);
    }
  },
);
