import { expect, test } from 'vitest';
import { startWallets } from '../support/wallets';

test('a key that is used again says whether its reply is a replay, or how its first request went', async () => {
  const { app, admin, alice } = await startWallets();
  async function take(key, amount) {
    const reply = await app.inject({
      method: 'POST',
      url: `/wps/office/members/${alice.id}/adjustments`,
      headers: { host: 'demo.example', authorization: `Bearer ${admin.token}`, 'idempotency-key': key },
      payload: { direction: 'debit', amount, reason: 'A correction' },
    });
    return [reply.statusCode, reply.headers['idempotent-replayed'] ?? reply.json().value.firstSucceeded];
  }
  expect([await take('done', '5'), await take('done', '5'), await take('done', '6')]).toEqual([
    [200, undefined],
    [200, 'true'],
    [422, true],
  ]);
  expect([await take('refused', '500'), await take('refused', '500'), await take('refused', '6')]).toEqual([
    [400, undefined],
    [400, 'true'],
    [422, false],
  ]);
});
