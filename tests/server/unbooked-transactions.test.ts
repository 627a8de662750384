import { expect, test } from 'vitest';
import { startTransferWallet } from '../support/transfer-wallet';

async function startListing() {
  const server = await startTransferWallet();
  await server.move('in', '30');
  const queue = async () => (await server.admin.call('unbookedTransactionQueue')).value;
  const totals = async () => (await server.alice.call('bets')).value.totals;
  return Object.assign(server, { queue, totals });
}

test('what cannot be booked goes to staff, once, and holds up nothing else', async () => {
  const { hub, list, wait, queue, totals, log } = await startListing();
  list('a', 'TK_NEG_BET', 3);
  list('b', 'TK_WIN', 4, { transaction_status: 'TS_RETRY_ATTEMPTS_LIMIT_EXCEEDED' });
  list('c', 'TK_BET', 0, { amount: 'five' });
  list('d', 'TK_WIN', 6, { reference_transaction_uuid: 'late' });
  list('declined', 'TK_NEG_BET', 1, { transaction_status: 'TS_DECLINED' });
  list('plain', 'TK_BET', 2, { round_closed: true });
  await wait();
  await wait();
  expect(await totals()).toMatchObject({ count: 1, stake: '2.00' });
  expect((await queue()).map(({ id, amount, problem }) => [id, amount, problem])).toEqual([
    ['a', '3.00', expect.stringContaining('TK_NEG_BET')],
    ['b', '4.00', expect.stringContaining('TS_RETRY_ATTEMPTS_LIMIT_EXCEEDED')],
    ['c', undefined, expect.stringContaining('amount')],
    ['d', '6.00', expect.stringContaining('late')],
  ]);
  expect(log.filter((line) => line.includes('TK_NEG_BET'))).toHaveLength(1);

  hub.transactions[1].transaction_status = 'TS_SUCCESS';
  list('late', 'TK_BET', 1);
  await wait();
  expect((await queue()).map(({ id }) => id)).toEqual(['a', 'c']);
});

test('staff record each as a stake or a win, or dismiss it, and no money moves', async () => {
  const { alice, admin, hub, list, wait, queue, totals } = await startListing();
  list('a', 'TK_NEG_BET', -3);
  list('b', 'TK_NEW_PRIZE', 7);
  list('c', 'TK_BET', 0, { amount: 'five' });
  await wait();
  const decide = (id, decision) =>
    admin.outcome('decideUnbookedTransaction', { id, decision, reason: 'Asked them' });
  expect([await decide('a', 'stake'), await decide('b', 'win'), await decide('c', 'win')]).toEqual([
    'ok',
    'ok',
    'amount_unknown',
  ]);
  expect([await decide('c', 'dismiss'), await decide('a', 'win')]).toEqual(['ok', 'already_decided']);
  await wait();
  expect([await queue(), await alice.money()]).toEqual([[], '70.00 0.00']);
  expect(await totals()).toMatchObject({ stake: '3.00', win: '7.00' });
  hub.transactions[1].transaction_status = 'TS_ROLLEDBACK';
  expect(await totals()).toMatchObject({ win: '0.00' });
});

test('an answer that is no list is a failure, and not a list of nothing', async () => {
  const { alice, hub } = await startListing();
  hub.transactions = { status: 'RS_ERROR_UNKNOWN' };
  expect((await alice.call('bets')).value.stale).toBe(true);
});
