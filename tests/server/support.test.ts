import { expect, test } from 'vitest';
import { SITE_PARTS } from '@/client/app/site-parts';
import { TASKS } from '@/server/app/tasks';
import { PERSONA_PASSWORD, personaAccount } from '@/server/features/support/persona';
import { firstVisitTo, sceneOf, situationOf } from '@/server/features/support/public';
import { explain } from '@/shared/support/explain';
import { keyOf } from '@/shared/support/site-part';
import { writeSupportCode } from '@/shared/support/write-code';
import { MEMBER_FACT_IDS } from '@/shared/tenant/member-facts';
import { brand, PASSWORD, startBrand, visitor } from '../support/visitor';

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

/** The jurisdiction under which a fact can hold, if it needs one. */
const RULES_BEHIND = {
  detailsMissing: 'BR',
  limitsMissing: 'BR',
  identityNeeded: 'GB',
  depositPromptDue: 'GB',
  stakePromptDue: 'MT',
};

test('a persona has each fact that it is made with, and the server refuses it just what explain says', async () => {
  const licensee = { name: 'Demo Ltd', address: '1 Quay' };
  const under = (jurisdiction) =>
    brand(jurisdiction.toLowerCase(), { tenant: { jurisdiction, licensee, languages: ['pt-BR', 'en'] } });
  const server = await startBrand({}, { br: under('BR'), gb: under('GB'), mt: under('MT') });
  // Only a live brand waits for the register. The commands' tests cover it.
  for (const fact of MEMBER_FACT_IDS.filter((each) => each !== 'registerUnanswered')) {
    const tenant = server.registry.byId(RULES_BEHIND[fact]?.toLowerCase() ?? 'demo');
    const agent = visitor(server, { host: tenant.mainDomain });
    const made = await agent.call(
      'sandboxMember',
      personaAccount(tenant.currency, 'agent', [fact], `has${fact}`),
    );
    const facts = [...made.value.userInfo.facts, ...((await agent.call('protection')).value?.facts ?? [])];
    expect(facts).toEqual(fact === 'identityNeeded' ? [fact, 'identityUnsent'] : [fact]);

    const situation = situationOf(sceneOf(tenant, { ...firstVisitTo(tenant), persona: 'agent', facts }));
    const [{ gameCode }] = (await agent.call('gameList', { gameType: 'RNG' })).value.content;
    const [{ id: payoutAccountId } = { id: made.value.userInfo.id }] =
      (await agent.call('payoutAccounts')).value?.content ?? [];
    for (const [name, input] of Object.entries({
      deposit: { amount: '20' },
      launchGame: { gameCode },
      withdraw: { amount: '20', payoutAccountId, paymentPassword: PERSONA_PASSWORD },
      dividend: {},
    })) {
      const { shown } = explain(
        SITE_PARTS.find((part) => keyOf(part) === `call ${name}`),
        situation,
      );
      expect((await agent.call(name, input)).success, `${name} when ${fact}`).toBe(shown);
    }
  }
});
