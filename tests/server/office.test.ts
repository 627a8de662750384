import { expect, test } from 'vitest';
import { TASKS } from '@/server/app/tasks';
import { firstVisitTo } from '@/server/features/support/public';
import { ENDPOINTS } from '@/shared/app/definitions';
import { writeSupportCode } from '@/shared/support/write-code';
import { DEMO_ADMIN } from '../support/money';
import { takeUp } from '../support/staff';
import { brand, MINUTE_MS, PASSWORD, visitor } from '../support/visitor';
import { startWallets } from '../support/wallets';

async function hire(server, username, role) {
  return takeUp(server, (await server.admin.call('inviteStaff', { username, role })).value.url);
}

test('outside the sandbox there is no default account, and the first is made by the command', async () => {
  const server = await startWallets();
  const node = await server.anotherNode({ sandbox: false });
  expect(await visitor(node).outcome('staffLogin', DEMO_ADMIN)).toBe('staff_wrong_credentials');
  expect(await visitor(node, { token: server.admin.token }).outcome('figures')).toBe('staff_signed_out');

  const invitee = { tenantId: 'demo', username: 'Robin', role: 'admin', nowMs: server.clock.now };
  const robin = await takeUp(server, (await TASKS.inviteStaff(server.db, invitee)).path, { node });
  expect((await TASKS.inviteStaff(server.db, invitee)).refused).toMatch(/already belongs/);
  expect(await visitor(node).outcome('startStaffSetup', { code: robin.code })).toBe('staff_link_expired');
  const verificationCode = robin.nextCode();
  expect([
    await robin.signIn(),
    await robin.signIn({ verificationCode, password: 'wrong' }),
    await robin.signIn({ verificationCode }),
    await robin.signIn({ verificationCode }),
  ]).toEqual(['staff_wrong_credentials', 'staff_wrong_credentials', 'ok', 'staff_wrong_credentials']);
  expect(await visitor(node).outcome('login', { username: 'robin', password: PASSWORD })).toBe(
    'wrong_credentials',
  );
  server.clock.now += 31 * MINUTE_MS;
  expect(await robin.outcome('figures')).toBe('staff_signed_out');
});

test("each office call takes only its own roles of its own brand's staff, and every write is audited", async () => {
  const server = await startWallets({}, { other: brand('other') });
  const people = {
    finance: await hire(server, 'fin', 'finance'),
    support: await hire(server, 'sup', 'support'),
  };
  const abroad = visitor(server, { host: 'other.example', token: server.admin.token });
  const calls = Object.entries(ENDPOINTS).filter(([, { staff }]) => staff);
  for (const [name, { staff, method, path, audited }] of calls) {
    expect([await server.alice.outcome(name), await abroad.outcome(name)], name).toEqual([
      'staff_signed_out',
      'staff_signed_out',
    ]);
    for (const [role, person] of Object.entries(people))
      if (!staff.includes(role))
        expect(await person.outcome(name), `${name} as ${role}`).toBe('staff_role_needed');
    // A draft changes nothing that a player sees, and a publish writes its own lines.
    expect(method === 'GET' || audited || path.startsWith('/wps/office/studio/'), name).toBe(true);
  }
  const forSupport = calls.filter(([, { staff, movesMoney }]) => movesMoney && staff.includes('support'));
  expect([forSupport, await server.admin.outcome('balance')]).toEqual([[], 'session_expired']);
  const unguarded = Object.entries(ENDPOINTS).filter(
    ([, { path, staff }]) => path.startsWith('/wps/office') && !staff,
  );
  expect(unguarded.map(([name]) => name)).toEqual([
    'staffLogin',
    'startStaffSetup',
    'finishStaffSetup',
    'takeStaffHandOver',
  ]);
});

test('an admin changes, disables and resets others, but not themselves', async () => {
  const server = await startWallets();
  const { admin } = server;
  const sam = await hire(server, 'sam', 'support');
  await admin.call('changeStaff', { username: 'sam', role: 'finance' });
  expect(await sam.outcome('depositQueue')).toBe('ok');
  await admin.call('changeStaff', { username: 'sam', disabled: true });
  expect([await sam.outcome('figures'), await sam.signIn({ verificationCode: sam.nextCode() })]).toEqual([
    'staff_signed_out',
    'staff_wrong_credentials',
  ]);
  await admin.call('changeStaff', { username: 'sam', disabled: false });
  const again = await takeUp(server, (await admin.call('resetStaff', { username: 'sam' })).value.url);
  expect([await again.outcome('figures'), await sam.outcome('figures')]).toEqual(['ok', 'staff_signed_out']);
  expect(await admin.outcome('changeStaff', { username: 'DemoAdmin', disabled: true })).toBe('staff_self');
});

test('a withdrawal that one person is paying cannot be paid or rejected by another, until it is released', async () => {
  const server = await startWallets();
  const { admin, alice } = server;
  const [fin, other] = [await hire(server, 'fin', 'finance'), await hire(server, 'other', 'finance')];
  const { id } = (await alice.withdraw('40')).value;
  await admin.call('resetMember', { memberId: alice.id, what: 'paymentPassword', reason: 'Forgotten' });
  await fin.call('claimWithdrawal', { id, claim: true });
  expect((await other.call('withdrawalQueue')).value).toMatchObject([
    { claimedBy: 'fin', recentlyReset: true },
  ]);
  for (const [name, input] of [
    ['claimWithdrawal', { claim: true }],
    ['claimWithdrawal', { claim: false }],
    ['decideWithdrawal', { decision: 'pay' }],
    ['decideWithdrawal', { decision: 'reject', reason: 'No' }],
  ])
    expect((await other.call(name, { id, ...input })).message).toMatch(/^fin is paying this/);

  // From a page that still shows an earlier claim.
  expect(await admin.outcome('claimWithdrawal', { id, claim: false, claimedBy: 'other' })).toBe('being_paid');
  await admin.call('claimWithdrawal', { id, claim: false, claimedBy: 'fin' });
  const suspend = (suspended) =>
    admin.call('suspendMember', { memberId: alice.id, suspended, reason: 'A check' });
  await suspend(true);
  expect(await other.outcome('decideWithdrawal', { id, decision: 'pay' })).toBe('member_suspended');
  await suspend(false);
  await other.call('decideWithdrawal', { id, decision: 'pay' });
  expect((await admin.call('auditLog')).value.content[0]).toMatchObject({
    staff: 'other',
    details: { decision: 'pay', amount: '40.00' },
  });
});

test('an adjustment needs a reason, cannot overdraw, and is logged once with who made it', async () => {
  const { admin, alice } = await startWallets();
  const adjust = (changes, headers) =>
    admin.outcome(
      'adjustBalance',
      { memberId: alice.id, direction: 'debit', amount: '25', reason: 'Paid twice', ...changes },
      headers,
    );
  expect([
    await adjust({ reason: ' ' }),
    await adjust({ amount: '100.01' }),
    await adjust({ amount: '0' }),
  ]).toEqual(['reason_needed', 'insufficient_balance', 'invalid_input']);
  for (const repeat of [1, 2])
    expect(await adjust({}, { 'idempotency-key': 'one' }), `try ${repeat}`).toBe('ok');
  expect((await admin.call('memberLedger', { memberId: alice.id })).value).toMatchObject({
    balance: { available: '75.00' },
    history: { content: [{ amount: '-25.00', detail: 'Paid twice' }, {}] },
  });
  expect((await admin.call('auditLog', { memberId: alice.id })).value.content).toMatchObject([
    {
      staff: 'demoadmin',
      action: 'adjustBalance',
      member: { account: 'alice' },
      details: { amount: '25.00', reason: 'Paid twice' },
      ip: '198.51.100.7',
    },
  ]);
});

test('a member is found, suspended and let back in, and their sign-ins are listed', async () => {
  const { admin, alice, agent, join } = await startWallets();
  const bob = await join('bob', { mobileNum: '+84912345678' });
  const found = async (search) =>
    (await admin.call('findMembers', { search })).value.map(({ account }) => account);
  expect([
    await found('A'),
    await found('ALICE@example.com'),
    await found('+84 912 345 678'),
    await found(bob.id),
    await found('%'),
  ]).toEqual([['agent', 'alice'], ['alice'], ['bob'], ['bob'], []]);
  const suspend = (suspended) =>
    admin.call('suspendMember', { memberId: agent.id, suspended, reason: 'A check' });
  await suspend(true);
  expect(await agent.outcome('balance')).toBe('session_expired');
  expect([(await agent.login('agent', 'wrong')).errorCode, (await agent.login('agent')).errorCode]).toEqual([
    'wrong_credentials',
    'account_suspended',
  ]);
  expect((await alice.paying('transferToUpline', { amount: '1' })).errorCode).toBe('upline_unavailable');
  await suspend(false);
  await agent.login('agent');
  const { signIns } = (await admin.call('lookUpMember', { memberId: agent.id })).value;
  expect(signIns.map(({ outcome }) => outcome)).toEqual([
    'signedIn',
    'suspended',
    'wrongPassword',
    'signedIn',
  ]);
});

test("support reset a forgotten payment password, and a password by a link that verifies nobody's address", async () => {
  const server = await startWallets();
  const bob = await server.join('bob', { email: 'bob@example.com', facts: ['unverified'] });
  const reset = (what) => server.admin.call('resetMember', { memberId: bob.id, what, reason: 'Forgotten' });
  await reset('paymentPassword');
  expect(await bob.outcome('security')).toBe('session_expired');
  bob.token = undefined;
  await bob.call('resetByLink', {
    code: (await reset('password')).value.url.split('#')[1],
    newPassword: 'Another-one-88',
  });
  expect((await bob.call('security')).value).toMatchObject({
    hasPaymentPassword: false,
    email: { verified: false },
  });
  expect((await reset('authenticator')).status).toBe(403);
});

test('the switch closes one brand on every node and across a restart, while the office stays open', async () => {
  const server = await startWallets({}, { other: {} });
  const second = await server.anotherNode();
  const statusAt = async (node, host = 'demo.example') => (await node.get(host, '/')).statusCode;
  await server.admin.call('switchMaintenance', { on: true });
  await expect
    .poll(async () => [await statusAt(server), await statusAt(second)], { timeout: 20_000 })
    .toEqual([503, 503]);
  expect([await statusAt(await server.anotherNode()), await statusAt(second, 'other.example')]).toEqual([
    503, 200,
  ]);
  expect([
    (await second.get('demo.example', '/office/members')).statusCode,
    await server.alice.outcome('balance'),
  ]).toEqual([200, 'system_maintenance']);

  await server.change({ tenant: { maintenance: true } });
  expect((await server.admin.call('switchMaintenance', { on: false })).value).toEqual({
    switchedOn: false,
    byFolder: true,
  });
  expect(await statusAt(server)).toBe(503);
  await expect.poll(() => statusAt(second), { timeout: 20_000 }).toBe(200);
});

test("today's figures start at the brand's midnight", async () => {
  const { admin, signInAdmin, alice, clock, join } = await startWallets();
  const deposit = async (member, amount) =>
    member.call('completeDeposit', (await member.call('deposit', { amount })).value);
  await deposit(alice, '11');
  clock.now = Date.UTC(2027, 0, 15, 23);
  await signInAdmin();
  const bob = await join('bob');
  await deposit(bob, '50');
  await bob.bePaid('8');
  await bob.withdraw('2');
  expect((await admin.call('figures')).value).toEqual({
    deposits: { count: 1, amount: '50.00' },
    withdrawals: { count: 1, amount: '8.00' },
    refunds: '0.00',
    newMembers: 1,
    owed: '153.00',
    waiting: { deposits: 0, withdrawals: 1, disputes: 0 },
  });
});

test('a support code is read against the revision that the player had', async () => {
  const { admin, registry, change } = await startWallets({ flags: { PROMO3: 0 } });
  const state = firstVisitTo(registry.byId('demo'));
  await change({});
  const read = (changes) =>
    admin.call('readSupportCode', { code: writeSupportCode({ ...state, ...changes }) });
  expect((await read()).value).toMatchObject({
    situation: { flagStates: { PROMO3: { on: false, cause: { by: 'file' } } } },
    caveats: [expect.stringContaining('as it was then')],
  });
  expect((await read({ tenant: 'other' })).message).toBe('This code is of another brand, other.');
});
