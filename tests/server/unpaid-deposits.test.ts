import { expect, test } from 'vitest';
import { BANK } from '../support/money';
import { DAY_MS, startProtection } from '../support/protection';

async function start(wallet) {
  const server = await startProtection({ operations: { bankTransfer: BANK, wallet } });
  const { alice } = server;
  const ask = async (amount, method, headers) =>
    (await alice.call('deposit', { amount, method }, headers)).value;
  const listed = async (id) => (await alice.call('deposits')).value.find((each) => each.id === id);
  const isInvited = ({ paymentUrl, bank }) => Boolean(paymentUrl ?? bank);
  const payInSandbox = ({ paymentUrl }) =>
    alice.outcome('sandboxCashier', { order: new URL(paymentUrl).search, outcome: 'pay' });
  return Object.assign(server, { ask, listed, isInvited, payInSandbox });
}

const RULINGS = {
  limit: ['setLimit', { kind: 'deposit', period: 'day', amount: '50' }],
  break: ['exclude', { kind: 'timeOut', days: 1 }],
};

test.each([
  ['cashier', 'limit'],
  ['bank', 'limit'],
  ['cashier', 'break'],
  ['bank', 'break'],
])('an unpaid %s deposit is no longer offered after a %s that rules it out', async (method, ruling) => {
  const { alice, ask, listed, isInvited } = await start();
  const key = { 'idempotency-key': 'once' };
  const made = await ask('500', method, key);
  expect([isInvited(await listed(made.id)), await ask('500', method, key)]).toEqual([true, made]);
  await alice.call(...RULINGS[ruling]);
  for (const shown of [await listed(made.id), await ask('500', method, key)])
    expect([shown.id, shown.status, shown.blocked, isInvited(shown)]).toEqual([
      made.id,
      'pending',
      true,
      false,
    ]);
});

test('a cashier page that was left open takes no payment that a limit or a cancellation has ruled out', async () => {
  const { alice, ask, payInSandbox } = await start();
  const [large, small] = [await ask('500'), await ask('50')];
  await alice.limit('deposit', '50');
  expect(await payInSandbox(large)).toBe('deposit_not_payable');
  await alice.call('cancelDeposit', { id: large.id });
  expect([await payInSandbox(large), await payInSandbox(small)]).toEqual(['deposit_not_payable', 'ok']);
  expect(await alice.money()).toBe('150.00 0.00');
});

test('a bank request counts for as long as it can be paid, which is three days', async () => {
  const { alice, admin, ask, listed, isInvited, wait } = await start();
  await alice.limit('deposit', '50');
  const { id, reference } = await ask('50', 'bank');
  await wait(3 * DAY_MS - 1);
  expect([isInvited(await listed(id)), await alice.deposit('0.01')]).toEqual([true, 'deposit_limit_reached']);
  await wait(1);
  expect([(await listed(id)).status, isInvited(await listed(id))]).toEqual(['expired', false]);
  expect([
    (await alice.call('funds')).value.pendingDeposits,
    (await admin.call('depositQueue')).value,
  ]).toEqual(['0.00', []]);
  await (
    await alice.startDeposit('20')
  )();

  expect((await admin.call('depositQueue', { reference })).value).toMatchObject([
    { id, status: 'expired', room: '30.00' },
  ]);
  expect(await admin.outcome('decideDeposit', { id, decision: 'confirm' })).toBe('ok');
  expect(await listed(id)).toMatchObject({ status: 'paid', withdrawOnly: '20.00' });
});

test.each(['cashier', 'bank'])(
  "cancelling a %s deposit frees the limit, and is its owner's to do",
  async (method) => {
    const { alice, agent, ask, listed, isInvited, player } = await start();
    await alice.limit('deposit', '50');
    const { id } = await ask('50', method);
    expect([await agent.outcome('cancelDeposit', { id }), await alice.deposit('50')]).toEqual([
      'not_found',
      'deposit_limit_reached',
    ]);
    for (const time of [1, 2])
      expect((await alice.call('cancelDeposit', { id })).value.status, `${time}`).toBe('cancelled');
    expect(isInvited(await listed(id))).toBe(false);
    await (
      await alice.startDeposit('50')
    )();

    // Money that was sent all the same is not lost.
    await player.call('completeDeposit', { id });
    expect([await alice.money(), (await alice.standing()).withdrawOnly]).toEqual(['200.00 0.00', '50.00']);
    expect(await alice.outcome('cancelDeposit', { id })).toBe('deposit_under_way');
  },
);

test('an unpaid deposit stays in reach behind twenty newer ones', async () => {
  const { alice, ask, listed } = await start();
  const { id } = await ask('50', 'bank');
  for (let count = 0; count < 20; count++) await (await alice.startDeposit('1'))();
  expect(await listed(id)).toMatchObject({ status: 'pending' });
});

test.each([
  ['no fee', undefined, '150.01', '150.00'],
  ['a fee', { deposit: { fixedFee: '1' } }, '149.01', '149.00'],
])(
  'of a deposit with %s that is a penny over, only the penny is held, and both sides are told',
  async (_, wallet, available, playable) => {
    const { alice, admin, ask, listed, game } = await start(wallet);
    await alice.limit('deposit', '50');
    const { id } = await ask('50', 'bank');
    await admin.call('decideDeposit', { id, decision: 'confirm', amount: '50.01' });
    expect((await alice.call('funds')).value).toMatchObject({ available, playable, withdrawOnly: '0.01' });
    expect((await listed(id)).withdrawOnly).toBe('0.01');
    expect((await admin.call('memberProtection', { memberId: alice.id })).value.withdrawOnly).toBe('0.01');
    expect([await game.bet('a', Number(available)), await game.bet('b', Number(playable))]).toEqual([
      'LIMIT_REACHED',
      'OK 0.01',
    ]);
  },
);

test.each(['confirm', 'reject'])(
  'a repeated request does not invite a transfer that staff have since decided to %s',
  async (decision) => {
    const { admin, ask, isInvited } = await start();
    const again = () => ask('20', 'bank', { 'idempotency-key': 'once' });
    const { id } = await again();
    await admin.call('decideDeposit', { id, decision, reason: 'Checked' });
    expect([(await again()).id, isInvited(await again())]).toEqual([id, false]);
  },
);
