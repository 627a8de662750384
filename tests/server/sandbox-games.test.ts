import { expect, test } from 'vitest';
import { winOn } from '@/shared/features/sandbox-games/game-rules';
import { startGames } from '../support/aggregator';
import { startWallets } from '../support/wallets';

const cents = (amount) => BigInt(amount.replace('.', ''));

/** Opens the first game of a type, as its page does. */
async function sitAt(visitor, gameType, launch = 'launchGame') {
  const [game] = (await visitor.call('gameList', { gameType })).value.content;
  const session = new URL((await visitor.call(launch, { gameCode: game.gameCode })).value.url).hash.slice(1);
  return {
    ...game,
    look: (more) => visitor.call('sandboxTable', { session, ...more }),
    play: (stake, pick, headers) => visitor.call('sandboxPlay', { session, stake, pick }, headers),
  };
}

test.each([
  ['RNG', 'slot', undefined],
  ['LIVE', 'dice', 'seven'],
])('a %s game is the %s, pays by its table, and plays a repeated request once', async (type, kind, pick) => {
  const { alice } = await startWallets();
  const game = await sitAt(alice, type);
  let balance = 10_000n;
  for (let round = 0; round < 12; round++) {
    const { value } = await game.play('1.00', pick, { 'idempotency-key': `round ${round}` });
    balance += winOn(100n, kind, pick ?? '', value.rounds[0].outcome) - 100n;
    expect([value.kind, cents(value.balance)]).toEqual([kind, balance]);
  }
  expect(cents((await game.play('1.00', pick, { 'idempotency-key': 'round 3' })).value.balance)).toBe(
    balance,
  );
  const { totals } = (await alice.call('bets')).value;
  expect([totals.count, cents(totals.net)]).toEqual([12, balance - 10_000n]);
});

test.each(['seamless', 'transfer'])('a ticket waits for its draw, which settles it (%s)', async (type) => {
  const { alice, clock, runJobs } = await startWallets({ operations: { wallet: { type } } });
  const game = await sitAt(alice, 'LOTT');
  if (type === 'transfer')
    await alice.call('walletTransfer', { vassalage: game.vassalage, direction: 'in', amount: '100' });
  // One ticket on each last digit, so exactly one wins.
  for (let digit = 0; digit < 10; digit++) await game.play('1.00', String(digit));
  const { nextDraw, rounds } = (await game.look()).value;
  expect(rounds[0]).toEqual({ id: expect.any(String), stake: '1.00', pick: '9', numero: nextDraw.numero });
  clock.now = Date.parse(nextDraw.drawAt) - 1;
  await runJobs();
  expect((await alice.call('bets')).value).toMatchObject({ openStake: '10.00' });
  expect((await game.look()).value.lastResult.numero).not.toBe(nextDraw.numero);

  clock.now += 2001;
  await runJobs();
  expect((await alice.call('bets')).value.totals).toEqual({
    count: 10,
    stake: '10.00',
    win: '9.50',
    net: '-0.50',
  });
  const table = (await game.look()).value;
  const [published] = (await alice.call('lotteryResults', { gameCode: game.gameCode })).value.results;
  expect(published).toMatchObject({ numero: nextDraw.numero, numbers: table.rounds[0].outcome.map(String) });
  expect(table.balance).toBe('99.50');
});

test.each(['seamless', 'transfer'])('every ticket of a draw counts, and is on record (%s)', async (type) => {
  const { alice, clock } = await startWallets({ operations: { wallet: { type } } });
  const game = await sitAt(alice, 'LOTT');
  if (type === 'transfer')
    await alice.call('walletTransfer', { vassalage: game.vassalage, direction: 'in', amount: '100' });
  const picks = [...'0123456789'];
  for (const pick of picks) await game.play('1.00', pick);
  const { nextDraw, held, lastDraw } = (await game.look()).value;
  const { numero } = nextDraw;
  expect([held, lastDraw]).toEqual([{ numero, count: 10 }, undefined]);

  // No job runs: looking at the table settles them all.
  clock.now = Date.parse(nextDraw.drawAt);
  const drawn = (await game.look()).value;
  expect(drawn).toMatchObject({ balance: '99.50', lastDraw: { numero, stake: '10.00', win: '9.50' } });
  const older = (await game.look({ pageNum: 2 })).value.rounds;
  expect([drawn.totalPages, [...drawn.rounds, ...older].map(({ pick }) => pick).sort()]).toEqual([2, picks]);
  // A ticket for the next draw does not hide the result.
  expect((await game.play('1.00', '42')).value).toMatchObject({ held: { count: 1 }, lastDraw: { numero } });

  const { content } = (await alice.call('bets', { status: 'settled' })).value;
  expect(content.map(({ draw, pick }) => [draw, pick]).sort()).toEqual(picks.map((pick) => [numero, pick]));
  expect((await alice.call('exportBets')).value.csv).toContain(`,${numero},7\r\n`);
});

test('history names the pick at dice, and none for a spin', async () => {
  const { alice } = await startWallets();
  await (await sitAt(alice, 'LIVE')).play('1.00', 'over');
  await (await sitAt(alice, 'RNG')).play('1.00');
  expect((await alice.call('bets')).value.content.map(({ pick }) => pick)).toEqual([undefined, '8–12']);
});

test('a demo has money of its own, and leaves no bet', async () => {
  const { alice, admin } = await startWallets();
  const game = await sitAt(alice, 'RNG', 'launchDemo');
  const { value } = await game.play('10.00');
  expect([value.demo, cents(value.balance) - cents(value.rounds[0].win)]).toEqual([true, 99_000n]);
  expect([await alice.money(), (await admin.call('findBets')).value.total]).toEqual(['100.00 0.00', 0]);
});

test('a bet that the table or the wallet will not take is refused by name', async () => {
  const { alice, agent } = await startWallets({ operations: { wallet: { maxStake: '5' } } });
  const dice = await sitAt(alice, 'LIVE');
  const refusal = async (table, ...bet) => (await table.play(...bet)).errorCode;
  expect(await refusal(dice, '0.33', 'over')).toBe('invalid_field');
  expect(await refusal(dice, '1.00', 'eight')).toBe('invalid_field');
  expect(await refusal(dice, '10.00', 'over')).toBe('stake_over_limit');
  expect(await refusal(await sitAt(agent, 'LIVE'), '1.00', 'over')).toBe('insufficient_balance');
  expect((await dice.look()).value).toMatchObject({ balance: '100.00', rounds: [] });
  await alice.call('logout');
  alice.token = undefined;
  expect(await refusal(dice, '1.00', 'over')).toBe('game_session_over');
});

test('the sandbox vendor answers only signed calls, and a brand with real games does not have it', async () => {
  const { app, get } = await startWallets();
  const unsigned = await app.inject({
    method: 'POST',
    url: '/wps/vendor/operator/generic/v2/transfer_wallet/deposit',
    headers: { host: 'demo.example' },
    payload: { user: 'a', product: 'b', transaction_uuid: 'c', amount: 100 },
  });
  expect(unsigned.json().status).toBe('RS_ERROR_INVALID_SIGNATURE');
  expect((await get('demo.example', '/wps/vendor/feed/lottery')).statusCode).toBe(404);
  const { alice } = await startGames();
  expect(await alice.outcome('sandboxTable', { session: 'any' })).toBe('not_available');
});
