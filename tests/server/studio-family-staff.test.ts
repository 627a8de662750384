import { expect, test } from 'vitest';
import { TASKS } from '@/server/app/tasks';
import { ENDPOINTS } from '@/shared/app/definitions';
import { aggregatorStandIn } from '../support/aggregator';
import { urlOf } from '../support/database';
import { DEMO_ADMIN, PAY_TO, PAYMENT_PASSWORD } from '../support/money';
import { takeUp } from '../support/staff';
import { givenSecret } from '../support/stand-ins';
import { brand, MINUTE_MS, PASSWORD, startBrand, visitor } from '../support/visitor';

const of = (family, more) => ({ tenant: { extends: family, ...more } });

/** `_group` has demo and, through `_north`, fjord and polar. `_rival` has rival, and alone has no family. */
async function startGroup() {
  const server = await startBrand(of('_group'), {
    _group: { 'tenant.json': {} },
    _north: { 'tenant.json': { extends: '_group' } },
    _rival: { 'tenant.json': {} },
    fjord: brand('fjord', of('_north', { currency: 'NOK' })),
    polar: brand('polar', of('_north')),
    rival: brand('rival', of('_rival')),
    alone: brand('alone'),
  });
  const at = (id, token) => visitor(server, { host: `${id}.example`, token });
  const invite = (tenantId, username, role) =>
    TASKS.inviteStaff(server.db, { tenantId, username, role, nowMs: server.clock.now });
  const hire = async (home, username, role = 'admin', id = 'demo') =>
    takeUp(server, (await invite(home, username, role)).path, { host: `${id}.example` });
  const codeFor = async (person, id) =>
    (await person.call('switchBrand', { brand: id })).value.url.split('#')[1];
  async function enter(id, name, input) {
    const person = at(id);
    return Object.assign(person, await person.call(name, input).then(({ errorCode }) => ({ errorCode })));
  }
  return {
    ...server,
    at,
    invite,
    hire,
    codeFor,
    switchTo: async (person, id) => enter(id, 'takeStaffHandOver', { code: await codeFor(person, id) }),
    adminOf: (id, username = 'demoadmin') => enter(id, 'staffLogin', { ...DEMO_ADMIN, username }),
    signIn: (id, username, person) =>
      enter(id, 'staffLogin', { username, password: PASSWORD, verificationCode: person.nextCode() }),
  };
}

const nameOf = async (person) => (await person.call('staffSelf')).value?.username;
const logOf = async (admin, filter) =>
  (await admin.call('auditLog', filter)).value.content.map(({ summary }) =>
    summary.replace(/[\u2068\u2069]/g, ''),
  );

test("a family's staff sign in on its brands at any depth, and reach no other", async () => {
  const { at, hire, invite, signIn, switchTo, codeFor } = await startGroup();
  const robin = await hire('_group', 'robin');
  const noor = await hire('_north', 'noor', 'editor', 'fjord');
  const brandsOf = async (person) => (await person.call('staffFamily')).value.brands.map(({ id }) => id);
  expect([await brandsOf(robin), await brandsOf(noor)]).toEqual([
    ['demo', 'fjord', 'polar'],
    ['fjord', 'polar'],
  ]);
  expect(await nameOf(await signIn('polar', 'Robin', robin))).toBe('robin@_group');
  expect(await nameOf(await switchTo(noor, 'polar'))).toBe('noor@_north');

  for (const [person, name, id] of [
    [robin, 'robin', 'rival'],
    [robin, 'robin@_group', 'alone'],
    [noor, 'noor', 'demo'],
  ]) {
    expect((await signIn(id, name, person)).errorCode).toBe('staff_wrong_credentials');
    expect(await person.outcome('switchBrand', { brand: id })).toBe('staff_brand_unknown');
    const code = await codeFor(person, 'polar');
    expect(await at(id).outcome('takeStaffHandOver', { code })).toBe('staff_switch_expired');
  }
  // A token is for one brand, inside the family too.
  for (const id of ['rival', 'polar'])
    for (const name of Object.keys(ENDPOINTS).filter((each) => ENDPOINTS[each].staff))
      expect(await at(id, robin.token).outcome(name), name).toBe('staff_signed_out');
  const code = (await invite('_group', 'late', 'admin')).path.split('#')[1];
  expect(await at('rival').outcome('startStaffSetup', { code })).toBe('staff_link_expired');
});

test('a hand-over works once, within a minute, and does not lengthen the sign-in', async () => {
  const { at, hire, codeFor, switchTo, clock, adminOf } = await startGroup();
  const robin = await hire('_group', 'robin');
  const endMs = clock.now + 12 * 60 * MINUTE_MS;
  const { url } = (await robin.call('switchBrand', { brand: 'fjord' })).value;
  expect(url).toMatch(/^http:\/\/fjord\.example\/office\/enter#[\w-]{22}$/);
  const code = url.split('#')[1];
  expect(await at('fjord', code).outcome('staffSelf')).toBe('staff_signed_out');
  const take = (each) => at('fjord').outcome('takeStaffHandOver', { code: each });
  expect((await Promise.all([take(code), take(code)])).sort()).toEqual(['ok', 'staff_switch_expired']);
  const late = await codeFor(robin, 'fjord');
  clock.now += MINUTE_MS;
  expect([await take(late), await take(robin.token)]).toEqual(Array(2).fill('staff_switch_expired'));
  expect(await (await adminOf('demo')).outcome('switchBrand', { brand: 'fjord' })).toBe(
    'staff_brand_unknown',
  );

  let moved = robin;
  for (; clock.now < endMs; clock.now += 29 * MINUTE_MS) moved = await switchTo(moved, 'polar');
  expect([moved.errorCode, await moved.outcome('staffSelf')]).toEqual([undefined, 'staff_signed_out']);
});

test('a brand that leaves the family is out of reach at once', async () => {
  const { at, hire, switchTo, codeFor, signIn, edit } = await startGroup();
  const robin = await hire('_group', 'robin');
  const [onPolar, code] = [await switchTo(robin, 'polar'), await codeFor(robin, 'polar')];
  await edit('polar', brand('polar', of('_rival')));
  expect([
    await onPolar.outcome('figures'),
    await at('polar').outcome('takeStaffHandOver', { code }),
    await robin.outcome('switchBrand', { brand: 'polar' }),
    (await signIn('polar', 'robin', robin)).errorCode,
  ]).toEqual(['staff_signed_out', 'staff_switch_expired', 'staff_brand_unknown', 'staff_wrong_credentials']);
  await edit('_north', { 'tenant.json': {} });
  const { groups } = (await robin.call('familyReport')).value;
  expect(groups.flatMap(({ brands }) => brands.map(({ id }) => id))).toEqual(['demo']);
});

test('signing out, disabling and a reset each end the sessions on every brand, for good', async () => {
  const { at, hire, switchTo, codeFor, adminOf } = await startGroup();
  const boss = await adminOf('demo', 'demoadmin@_group');
  const ends = {
    out: (person) => person.call('staffLogout'),
    async disabled(_person, username) {
      for (const disabled of [true, false]) await boss.call('changeStaff', { username, disabled });
    },
    reset: (_person, username) => boss.call('resetStaff', { username }),
  };
  for (const [name, end] of Object.entries(ends)) {
    const person = await hire('_group', name, 'editor');
    const [onFjord, code] = [await switchTo(person, 'fjord'), await codeFor(person, 'polar')];
    await end(onFjord, `${name}@_group`);
    expect([
      await person.outcome('staffSelf'),
      await onFjord.outcome('staffSelf'),
      await at('polar').outcome('takeStaffHandOver', { code }),
    ]).toEqual(['staff_signed_out', 'staff_signed_out', 'staff_switch_expired']);
  }
});

test('admins manage the staff of their own home and those below it, and never above', async () => {
  const { hire, adminOf, switchTo } = await startGroup();
  const robin = await switchTo(await hire('_group', 'robin'), 'fjord');
  const [noor, local] = [await hire('_north', 'noor', 'admin', 'fjord'), await adminOf('fjord')];
  for (const [admin, username] of [
    [local, 'robin@_group'],
    [local, 'noor@_north'],
    [noor, 'robin@_group'],
    [robin, 'someone@_rival'],
  ])
    for (const name of ['inviteStaff', 'changeStaff', 'resetStaff'])
      expect(await admin.outcome(name, { username, role: 'support' }), name).toBe('staff_of_family');
  expect(await local.outcome('resetStaff', { username: 'robin' })).toBe('staff_unknown');
  expect(await robin.outcome('changeStaff', { username: 'Robin@_group', disabled: true })).toBe('staff_self');

  for (const username of ['kit@_group', 'kit@_north', 'kit'])
    expect(await robin.outcome('inviteStaff', { username, role: 'finance' })).toBe('ok');
  const listed = async (admin) => (await admin.call('staffList')).value.map(({ username }) => username);
  expect((await listed(local)).filter((name) => name.startsWith('kit'))).toHaveLength(3);
  const onDemo = await adminOf('demo');
  expect(await listed(onDemo)).toEqual(['demoadmin', 'kit@_group', 'robin@_group']);
  expect(await logOf(onDemo, { kind: 'administration' })).toEqual([
    'robin@_group invited kit@_group as finance staff.',
  ]);
});

test('namesakes are told apart in sign-in, in who is paying, and in the log of the brand acted on', async () => {
  const { at, hire, signIn, switchTo, adminOf } = await startGroup();
  const [family, own] = [await hire('_group', 'robin'), await hire('polar', 'robin', 'admin', 'polar')];
  expect([
    await nameOf(await signIn('polar', 'robin', own)),
    await nameOf(await signIn('polar', 'robin', family)),
    await nameOf(await signIn('polar', 'robin@_group', family)),
    await nameOf(await signIn('polar', 'robin@_group', own)),
  ]).toEqual(['robin', 'robin@_group', 'robin@_group', undefined]);

  const [alice, paymentPassword] = [at('polar'), PAYMENT_PASSWORD];
  await alice.call('sandboxMember', {
    username: 'alice',
    password: PASSWORD,
    paymentPassword,
    balance: '90',
  });
  const payoutAccountId = (await alice.call('addPayoutAccount', { ...PAY_TO, paymentPassword })).value.id;
  const { id } = (await alice.call('withdraw', { amount: '40', payoutAccountId, paymentPassword })).value;
  await (await switchTo(family, 'polar')).call('claimWithdrawal', { id, claim: true });
  expect(await own.outcome('decideWithdrawal', { id, decision: 'pay' })).toBe('being_paid');
  expect([
    await logOf(own, { kind: 'payments', staff: 'robin@_group' }),
    await logOf(own, { kind: 'payments', staff: 'robin' }),
    await logOf(await adminOf('demo'), { kind: 'payments' }),
  ]).toEqual([["robin@_group started paying alice's withdrawal of €40.00."], [], []]);
});

test("wrong guesses at a family's account are counted across its brands", async () => {
  const { at, hire, signIn, clock } = await startGroup();
  const robin = await hire('_group', 'robin');
  for (let guess = 0; guess < 10; guess++)
    await at(guess % 2 ? 'demo' : 'fjord').call('staffLogin', { username: 'robin', password: 'wrong' });
  expect((await signIn('polar', 'robin', robin)).errorCode).toBe('too_many_requests');
  clock.now += 15 * MINUTE_MS;
  expect((await signIn('polar', 'robin', robin)).errorCode).toBeUndefined();
});

test("the family's figures are added up by currency, for those who may see money", async () => {
  const { at, hire, adminOf } = await startGroup();
  for (const [id, balance] of Object.entries({ demo: '10.25', polar: '5', fjord: '700', rival: '99' }))
    await at(id).call('sandboxMember', { username: 'alice', password: PASSWORD, balance });
  const { groups } = (await (await hire('_group', 'fin', 'finance')).call('familyReport')).value;
  expect(
    groups.map(({ currency, totals, brands }) => [
      currency,
      totals.owedAtEnd,
      brands.map((each) => each.owedAtEnd),
    ]),
  ).toEqual([
    ['EUR', '15.25', ['10.25', '5.00']],
    ['NOK', '700.00', ['700.00']],
  ]);
  for (const person of [await hire('_group', 'sam', 'support'), await adminOf('demo')])
    expect(await person.outcome('familyReport')).toBe('staff_role_needed');
});

test("a live brand's money is kept apart from play money, and its family has no demo account", async ({
  skip,
}) => {
  const { hire, adminOf, edit, registry, db } = await startGroup();
  skip(!urlOf(db), 'A live brand needs PostgreSQL');
  const demo = await adminOf('demo', 'demoadmin@_group');
  const licensee = {
    name: 'North Ltd',
    address: '1 Quay',
    licenceNumber: 'L/1',
    licenceUrl: 'https://register.example/1',
  };
  const operations = {
    sms: { provider: 'twilio', accountSid: 'AC1', authToken: givenSecret(), from: '+15550100' },
    email: { provider: 'smtp', host: 'mail.example', from: 'help@real.example' },
    aggregator: (await aggregatorStandIn()).settings,
    botCheck: 'altcha',
    cashier: 'none',
    regions: { allowedCountries: ['MT'], countryHeader: 'Country' },
  };
  await edit(
    'real',
    brand('real', { ...of('_north', { live: true, jurisdiction: 'MT', licensee }), operations }),
  );
  expect(registry.problemsOf('real').filter(({ severity }) => severity === 'error')).toEqual([]);
  const { groups } = (await (await hire('_group', 'robin')).call('familyReport')).value;
  expect(groups.map(({ currency, live, brands }) => [currency, live, brands.length])).toEqual([
    ['EUR', true, 1],
    ['EUR', false, 2],
    ['NOK', false, 1],
  ]);
  expect([await demo.outcome('staffSelf'), (await adminOf('demo', 'demoadmin@_group')).errorCode]).toEqual([
    'staff_signed_out',
    'staff_wrong_credentials',
  ]);
});
