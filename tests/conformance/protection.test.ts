import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { SERVER_FEATURES } from '@/server/app/features';
import { CHECK_OF } from '@/server/features/protection/checks';
import { PERSONAL_DATA } from '@/server/features/protection/personal-data';
import { credit, post } from '@/server/ledger/post';
import { inTransaction } from '@/server/platform/context';
import { ENDPOINTS } from '@/shared/app/definitions';
import { emptyDatabase, rowsOf } from '../support/database';
import { visitor } from '../support/visitor';
import { startWallets } from '../support/wallets';

const undeclared = (endpoints) =>
  Object.keys(endpoints).filter((name) => endpoints[name].movesMoney && !endpoints[name].protection?.length);

/** A node on which a call's handler is replaced by one that gives its caller a cent. */
async function payingThrough(server, name, purposeNow) {
  const pay = (_input, context) =>
    inTransaction(context, async (tx) => {
      const legs = credit(server.alice.id, 1n, 'adjustments');
      await post(tx, { purpose: purposeNow(), reference: randomUUID(), legs });
      return {};
    });
  const features = [
    ...SERVER_FEATURES.map((feature) => ({ ...feature, jobs: [] })),
    { handlers: { [name]: pay } },
  ];
  const node = await server.anotherNode({ features });
  return visitor(node, { token: server.alice.token });
}

test('every endpoint that moves money declares its protection check', () => {
  expect(undeclared({ ...ENDPOINTS, added: { movesMoney: true } })).toEqual(['added']);
});

test('an endpoint that posts without having declared that check fails, whatever the purpose, and nothing moves', async () => {
  const server = await startWallets();
  let purpose;
  const caller = await payingThrough(server, 'firstLogin', () => purpose);
  for (purpose of Object.keys(CHECK_OF)) {
    expect((await caller.call('firstLogin')).status, purpose).toBe(500);
    expect(caller.node.log.at(-1)).toContain(`must declare the protection check \\"${CHECK_OF[purpose]}\\"`);
  }
  expect(await server.alice.money()).toBe('100.00 0.00');
});

test('a new way to pay a reward is guarded by the ledger, with no code of its own', async () => {
  const server = await startWallets();
  let purpose;
  const caller = await payingThrough(server, 'joinOffer', () => purpose);
  await server.alice.call('exclude', { kind: 'timeOut', days: 1 });
  for (purpose of ['bonus', 'rebate', 'redemption', 'pointsConversion'])
    expect(await caller.outcome('joinOffer', { id: 'any' }), purpose).toBe('play_restricted');
});

test("every table with members' rows says what an export and an erasure do with them", async () => {
  const tables = await rowsOf(
    await emptyDatabase(),
    `select table_name::text as name from information_schema.columns
     where table_schema = 'public' and column_name in ('member_id', 'recipient', 'actor_id')`,
  );
  expect(Object.keys(PERSONAL_DATA)).toEqual(
    expect.arrayContaining(['members', ...tables.map(({ name }) => name)]),
  );
});
