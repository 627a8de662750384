import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { TASKS } from '@/server/app/tasks';
import { SECRET_KEY } from '../../scripts/serve-samples.js';
import { addAuthenticator, answerCheck, appFor } from '../support/authenticator';
import { blankDatabase, databaseOf, rowsOf, tableNames } from '../support/database';
import { writeTenant } from '../support/folders';
import { tenantsFolder } from '../support/load';
import { DEMO_ADMIN } from '../support/money';
import { startNode } from '../support/server';
import { brand, PASSWORD, startBrand, visitor } from '../support/visitor';

const RELEASE = join(import.meta.dirname, '../releases/0.1.0');
const NEW_KEY = 'c3'.repeat(32);

/** What release 0.1.0 stored, and anyone can work out for every phone number. */
const plainHash = (...parts) => createHash('sha256').update(JSON.stringify(parts)).digest('base64url');

/** All that a backup would hold. */
async function dumpOf(db) {
  const tables = await Promise.all(
    (await tableNames(db)).map((name) => rowsOf(db, `select t::text from ${name} t`)),
  );
  return JSON.stringify(tables);
}

async function addStaff(server, admin) {
  const code = (await admin.call('inviteStaff', { username: 'robin', role: 'support' })).value.url.split(
    '#',
  )[1];
  const robin = visitor(server);
  const { secret } = (await robin.call('startStaffSetup', { code })).value;
  expect((await robin.call('startStaffSetup', { code })).value.secret).toBe(secret);
  const nextCode = appFor(secret, server.clock);
  await robin.call('finishStaffSetup', { code, password: PASSWORD, verificationCode: nextCode() });
  const signIn = (node) =>
    visitor(node).outcome('staffLogin', {
      username: 'robin',
      password: PASSWORD,
      verificationCode: nextCode(),
    });
  return { secret, signIn };
}

test('a copy of the database gives away no authenticator, key, code or erased number', async () => {
  const server = await startBrand();
  const { player, stranger, db } = server;
  const admin = stranger();
  await admin.call('staffLogin', DEMO_ADMIN);
  const account = { password: PASSWORD, mobileNum: '+84912345678' };
  const { id: memberId } = (await player.call('sandboxMember', { username: 'alice', ...account })).value
    .userInfo;
  await player.call('exclude', { kind: 'selfExclusion', months: 6 });
  await admin.call('eraseMember', { memberId, reason: 'Her request' });

  const [bob, carol] = [stranger(), stranger()];
  await bob.register('bobby');
  await carol.register('carol');
  const secrets = [
    (await addAuthenticator(bob)).secret,
    (await carol.call('startAuthenticator', { password: PASSWORD })).value.secret,
    (await addStaff(server, admin)).secret,
  ];
  await bob.call('encryptionKey');
  const dump = await dumpOf(db);
  for (const secret of [...secrets, plainHash('phone', '+84912345678'), 'P-256', 'PRIVATE KEY'])
    expect(dump).not.toContain(secret);
  expect(await rowsOf(db, 'select cardinality(identity_hashes) as kept from exclusions order by 1')).toEqual([
    { kept: 0 },
    { kept: 1 },
  ]);
});

test('the key can be changed while members and staff go on signing in, and a wrong one starts nothing', async () => {
  const directory = tenantsFolder();
  writeTenant(directory, 'demo', brand('demo', { register: { email: {} } }));
  const clock = { now: Date.UTC(2027, 0, 15), nowMs: () => clock.now };
  const old = await startNode({ directory, db: await blankDatabase(), clock, sandbox: true });
  const [alice, excluded, admin] = [visitor(old), visitor(old), visitor(old)];
  await alice.register('alice');
  await excluded.register('excluded', { email: 'ex@example.com' });
  await excluded.call('exclude', { kind: 'selfExclusion', months: 6 });
  await admin.call('staffLogin', DEMO_ADMIN);
  const [{ nextCode, recoveryCodes }, robin] = [await addAuthenticator(alice), await addStaff(old, admin)];
  const { value: publicKey } = await alice.call('encryptionKey');
  async function expectAllToWork(node) {
    for (const code of [nextCode, () => recoveryCodes.pop()]) {
      const browser = visitor(node);
      expect(await answerCheck(browser, await browser.login('alice'), code())).toBe('ok');
    }
    expect([await robin.signIn(node), (await visitor(node).call('encryptionKey')).value]).toEqual([
      'ok',
      publicKey,
    ]);
    expect((await visitor(node).register('again', { email: 'ex@example.com' })).errorCode).toBe(
      'registration_refused',
    );
  }

  await expect(old.anotherNode({ secretKeys: [NEW_KEY] })).rejects.toThrow('sealed under another key');
  await expect(TASKS.rotateKey(old.db, [NEW_KEY])).rejects.toThrow('sealed under another key');
  const both = await old.anotherNode({ secretKeys: [NEW_KEY, SECRET_KEY] });
  await expectAllToWork(both);
  // Two authenticators, the key for hashes and the key for requests.
  expect(await TASKS.rotateKey(old.db, [NEW_KEY, SECRET_KEY])).toBe(4);
  await expectAllToWork(both);
  await expectAllToWork(await old.anotherNode({ secretKeys: [NEW_KEY] }));
  await expect(old.anotherNode({ secretKeys: [SECRET_KEY] })).rejects.toThrow('sealed under another key');
});

test('what release 0.1.0 kept in plain text is sealed at the first start, and means what it did', async () => {
  const db = await blankDatabase();
  const { frozenAt, signIn } = JSON.parse(readFileSync(join(RELEASE, 'expected.json'), 'utf8'));
  const [secret, archivedSecret, staffSecret] = [
    'JBSWY3DPEHPK3PXPJBSWY3DPEHPK3PXP',
    'KRUGS4ZANFZSAYJAORSXG5BAONSWG4TF',
    'UQSBLUVUY7TGHECZ47AKFDLJM25DSTDT',
  ];
  const [cpf, erasedPhone] = [plainHash('id', '52998224725'), plainHash('phone', '+84912345678')];
  const statements = `${readFileSync(join(RELEASE, 'database.sql'), 'utf8')} reset all;
    update members set authenticator_secret = '${secret}' where account = 'alice';
    update members set profile = '{"idNumber": "52998224725"}';
    update safeguards set marks = marks || '{${cpf}}';
    insert into exclusions (tenant_id, member_id, created_at, kind, marks)
      values ('plain', gen_random_uuid(), '${frozenAt}', 'selfExclusion', '{${erasedPhone}}');
    insert into deposits (tenant_id, member_id, created_at, method, status, amount_minor, fee_minor)
      select tenant_id, id, '${frozenAt}'::timestamptz - interval '4 days', 'bank', 'pending', 50000, 0 from members where account = 'alice';
    insert into play_archives (tenant_id, archived_at, source, content) values
      ('plain', now(), 'members', '{"account": "tester", "authenticator_secret": "${archivedSecret}"}'),
      ('plain', now(), 'safeguards', '{"marks": ["${erasedPhone}"]}');`;
  await (databaseOf(db).embedded ? db.$client.exec(statements) : db.$client.query(statements));
  const keysBefore = (await rowsOf(db, 'select secret from server_keys')).map((row) => row.secret.slice(-60));
  expect(await dumpOf(db)).toContain(staffSecret);

  const directory = tenantsFolder();
  writeTenant(directory, 'plain', brand('plain', { register: { mobileNum: {}, idNumber: {} } }));
  const clock = { now: Date.parse(frozenAt), nowMs: () => clock.now };
  const node = await startNode({ directory, db, clock, sandbox: true });
  const backup = databaseOf(db).embedded
    ? gunzipSync(await TASKS.dumpCluster(db))
    : Buffer.from(await dumpOf(db));
  const plain = [secret, archivedSecret, staffSecret, cpf, erasedPhone, ...keysBefore];
  expect(plain.filter((text) => backup.includes(text))).toEqual([]);

  const [alice, agent, admin, newcomer] = [1, 2, 3, 4].map(() =>
    visitor(node, { host: 'plain.example', ip: '127.0.0.1' }),
  );
  expect(await answerCheck(alice, await alice.login('alice', signIn.password), appFor(secret, clock)())).toBe(
    'ok',
  );
  expect((await alice.call('deposits')).value[0]).toMatchObject({ amount: '500.00', status: 'expired' });
  expect((await newcomer.register('excluded', { mobileNum: '+84912345678' })).errorCode).toBe(
    'registration_refused',
  );
  expect((await newcomer.register('third', { idNumber: '529.982.247-25' })).errorCode).toBe(
    'id_number_taken',
  );
  // The two accounts that have one ID number both stay, under alice's limit.
  await agent.login('agent', signIn.password);
  expect(await agent.outcome('deposit', { amount: '51' })).toBe('deposit_limit_reached');
  await admin.call('staffLogin', DEMO_ADMIN);
  const [{ accounts }] = (await admin.call('duplicateAccounts')).value.content;
  expect(accounts.map(({ account }) => account)).toEqual(['agent', 'alice']);
  expect((await admin.call('memberMatches', { memberId: accounts[1].id })).value.details).toMatchObject([
    { detail: 'email', verified: true },
    { detail: 'id', verified: false },
  ]);
});
