import sharp from 'sharp';
import { expect, test } from 'vitest';
import { picture } from '../support/money';
import { MINUTE_MS, visitor } from '../support/visitor';
import { startWallets } from '../support/wallets';

const TERMS = { operations: { wallet: { withdrawal: { fixedFee: '1' }, receiptMinutes: 20 } } };

test('a request holds the money, and a rejection releases it with its reason', async () => {
  const { alice, admin } = await startWallets(TERMS);
  const { id, ...asked } = (await alice.withdraw('40')).value;
  expect(asked).toMatchObject({ status: 'requested', amount: '40.00', fee: '1.00', sent: '39.00' });
  expect(await alice.money()).toBe('60.00 40.00');
  expect(await alice.outcome('confirmReceipt', { id })).toBe('receipt_closed');
  expect((await admin.call('withdrawalQueue')).value).toMatchObject([
    { id, payTo: { accountNumber: '12345678' } },
  ]);
  await admin.call('decideWithdrawal', { id, decision: 'reject', reason: 'Wrong account' });
  expect(await admin.outcome('decideWithdrawal', { id, decision: 'pay' })).toBe('already_decided');
  expect(await alice.withdrawal(id)).toMatchObject({ status: 'rejected', reason: 'Wrong account' });
  expect(await alice.money()).toBe('100.00 0.00');
});

test('the member is told once that the deadline has started, and their answer ends it', async () => {
  const { alice, agent, runJobs, outbox, clock } = await startWallets(TERMS);
  const id = await alice.bePaid('40');
  await Promise.all([runJobs(), runJobs()]);
  clock.now += 6 * MINUTE_MS;
  await runJobs();
  expect(await outbox()).toMatchObject([
    {
      to: 'alice@example.com',
      text: expect.stringMatching(/€39.00.*Jan 15, 2027, 1:20.*\/member\/withdraw/),
    },
  ]);
  expect(await alice.withdrawal(id)).toMatchObject({ status: 'awaitingReceipt', secondsLeft: 14 * 60 });
  expect((await agent.call('confirmReceipt', { id })).status).toBe(404);
  expect([
    await alice.outcome('confirmReceipt', { id }),
    await alice.outcome('confirmReceipt', { id }),
  ]).toEqual(['ok', 'ok']);
  expect((await alice.dispute(id)).errorCode).toBe('receipt_closed');
  expect(await alice.money()).toBe('60.00 0.00');
});

test('a message that cannot be sent is tried again, and staff can see each try', async () => {
  const email = {
    provider: 'smtp',
    host: 'mail.example',
    user: 'a',
    password: { env: 'NOT_SET' },
    from: 'a@demo.example',
  };
  const { alice, admin, runJobs, clock, change } = await startWallets({ operations: { email } });
  await alice.bePaid('40');
  await runJobs();
  await change({});
  clock.now += 5 * MINUTE_MS;
  await runJobs();
  const { deliveries } = (await admin.call('lookUpMember', { memberId: alice.id })).value;
  expect(deliveries).toMatchObject([{ purpose: 'withdrawal', outcome: 'sent' }, { outcome: 'failed' }]);
});

test('silence counts as receipt, on whichever node is up when the time has passed', async () => {
  const { alice, anotherNode, clock, runJobs } = await startWallets(TERMS);
  const id = await alice.bePaid('40');
  clock.now += 20 * MINUTE_MS - 1;
  await runJobs();
  expect((await alice.withdrawal(id)).status).toBe('awaitingReceipt');
  clock.now += 1;
  expect((await alice.dispute(id)).errorCode).toBe('receipt_closed');
  await (await anotherNode()).runJobs();
  expect((await alice.withdrawal(id)).status).toBe('timedOut');
});

test.each(
  Object.entries({
    'tenant.json': ({ change }, on) => change({ ...TERMS, tenant: { maintenance: on } }),
    "the office's switch": async ({ admin, signInAdmin }, on) => (
      await signInAdmin(),
      admin.call('switchMaintenance', { on })
    ),
  }),
)('the deadline pauses during maintenance by %s', async (_name, setMaintenance) => {
  const server = await startWallets(TERMS);
  const { alice, clock, runJobs } = server;
  const [id, disputed] = [await alice.bePaid('40'), await alice.bePaid('10')];
  clock.now += 8 * MINUTE_MS;
  await setMaintenance(server, true);
  await runJobs();
  clock.now += 60 * MINUTE_MS;
  await runJobs();
  expect(await alice.withdrawal(id)).toMatchObject({ status: 'paused', secondsLeft: 12 * 60 });
  expect((await alice.dispute(disputed)).value.status).toBe('disputed');
  await setMaintenance(server, false);
  await runJobs();
  expect(await alice.withdrawal(id)).toMatchObject({ status: 'awaitingReceipt', secondsLeft: 12 * 60 });
});

test('the deadline waits for a member who is suspended', async () => {
  const { join, admin, clock, runJobs } = await startWallets(TERMS);
  const alice = await join('alice2', { balance: '40' });
  const id = await alice.bePaid('40');
  await admin.call('suspendMember', { memberId: alice.id, suspended: true, reason: 'A check' });
  clock.now += 25 * MINUTE_MS;
  await runJobs();
  await admin.call('suspendMember', { memberId: alice.id, suspended: false, reason: 'Cleared' });
  await runJobs();
  await alice.login('alice2');
  expect(await alice.withdrawal(id)).toMatchObject({ status: 'awaitingReceipt', secondsLeft: 5 * 60 });
});

test.each([
  [{}, { decision: 'refund' }, { status: 'refunded', refunded: '40.00' }, '100.00'],
  [
    { arrived: '30.50' },
    { decision: 'refund' },
    { status: 'refunded', missing: '8.50', refunded: '8.50' },
    '68.50',
  ],
  [{ arrived: '30.50' }, { decision: 'refund', amount: '5' }, { refunded: '5.00' }, '65.00'],
  [
    {},
    { decision: 'force', reason: 'The bank confirms it' },
    { status: 'forced', reason: 'The bank confirms it' },
    '60.00',
  ],
])('a dispute of %j that staff end with %j', async (claim, decision, ending, available) => {
  const { alice, admin, clock, runJobs } = await startWallets(TERMS);
  const id = await alice.bePaid('40');
  expect((await alice.dispute(id, claim)).value.status).toBe('disputed');
  expect((await alice.dispute(id, { arrived: '1' })).errorCode).toBe('receipt_closed');
  clock.now += 25 * MINUTE_MS;
  await runJobs();
  const tooMuch = claim.arrived ? '8.51' : '39.01';
  expect(await admin.outcome('decideWithdrawal', { id, decision: 'refund', amount: tooMuch })).toBe(
    'refund_too_large',
  );
  const outcomes = await Promise.all(
    [1, 2].map(() => admin.outcome('decideWithdrawal', { id, ...decision })),
  );
  expect(outcomes.sort()).toEqual(['already_decided', 'ok']);
  expect(await alice.withdrawal(id)).toMatchObject(ending);
  expect(await alice.money()).toBe(`${available} 0.00`);
});

test('proof is one to three PNG or JPEG files by content, within the limits', async () => {
  const { alice } = await startWallets(TERMS);
  const id = await alice.bePaid('40');
  const png = await picture().toBuffer();
  const refusals = [
    [[], 'image_count'],
    [[png, png, png, png], 'image_count'],
    [
      [png, Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')],
      'image_unreadable',
    ],
    [[await picture('webp').toBuffer()], 'image_unreadable'],
    [[png.subarray(0, 50)], 'image_unreadable'],
    [[Buffer.concat([png, Buffer.alloc(5 * 1024 * 1024)])], 'image_too_large'],
    [[await picture('png', [11_000, 10_001]).toBuffer()], 'image_too_large'],
  ];
  for (const [images, errorCode] of refusals)
    expect((await alice.dispute(id, { images, arrived: '1' })).errorCode).toBe(errorCode);
  expect((await alice.dispute(id, { arrived: '39' })).message).toMatch(/confirm receipt instead/);
  expect(await alice.withdrawal(id)).toMatchObject({ status: 'awaitingReceipt', proofIds: [] });
  expect((await alice.dispute(id, { images: [png, png, png] })).value.proofIds).toHaveLength(3);
});

test('proof is upright and without metadata, on any node, for the member and staff alone', async () => {
  const { alice, agent, admin, anotherNode } = await startWallets(TERMS);
  const photo = await picture('jpeg')
    .withExif({ IFD0: { Copyright: 'Alice at home' } })
    .withMetadata({ orientation: 6 })
    .toBuffer();
  expect(photo.includes('Alice at home')).toBe(true);
  const [id] = (await alice.dispute(await alice.bePaid('40'), { images: [photo] })).value.proofIds;

  const { dataUrl } = (await visitor(await anotherNode(), { token: alice.token }).call('proof', { id }))
    .value;
  const stored = Buffer.from(dataUrl.replace('data:image/jpeg;base64,', ''), 'base64');
  const { width, height, exif } = await sharp(stored).metadata();
  expect([width, height, exif, stored.includes('Alice at home')]).toEqual([20, 40, undefined, false]);
  expect((await admin.call('officeProof', { id })).value.dataUrl).toBe(dataUrl);
  expect([
    (await agent.call('proof', { id })).status,
    (await alice.call('officeProof', { id })).status,
  ]).toEqual([404, 401]);
});
