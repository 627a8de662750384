import { expect, test } from 'vitest';
import { TASKS } from '../../src/server/app/tasks';
import { firstVisitTo } from '../../src/server/features/support/queries';
import { writeSupportCode } from '../../src/shared/support/write-code';
import { PASSWORD, startBrand } from '../support/visitor';

test('a code changes nothing on a running server, however it is sent', async () => {
  const server = await startBrand();
  const code = writeSupportCode({ ...firstVisitTo(server.registry.byId('demo')), persona: 'agent' });
  await server.change({ flags: { PROMO3: 0 } });
  const headers = { accept: 'text/html', 'support-code': code, cookie: `repro=${code}; code=${code}` };
  const statusOf = async (path, more) =>
    (await server.get('demo.example', `${path}?code=${code}&supportCode=${code}`, { ...headers, ...more }))
      .statusCode;
  expect(await statusOf('/promotions')).toBe(404);
  expect(await statusOf('/wps/promotions')).toBe(403);
  expect(await statusOf('/wps/member/info', { authorization: `Bearer ${code}` })).toBe(401);
  expect((await server.get('demo.example', '/', headers)).cookies).toEqual([]);
});

test('each revision that was served can be listed and read back, for its own brand only', async () => {
  const server = await startBrand({}, { other: {} });
  const first = server.registry.byId('demo');
  server.clock.now += 1000;
  await server.change({ flags: { PROMO3: 0 } });
  expect(await TASKS.listRevisions(server.db, 'demo')).toMatchObject([
    { revision: first.revision, served: false },
    { revision: server.registry.byId('demo').revision, served: true },
  ]);
  const read = (tenantId) => TASKS.readRevision(server.db, { tenantId, revision: first.revision });
  expect((await read('demo')).source.files).toEqual(first.files);
  expect(await read('other')).toBeUndefined();
});

test("a member's facts follow their first sign-in and their verification", async () => {
  const { player, lastCode } = await startBrand();
  const facts = async () => (await player.call('memberInfo')).value.facts;
  await player.register('alice1');
  await player.call('firstLogin');
  expect(await facts()).toEqual(['firstLogin', 'unverified']);
  await player.login('alice1');
  expect(await facts()).toEqual(['unverified']);
  const email = 'alice@example.com';
  await player.call('emailCode', { email });
  const verified = await player.call('verifyEmail', {
    email,
    password: PASSWORD,
    verificationCode: await lastCode(),
  });
  expect(verified.value.facts).toEqual([]);
});
