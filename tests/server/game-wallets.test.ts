import { expect, test } from 'vitest';
import { subMinor } from '../support/aggregator';
import { NORTH, startTransferWallet } from '../support/transfer-wallet';

test('money goes into a vendor, comes out, and is all recalled', async () => {
  const { alice, hub, move } = await startTransferWallet();
  expect((await alice.call('merchantWallet')).value).toMatchObject({ isSingle: false });
  expect([await move('in', '30'), await move('in', '20', {}, 'SOUTH_STUDIO')]).toEqual(['done', 'done']);
  expect(await move('out', '5.50')).toBe('done');
  expect((await alice.call('gameWallets')).value).toEqual({
    available: '55.50',
    wallets: [
      { vassalage: 'NORTH_STUDIO', vendorName: NORTH, balance: '24.50', pending: '0.00' },
      { vassalage: 'SOUTH_STUDIO', vendorName: 'South Studio', balance: '20.00', pending: '0.00' },
    ],
  });
  hub.wallets[NORTH] += subMinor(0.005);
  await Promise.all([alice.call('recallAll'), alice.call('recallAll')]);
  expect(Object.values(hub.wallets)).toEqual([0, 0]);
  expect(await alice.money()).toBe('100.00 0.00');
});

test('what cannot be moved is refused by name, and nothing is lost', async () => {
  const { alice, hub, move } = await startTransferWallet();
  expect(await move('in', '100.01')).toBe('insufficient_balance');
  expect(await move('out', '1')).toBe('game_wallet_short');
  expect(await move('in', '1', {}, 'constructor')).toBe('vendor_not_found');
  hub.refusal = 'RS_ERROR_LIMIT_REACHED';
  expect(await move('in', '10')).toBe('transfer_refused');
  expect(await alice.money()).toBe('100.00 0.00');
});

test.each(['requests', 'answers'])(
  'a line that loses %s leaves the money held, and it is asked about under one id until that is final',
  async (loses) => {
    const { alice, hub, move, wait } = await startTransferWallet();
    const key = { 'idempotency-key': 'one' };
    hub.loses = loses;
    expect([await move('in', '30', key), await move('in', '30', key)]).toEqual(['pending', 'pending']);
    await wait();
    expect(await alice.money()).toBe('70.00 30.00');
    expect((await alice.call('gameWallets')).value.wallets).toEqual([
      { vassalage: 'NORTH_STUDIO', vendorName: NORTH, pending: '30.00' },
    ]);
    hub.loses = undefined;
    await wait();
    expect([await alice.money(), hub.wallets, hub.transfers.size]).toEqual([
      '70.00 0.00',
      { [NORTH]: subMinor(30) },
      1,
    ]);
    expect(await move('in', '30', key)).toBe('done');

    hub.loses = loses;
    expect(await move('out', '30')).toBe('pending');
    expect(await alice.money()).toBe('70.00 0.00');
    hub.loses = undefined;
    await wait();
    await wait();
    expect([await alice.money(), hub.wallets]).toEqual(['100.00 0.00', { [NORTH]: 0 }]);
  },
);

test('an error that does not say whether money moved is not taken for a refusal', async () => {
  const { alice, hub, move, wait } = await startTransferWallet();
  hub.refusal = 'RS_ERROR_UNKNOWN';
  expect(await move('in', '30')).toBe('pending');
  await wait();
  expect(await alice.money()).toBe('70.00 30.00');
  for (const id of hub.transfers.keys()) hub.transfers.set(id, 'RS_ERROR_USER_DISABLED');
  await wait();
  expect(await alice.money()).toBe('100.00 0.00');
});

test("bets in a vendor's wallet are fetched once each, and leave the main wallet alone", async () => {
  const { alice, admin, hub, game, move, wait } = await startTransferWallet();
  await move('in', '30');
  const listed = (transaction_uuid, kind, amount, more) => ({
    ...{ transaction_uuid, kind, amount: subMinor(amount), game_code: 'moon', round: transaction_uuid },
    ...{ transaction_status: 'TS_SUCCESS', inserted_at: '2027-01-15T12:00:05', ...more },
  });
  hub.transactions = [
    listed('w1', 'TK_WIN', 12, { reference_transaction_uuid: 'b1' }),
    listed('b1', 'TK_BET', 5),
    listed('b2', 'TK_BET', 2),
    listed('b3', 'TK_BET', 9, { transaction_status: 'TS_DECLINED' }),
  ];
  await wait();
  expect((await admin.call('findBets')).value).toMatchObject({ total: 2, openStake: '2.00' });
  expect((await admin.call('report')).value.owed).toEqual({
    wallets: '70.00',
    gameWallets: '35.00',
    openBets: '2.00',
    total: '107.00',
  });
  hub.transactions[2].transaction_status = 'TS_ROLLEDBACK';
  expect((await alice.call('bets')).value).toMatchObject({
    content: [
      { id: 'b2', status: 'rolledBack', createdAt: '2027-01-15T12:00:05.000Z' },
      { id: 'b1', gameName: 'Moon Reels', net: '7.00' },
    ],
    openStake: '0.00',
  });
  expect(await game.bet('callback', 1)).toBe('TOKEN_EXPIRED');
  expect(await alice.money()).toBe('70.00 0.00');
});

test('winnings that are recalled before they are heard of, or that name no bet, are owed once', async () => {
  const { alice, admin, hub, move, wait } = await startTransferWallet();
  await move('in', '30');
  hub.wallets[NORTH] = subMinor(80);
  await alice.call('recallAll');
  const owed = async () => (await admin.call('report')).value.owed;
  expect(await owed()).toMatchObject({ gameWallets: '0.00', total: '150.00' });
  const prize = { transaction_uuid: 'j', kind: 'TK_JP_WIN', amount: subMinor(50), game_code: 'moon' };
  hub.transactions = [{ ...prize, transaction_status: 'TS_SUCCESS', inserted_at: '2027-01-15T12:00:05' }];
  await wait();
  await move('in', '10');
  expect(await owed()).toMatchObject({ gameWallets: '10.00', total: '150.00' });
  hub.loses = 'requests';
  expect((await alice.call('bets')).value).toMatchObject({
    stale: true,
    totals: { stake: '0.00', win: '50.00' },
  });
});

test('money comes back from a vendor that is dropped, and by itself when the brand turns seamless', async () => {
  const { alice, move, operate, wait } = await startTransferWallet();
  await move('in', '30');
  await operate({ wallet: { type: 'transfer' }, catalogue: { hiddenVendors: ['NORTH_STUDIO'] } });
  expect([await move('in', '1'), await move('out', '10')]).toEqual(['vendor_not_found', 'done']);
  await operate({});
  expect(await move('out', '1')).toBe('not_available');
  await wait();
  expect(await alice.money()).toBe('100.00 0.00');
});
