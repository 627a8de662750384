import { expect, test } from 'vitest';
import { startTransferWallet } from '../support/transfer-wallet';

test('the wallet counts what a studio holds now, and an open bet once', async () => {
  const { alice, move, stake } = await startTransferWallet();
  await move('in', '30');
  stake(10);
  stake(5, { round_closed: false });
  const { inGames, stale } = (await alice.call('funds')).value;
  expect({ inGames, stale }).toEqual({ inGames: '20.00', stale: undefined });
});

test('the wallet and profit and loss say so while the studios do not answer', async () => {
  const { alice, hub, move, stake } = await startTransferWallet();
  await move('in', '30');
  stake(10);
  hub.loses = 'requests';
  expect((await alice.call('funds')).value).toMatchObject({ inGames: '30.00', stale: true });
  expect((await alice.call('profitAndLoss')).value).toMatchObject({ totals: { count: 0 }, stale: true });
  hub.loses = undefined;
  const { totals, stale } = (await alice.call('profitAndLoss')).value;
  expect([totals.net, stale]).toEqual(['-10.00', undefined]);
});

test('a cashier is told to send the member back to their deposit', async () => {
  const { alice } = await startTransferWallet();
  const { id, paymentUrl } = (await alice.call('deposit', { method: 'cashier', amount: '20' })).value;
  const { pathname, search } = new URL(new URL(paymentUrl).searchParams.get('returnUrl'));
  expect(pathname + search).toBe(`/member/deposit?deposit=${id}`);
});
