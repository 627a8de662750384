import { expect, test, vi } from 'vitest';
import { rowsOf } from '../support/database';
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

test("a member's deposits and withdrawals are listed in pages, and only finance get accounts and proofs", async () => {
  const { admin, alice, agent, db } = await startWallets(BY_BANK);
  await askToDeposit(agent, '99');
  await admin.call('decideDeposit', { id: await askToDeposit(alice, '11'), decision: 'confirm' });
  await admin.call('decideDeposit', {
    id: await askToDeposit(alice, '12'),
    decision: 'reject',
    reason: 'None came',
  });
  await askToDeposit(alice, '13');
  await alice.dispute(await alice.bePaid('40'));
  const list = async (name, paging) => (await admin.call(name, { memberId: alice.id, ...paging })).value;
  expect(await list('memberDeposits', { pageSize: 2 })).toMatchObject({
    content: [
      { amount: '13.00', status: 'pending' },
      { amount: '12.00', status: 'failed', reason: 'None came' },
    ],
    totalPages: 2,
  });
  expect((await list('memberDeposits', { pageSize: 2, pageNum: 2 })).content).toMatchObject([
    { amount: '11.00', status: 'paid', paidStr: expect.stringContaining('2027') },
  ]);
  const [disputed] = (await list('memberWithdrawals')).content;
  expect(disputed).toMatchObject({ status: 'disputed', payTo: { accountNumber: '12345678' } });
  expect(await admin.outcome('officeProof', { id: disputed.proofIds[0] })).toBe('ok');

  await rowsOf(db, `update staff set role = 'support'`);
  expect((await list('memberWithdrawals')).content[0].payTo.accountNumber).not.toContain('1234');
  expect(await admin.outcome('officeProof', { id: disputed.proofIds[0] })).toBe('staff_role_needed');
});
