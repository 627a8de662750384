import { createHmac } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { BANK } from '../support/money';
import { brand, MINUTE_MS, startBrand } from '../support/visitor';
import { startWallets } from '../support/wallets';

const SECRET = 'a shared secret';
const HOSTED = {
  cashier: { provider: 'hosted', url: 'https://pay.example/start', secret: { env: 'CASHIER_SECRET' } },
};

vi.stubEnv('CASHIER_SECRET', SECRET);

/** A payment service, written from the docs and not with our own signing code. */
async function startHosted(operations = {}) {
  const server = await startWallets(
    { operations: { ...HOSTED, ...operations } },
    { other: brand('other', { operations: HOSTED }) },
  );
  const { id, paymentUrl } = (await server.alice.call('deposit', { amount: '20' })).value;
  async function notify(
    status,
    { secret = SECRET, ageMs = 0, host = 'demo.example', tamper = (text) => text, ...changes } = {},
  ) {
    const body = JSON.stringify(
      { depositId: id, status, amount: '20.00', currency: 'EUR', ...changes },
      null,
      1,
    );
    const seconds = Math.floor((server.clock.now - ageMs) / 1000);
    const signature = `t=${seconds},v1=${createHmac('sha256', secret).update(`${seconds}.${body}`).digest('hex')}`;
    const headers = { host, 'content-type': 'application/json', 'cashier-signature': signature };
    const reply = await server.app.inject({
      method: 'POST',
      url: '/wps/payments/notices',
      headers,
      payload: tamper(body),
    });
    return reply.json().value?.status ?? reply.statusCode;
  }
  return { ...server, id, paymentUrl, notify };
}

test('the order is signed, and says nothing of who is paying', async () => {
  const { paymentUrl, id, alice } = await startHosted();
  const [, query, signature] = /^https:\/\/pay\.example\/start\?(.*)&signature=(\w+)$/.exec(paymentUrl);
  expect(signature).toBe(createHmac('sha256', SECRET).update(query).digest('hex'));
  expect(Object.fromEntries(new URLSearchParams(query))).toMatchObject({
    depositId: id,
    amount: '20.00',
    currency: 'EUR',
    noticeUrl: 'http://demo.example/wps/payments/notices',
  });
  expect(query).not.toMatch(new RegExp(`alice|${alice.id}`));
  expect(
    (await alice.call('sandboxCashier', { order: `${query}&signature=${signature}`, outcome: 'pay' })).status,
  ).toBe(403);
});

test('only a fresh notice with a good signature, for this brand, moves money', async () => {
  const { notify, alice } = await startHosted();
  expect(await notify('paid', { secret: 'a guess' })).toBe(401);
  expect(await notify('paid', { ageMs: 6 * MINUTE_MS })).toBe(401);
  expect(await notify('failed', { tamper: (body) => body.replace('failed', 'paid') })).toBe(401);
  expect(await notify('paid', { host: 'other.example' })).toBe(404);
  expect(await notify('paid', { depositId: 'nonsense' })).toBe(404);
  expect(await notify('settled')).toBe(400);
  expect(await alice.money()).toBe('100.00 0.00');
});

test('repeated, late and reordered notices credit once, less the fee, even while the site is closed', async () => {
  const operations = { ...HOSTED, wallet: { deposit: { fixedFee: '0.30' } } };
  const { notify, alice, change, clock } = await startHosted(operations);
  expect([await notify('failed'), await notify('processing')]).toEqual(['failed', 'failed']);
  clock.now += 90 * MINUTE_MS;
  await change({ operations, tenant: { maintenance: true } });
  expect(
    await Promise.all([
      notify('paid'),
      notify('paid', { amount: '20' }),
      notify('paid', { amount: '20.000' }),
    ]),
  ).toEqual(['paid', 'paid', 'paid']);
  expect(await notify('failed')).toBe('paid');
  await change({ operations });
  expect(await alice.money()).toBe('119.70 0.00');
});

test('a payment of another amount waits for staff, who credit what arrived', async () => {
  const { notify, alice, admin, id } = await startHosted();
  expect([await notify('paid', { amount: '2.00' }), await notify('paid')]).toEqual(['review', 'review']);
  expect((await admin.call('depositQueue')).value).toMatchObject([
    { id, reported: '2.00 EUR', member: { account: 'alice' } },
  ]);
  expect((await admin.call('decideDeposit', { id, decision: 'confirm' })).value.fields).toHaveProperty(
    'amount',
  );
  await admin.call('decideDeposit', { id, decision: 'confirm', amount: '2' });
  expect(await alice.money()).toBe('102.00 0.00');
});

test('a cashier whose secret is missing takes no order', async () => {
  const { alice, log } = await startWallets({
    operations: { cashier: { ...HOSTED.cashier, secret: { env: 'NOT_SET' } } },
  });
  expect(await alice.call('deposit', { amount: '20' })).toMatchObject({
    status: 502,
    errorCode: 'provider_not_enabled',
  });
  expect(log.join()).toContain('NOT_SET');
  expect((await alice.call('deposits')).value).toEqual([]);
});

test('the sandbox cashier pays, fails and delays, and takes only its own orders', async () => {
  const { alice, clock, runJobs } = await startWallets();
  const act = async (amount, outcome, tamper = (order) => order) => {
    const { search } = new URL((await alice.call('deposit', { amount })).value.paymentUrl);
    return alice.outcome('sandboxCashier', { order: tamper(search), outcome });
  };
  const statuses = async () => (await alice.call('deposits')).value.map(({ status }) => status).toReversed();
  expect([await act('1', 'pay'), await act('2', 'fail'), await act('4', 'delay')]).toEqual([
    'ok',
    'ok',
    'ok',
  ]);
  expect(await act('8', 'pay', (order) => order.replace('8.00', '800.00'))).toBe('link_expired');
  await runJobs();
  expect(await statuses()).toEqual(['paid', 'failed', 'processing', 'pending']);
  clock.now += 61 * MINUTE_MS;
  await runJobs();
  expect(await statuses()).toEqual(['paid', 'failed', 'paid', 'expired']);
  expect(await alice.money()).toBe('105.00 0.00');
});

test('a bank transfer is credited when staff confirm it, and once', async () => {
  const { alice, admin } = await startWallets({ operations: { cashier: 'none', bankTransfer: BANK } });
  expect((await alice.call('deposit', { amount: '9', method: 'cashier' })).status).toBe(403);
  const [first, second] = [
    (await alice.call('deposit', { amount: '30' })).value,
    (await alice.call('deposit', { amount: '7' })).value,
  ];
  expect(first).toMatchObject({
    method: 'bank',
    bank: BANK,
    reference: expect.stringMatching(/^[0-9A-F]{10}$/),
  });
  const confirmations = await Promise.all(
    [1, 2, 3].map(() => admin.outcome('decideDeposit', { id: first.id, decision: 'confirm' })),
  );
  expect(confirmations.sort()).toEqual(['already_decided', 'already_decided', 'ok']);
  expect(await admin.outcome('decideDeposit', { id: second.id, decision: 'reject' })).toBe('reason_needed');
  await admin.call('decideDeposit', { id: second.id, decision: 'reject', reason: 'Nothing arrived' });
  expect((await alice.call('deposits')).value).toMatchObject([
    { status: 'failed', reason: 'Nothing arrived' },
    { status: 'paid' },
  ]);
  expect(await alice.money()).toBe('130.00 0.00');

  const found = async (query) => (await admin.call('depositQueue', query)).value.map(({ id }) => id);
  expect([await found({}), await found({ reference: second.reference })]).toEqual([[], [second.id]]);
  await admin.call('decideDeposit', { id: second.id, decision: 'confirm' });
  expect(await alice.money()).toBe('137.00 0.00');
});

test("the brand's bank details and cashier stay out of its public configuration", async () => {
  const { get } = await startHosted({ bankTransfer: BANK });
  expect((await get('demo.example', '/wps/system/status')).body).not.toMatch(
    /House Bank|pay\.example|CASHIER_SECRET/,
  );
});

test('a deposit that is only asked for already fixes the currency', async () => {
  const { player, change, registry } = await startBrand();
  await player.register('alice1');
  await player.call('deposit', { amount: '20' });
  await change({ tenant: { currency: 'JPY' } });
  expect(registry.byId('demo').currency.code).toBe('EUR');
});
