import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { SERVER_FEATURES } from '@/server/app/features';
import { credit, lockWallet, post } from '@/server/ledger/post';
import { inTransaction } from '@/server/platform/context';
import { Refusal } from '@/server/platform/http/refusal';
import { brandContextOf } from '@/server/platform/jobs';
import { PAYMENT_PASSWORD } from '../support/money';
import { visitor } from '../support/visitor';
import { startWallets } from '../support/wallets';

const FEATURES = SERVER_FEATURES.map((feature) => ({ ...feature, jobs: [] }));

/** Both ways into the ledger, each giving a member a cent. */
const WAYS_TO_PAY = {
  post: (tx, memberId, purpose) =>
    post(tx, { purpose, reference: randomUUID(), legs: credit(memberId, 1n, 'adjustments') }),
  lockWallet: async (tx, memberId, purpose) =>
    (await lockWallet(tx, memberId)).post({ purpose, reference: randomUUID() }, 1000n, 'adjustments'),
};

test("any feature's guard sees each member's move before it is made, and can refuse it", async () => {
  const server = await startWallets();
  const { agent, alice } = server;
  const moves = [];
  const postingGuard = async (_tx, move) => {
    moves.push(move);
    if (move.amountSubMinor > 1_000_000n) throw new Refusal(409, 'recipient_unavailable');
  };
  const node = await server.anotherNode({ features: [...FEATURES, { postingGuard }] });
  const send = (amount) =>
    visitor(node, { token: alice.token }).outcome('transferToUpline', {
      amount,
      paymentPassword: PAYMENT_PASSWORD,
    });
  expect(await send('10')).toBe('ok');
  expect(moves).toMatchObject([
    { purpose: 'transfer', memberId: alice.id, amountSubMinor: -1_000_000n, availableSubMinor: 10_000_000n },
    { purpose: 'transfer', memberId: agent.id, amountSubMinor: 1_000_000n, availableSubMinor: 0n },
  ]);
  expect(await send('11')).toBe('recipient_unavailable');
  expect([await agent.money(), await alice.money()]).toEqual(['10.00 0.00', '90.00 0.00']);
});

test.each(Object.keys(WAYS_TO_PAY))(
  '%s fails in a context that has no guard, and nothing moves',
  async (way) => {
    const server = await startWallets();
    const { db, registry, clock, alice } = server;
    const features = FEATURES.map((feature) => ({ ...feature, postingGuard: undefined }));
    const unguarded = await server.anotherNode({ features });
    const pay = (ledgerHooks) =>
      inTransaction({ db, tenant: registry.byId('demo'), nowMs: clock.now, ledgerHooks }, (tx) =>
        WAYS_TO_PAY[way](tx, alice.id, 'adjustment'),
      );
    await expect(pay(unguarded.app.ledgerHooks)).rejects.toThrow('postingGuard');
    await expect(pay(undefined)).rejects.toThrow('guards');
    expect(await alice.money()).toBe('100.00 0.00');
    await pay(server.app.ledgerHooks);
    expect(await alice.money()).toBe('100.01 0.00');
  },
);

test("a job that the server's own timer starts is guarded", async () => {
  const server = await startWallets();
  await server.alice.call('exclude', { kind: 'timeOut', days: 1 });
  let settle;
  const outcome = new Promise((resolve) => (settle = resolve));
  const run = (job) =>
    inTransaction(brandContextOf(job, job.brands.byId('demo')), (tx) =>
      WAYS_TO_PAY.post(tx, server.alice.id, 'bonus'),
    ).then(settle, settle);
  await server.anotherNode({ features: [...FEATURES, { jobs: [{ everyMs: 20, run }] }] });
  expect(await outcome).toMatchObject({ errorCode: 'play_restricted' });
  expect(await server.alice.money()).toBe('100.00 0.00');
});
