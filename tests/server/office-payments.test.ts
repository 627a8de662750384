import { expect, test, vi } from 'vitest';
import { BANK } from '../support/money';
import { startWallets } from '../support/wallets';

const BY_BANK = { operations: { bankTransfer: BANK } };

const askToDeposit = async (member, amount) =>
  (await member.call('deposit', { amount, method: 'bank' })).value.id;

test("the deposit queue gives each member's room, in as many queries however long it is", async () => {
  const { admin, alice, join, db } = await startWallets(BY_BANK);
  const queries = vi.spyOn(db._.session, 'prepareQuery');
  async function readQueue() {
    queries.mockClear();
    const { value } = await admin.call('depositQueue');
    return {
      rooms: value.map(({ member, room }) => [member.account, room]),
      count: queries.mock.calls.length,
    };
  }
  const limit = (member, period, amount) => member.call('setLimit', { kind: 'deposit', period, amount });
  await limit(alice, 'day', '90');
  await limit(alice, 'week', '80');
  await admin.call('decideDeposit', { id: await askToDeposit(alice, '30'), decision: 'confirm' });
  await askToDeposit(alice, '10');
  const short = await readQueue();

  const [bob, carol, dan] = [await join('bob'), await join('carol'), await join('dan')];
  await limit(bob, 'day', '25');
  for (const member of [bob, carol, dan, alice]) await askToDeposit(member, '20');
  await dan.call('exclude', { kind: 'timeOut', days: 1 });
  expect(await readQueue()).toEqual({
    rooms: [
      ['alice', '50.00'],
      ['bob', '25.00'],
      ['carol', undefined],
      ['dan', '0.00'],
      ['alice', '50.00'],
    ],
    count: short.count,
  });
});
