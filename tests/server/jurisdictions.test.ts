import { createHmac } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { ADULT, DAY_MS, guarded, startProtection } from '../support/protection';
import { givenSecret, httpStandIn, SECRET } from '../support/stand-ins';
import { MINUTE_MS, visitor } from '../support/visitor';

const BRAZILIAN = { ...ADULT, idNumber: '529.982.247-25', lossLimit: '50', timeLimit: '60' };

const under = (jurisdiction, more) => startProtection({ tenant: { jurisdiction }, ...more });

test('GB: age and identity come before any deposit, game or demo, and a limit prompt by the first deposit', async () => {
  const { newcomer, admin, player: guest } = await under('GB');
  const ana = newcomer();
  const memberId = (await ana.register('anna', ADULT)).value.userInfo.id;
  const attempts = async () => [
    await ana.deposit('10'),
    await ana.launch(),
    await ana.outcome('launchDemo', { gameCode: 'moon' }),
  ];
  expect(await attempts()).toEqual(Array(3).fill('identity_needed'));
  for (const [name, input] of [['launchDemo', { gameCode: 'moon' }], ['trialLogin']])
    expect((await guest.call(name, input)).value.reasons).toEqual([
      { kind: 'jurisdiction', profile: 'GB', activity: 'unverifiedPlay' },
    ]);

  expect([await ana.sendDocument([]), await ana.sendDocument(['not a picture'])]).toEqual([
    'image_count',
    'image_unreadable',
  ]);
  expect([await ana.sendDocument(), await ana.sendDocument(), await ana.launch()]).toEqual([
    'ok',
    'identity_sent',
    'identity_needed',
  ]);
  const [waiting] = (await admin.call('identityQueue')).value;
  expect(waiting).toMatchObject({ ...ADULT, member: { account: 'anna' } });
  expect((await admin.call('identityDocument', { id: waiting.imageIds[0] })).value.dataUrl).toMatch(
    /^data:image\/png/,
  );
  await admin.call('decideIdentity', { memberId, decision: 'reject', reason: 'Blurred' });
  expect((await ana.standing()).identity).toEqual({ status: 'rejected', reason: 'Blurred' });
  expect(await admin.outcome('decideIdentity', { memberId, decision: 'verify' })).toBe('already_decided');

  await ana.sendDocument();
  await admin.call('decideIdentity', { memberId, decision: 'verify' });
  expect([await attempts(), (await admin.call('identityQueue')).value]).toEqual([
    ['limit_prompt_needed', 'ok', 'ok'],
    [],
  ]);
  await ana.call('declineLimit');
  expect(await ana.deposit('10')).toBe('ok');
});

test('MT: a limit prompt comes before the first stake, and the reality check cannot be turned off', async () => {
  const { newcomer } = await under('MT');
  const ana = newcomer();
  await ana.register('anna');
  expect([await ana.deposit('10'), await ana.launch()]).toEqual(['ok', 'limit_prompt_needed']);
  await ana.limit('loss', '20');
  expect([await ana.launch(), await ana.outcome('setRealityCheck')]).toEqual([
    'ok',
    'reality_check_required',
  ]);
  expect((await ana.standing()).realityCheck).toEqual({ minutes: 60 });
});

test('BR: the limits of the registration form are in force, and one of each kind has to stay', async () => {
  const { newcomer, agent } = await under('BR');
  const ana = newcomer();
  await ana.register('anna', BRAZILIAN);
  expect(await ana.limits()).toEqual(['loss day 0.00/50.00', 'time day 0/60']);
  const remove = () => ana.outcome('removeLimit', { kind: 'loss', period: 'day' });
  expect([await ana.launch(), await remove(), await ana.limit('loss', '90', 'week'), await remove()]).toEqual(
    ['ok', 'limit_required', 'ok', 'ok'],
  );

  const { password } = (await agent.call('createDownline', { username: 'given', role: 'member' })).value;
  const given = newcomer();
  await given.login('given', password);
  await given.call('changePassword', {
    termsAccepted: true,
    newPassword: 'Another-one-88',
    confirmNewPassword: 'Another-one-88',
  });
  expect(await given.launch()).toBe('details_needed');
  await given.call('updateProfile', { birthday: ADULT.birthday, idNumber: '390.533.447-05' });
  await given.call('declineLimit');
  await given.limit('loss', '10');
  expect([await given.launch(), await given.limit('time', '30'), await given.launch()]).toEqual([
    'limits_needed',
    'ok',
    'ok',
  ]);
});

test("an operator's own profile is enforced as a built-in one is", async () => {
  const server = await startProtection();
  const requires = ['verifiedIdentityBeforePlay', 'limitPromptBeforeFirstStake'];
  await server.operate({}, { jurisdiction: 'custom' });
  await server.edit('demo', {
    'tenant.json': { ...server.registry.byId('demo').identity, jurisdiction: 'custom' },
    'jurisdiction.json': { id: 'XX', name: 'Somewhere', requires, forbids: ['memberTransfers'] },
  });
  const ana = server.newcomer();
  await ana.register('anna', ADULT);
  expect([await ana.launch(), await ana.outcome('sandboxIdentity'), await ana.launch()]).toEqual([
    'identity_needed',
    'ok',
    'limit_prompt_needed',
  ]);
  expect((await server.alice.paying('transferToUpline', { amount: '1' })).value.reasons).toEqual([
    { kind: 'jurisdiction', profile: 'XX', activity: 'memberTransfers' },
  ]);
});

test('the sandbox register lists addresses at register.example', async () => {
  const { newcomer } = await under('GB', { register: { email: {} } });
  expect((await newcomer().register('anna', { ...ADULT, email: 'ana@register.example' })).errorCode).toBe(
    'registration_refused',
  );
});

test('a national register is asked, under a signature, at registration and at the first sign-in of each day', async () => {
  const register = { answer: [200, { excluded: true }], asked: [] };
  const { url } = await httpStandIn(async (_seen, { req }) => {
    const [body, [, seconds, signature]] = [
      await text(req),
      /^t=(\d+),v1=(\w+)$/.exec(req.headers['marquee-signature']),
    ];
    if (signature !== createHmac('sha256', SECRET).update(`${seconds}.${body}`).digest('hex'))
      return [401, {}];
    register.asked.push(JSON.parse(body));
    return register.answer;
  });
  const server = await under('BR');
  await server.operate(
    { exclusionRegister: { provider: 'http', url, secret: givenSecret() } },
    { jurisdiction: 'BR' },
  );
  const ana = guarded(visitor(server));
  expect((await ana.register('anna', BRAZILIAN)).errorCode).toBe('registration_refused');
  expect(register.asked).toEqual([
    { brand: 'demo', jurisdiction: 'BR', birthday: ADULT.birthday, idNumber: '52998224725' },
  ]);

  const signInAfter = async (ms, answer) => {
    Object.assign(register, { answer, asked: [] });
    server.clock.now += ms;
    await ana.login('anna');
    return [register.asked.length, await ana.launch()];
  };
  register.answer = [200, { excluded: false }];
  await ana.register('anna', BRAZILIAN);
  expect(await signInAfter(10 * MINUTE_MS, [200, { excluded: true }])).toEqual([0, 'ok']);
  expect(await signInAfter(DAY_MS, [200, { excluded: true }])).toEqual([1, 'play_restricted']);
  expect(await signInAfter(DAY_MS, [500, {}]), 'silence lifts nothing').toEqual([1, 'play_restricted']);
  expect(await signInAfter(DAY_MS, [200, { excluded: false }])).toEqual([1, 'ok']);
  expect(await signInAfter(DAY_MS, [500, {}]), 'play money goes on').toEqual([1, 'ok']);
});

test('GB: marketing waits for a yes, at registration or later', async () => {
  const { newcomer, admin } = await under('GB');
  const [silent, willing] = [newcomer(), newcomer()];
  await silent.register('silent', ADULT);
  await willing.register('willing', { ...ADULT, marketing: true });
  const sendOffer = async () =>
    (await admin.call('sendMessage', { to: 'everyone', title: 'An offer', text: 'Come and play' })).value
      .recipients;
  expect([
    (await silent.standing()).marketing,
    (await willing.standing()).marketing,
    await sendOffer(),
  ]).toEqual([false, true, 1]);
  await silent.call('setMarketing', { marketing: true });
  expect(await sendOffer()).toBe(2);
});

test('GB: the register is asked with a postcode, which a member from before has to add', async () => {
  const asked = [];
  const { url } = await httpStandIn(
    async (_seen, { req }) => (asked.push(JSON.parse(await text(req))), [200, { excluded: false }]),
  );
  const server = await under('GB');
  const [early, late] = [server.newcomer(), server.newcomer()];
  await early.register('early', ADULT);
  await early.call('sandboxIdentity');
  await early.call('declineLimit');
  await server.operate(
    { exclusionRegister: { provider: 'http', url, secret: givenSecret() } },
    { jurisdiction: 'GB' },
  );

  for (const postcode of [undefined, '??', 'xx'])
    expect((await late.register('late', { ...ADULT, postcode })).value.fields).toHaveProperty('postcode');
  await late.register('late', { ...ADULT, postcode: 'SW1A 1AA' });
  expect(await early.deposit('10')).toBe('details_needed');
  await early.call('updateProfile', { postcode: 'EH1 1YZ' });
  expect(await early.deposit('10')).toBe('ok');
  expect(asked.map(({ postcode }) => postcode)).toEqual(['SW1A 1AA', 'EH1 1YZ']);
});
