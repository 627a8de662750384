import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { solveChallenge } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/web/pbkdf2';
import { expect, test } from 'vitest';
import { addAuthenticator } from '../support/authenticator';
import { marquee } from '../support/command';
import { rowsOf, urlOf } from '../support/database';
import { flag, identity, writeTenant } from '../support/folders';
import { loadTenant, tenantsFolder } from '../support/load';
import { countryDatabase } from '../support/mmdb';
import { BANK, DEMO_ADMIN } from '../support/money';
import { ADULT, guarded, startProtection } from '../support/protection';
import { givenSecret, httpStandIn, MISSING_SECRET } from '../support/stand-ins';
import { MINUTE_MS, visitor } from '../support/visitor';

const DOMAIN = 'demo.marquee-tests.eu';

/** A brand that has been rehearsed. `prepare` gives its folder all that a live brand needs. */
async function rehearse() {
  const server = await startProtection({ register: { email: {} } });
  const register = { answer: [200, { excluded: false }] };
  const { url } = await httpStandIn(() => register.answer);
  const secret = givenSecret();
  await server.game.bet('open', 10);
  const prepare = (more, operations) =>
    server.edit('demo', {
      'tenant.json': `// Ours.\n${JSON.stringify(
        identity('demo', {
          domains: [DOMAIN],
          jurisdiction: 'MT',
          licensee: {
            name: 'North Play Ltd',
            address: '1 Quay',
            licenceNumber: 'L/1',
            licenceUrl: 'https://register.example/1',
          },
          ...more,
        }),
      )}`,
      'operations.json': {
        aggregator: server.hub.settings,
        sms: { provider: 'twilio', accountSid: 'AC1', authToken: secret, from: '+15550100' },
        email: { provider: 'smtp', host: 'mail.example', from: 'hello@demo.example' },
        cashier: { provider: 'none' },
        bankTransfer: BANK,
        exclusionRegister: { provider: 'http', url, secret },
        regions: { allowedCountries: ['MT'], mmdbFile: 'countries.mmdb' },
        ...operations,
      },
      'countries.mmdb': countryDatabase('US', 'MT'),
      'content/help.json': ['terms', 'privacy'].map((id) => ({ id, title: id, content: '<p>Ours.</p>' })),
    });
  const run = (args, input) =>
    marquee(args, { TENANTS_DIR: server.directory, DATABASE_URL: urlOf(server.db) }, input);
  const areasLeft = async () => {
    const { code, stdout } = await run(['check', '--live', 'demo', '--json']);
    return [code, ...new Set(JSON.parse(stdout).problems.map(({ area }) => area))];
  };
  async function newPlayer(username, details) {
    const player = guarded(visitor(server, { host: DOMAIN }));
    const challenge = (await player.call('botChallenge')).value;
    const answer = btoa(
      JSON.stringify({ challenge, solution: await solveChallenge({ challenge, deriveKey }) }),
    );
    return Object.assign(
      player,
      await player.register(username, {
        challenge: answer,
        email: `${username}@players.example`,
        ...details,
      }),
    );
  }
  return Object.assign(server, { register, prepare, run, areasLeft, newPlayer });
}

test('the checklist names all that is left, area by area, until nothing is', async () => {
  const { prepare, run, areasLeft, directory } = await rehearse();
  expect(await areasLeft()).toEqual([1, 'licence', 'providers', 'database', 'terms', 'domains']);
  const { stdout } = await marquee(['check', '--live', 'demo'], { TENANTS_DIR: directory, DATABASE_URL: '' });
  expect(stdout).toMatch(/\[x\] secrets\n\[ \] database\n +A live brand needs PostgreSQL/);

  await prepare(
    { jurisdiction: 'GB' },
    {
      exclusionRegister: undefined,
      botCheck: { provider: 'turnstile', siteKey: 'k', secretKey: MISSING_SECRET },
    },
  );
  const unready = await run(['go-live', 'demo', '--yes']);
  expect(unready.stdout).toMatch(
    /GB requires its exclusion register[^]*botCheck.secretKey: .*STAND_IN_UNSET[^]*not live yet/,
  );
  expect(await areasLeft()).toEqual([1, 'providers', 'secrets']);
  await prepare();
  expect(await areasLeft()).toEqual([0]);
});

test('play money never becomes real: it is archived after confirmation, and the brand starts clean', async () => {
  const server = await rehearse();
  const { prepare, run, registry, db, alice, newPlayer } = server;
  const count = async (from) => Number((await rowsOf(db, `select count(*) from ${from}`))[0].count);
  await server.join('bob', { balance: '7' }, 'sister.example');
  await alice.call('exclude', { kind: 'selfExclusion', months: 6 });
  await prepare({ live: true });
  expect([registry.byId('demo').settings.live, registry.problemsOf('demo')[0].message]).toEqual([
    false,
    expect.stringContaining('marquee go-live demo'),
  ]);

  await prepare();
  for (const answer of ['', 'yes\n'])
    expect(await run(['go-live', 'demo'], answer)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('nothing was changed'),
    });
  const entries = await count("ledger_entries where tenant_id = 'demo'");
  expect(await run(['go-live', 'demo'], 'demo\n')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('demo is live'),
  });
  expect(readFileSync(join(server.directory, 'demo/tenant.json'), 'utf8')).toMatch(/^\/\/ Ours\./);
  await registry.reload('demo');
  expect(registry.byId('demo').settings.live).toBe(true);

  for (const table of ['members', 'ledger_entries', 'ledger_wallets', 'bets', 'sessions'])
    expect(await count(`${table} where tenant_id = 'demo'`), table).toBe(0);
  expect([
    await count("play_archives where source = 'ledger_entries'"),
    await count('ledger_entries'),
  ]).toEqual([entries, 2]);
  await expect(rowsOf(db, 'delete from ledger_entries')).rejects.toThrow();
  expect((await newPlayer('alice', { ...ADULT, email: 'alice@example.com' })).errorCode).toBe(
    'registration_refused',
  );
  expect((await (await newPlayer('alice', ADULT)).call('balance')).value.available).toBe('0.00');
  expect(await run(['go-live', 'demo', '--yes'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('live already'),
  });
});

test('accounts alone, with no posting, keep a brand from going live', async () => {
  const { prepare, run, registry, newPlayer } = await rehearse();
  await prepare({ licensee: undefined });
  await run(['go-live', 'demo', '--yes']);
  await newPlayer('tester');
  await prepare({ live: true });
  expect(registry.problemsOf('demo')).toMatchObject([
    { message: expect.stringContaining('play-money accounts') },
  ]);
});

test('a live brand needs a birth date, a verified contact and an answer from the register', async () => {
  const { prepare, run, registry, db, clock, register, newPlayer } = await rehearse();
  await prepare();
  await run(['go-live', 'demo', '--yes']);
  await registry.reload('demo');
  for (const birthday of [undefined, '2009-01-16'])
    expect((await newPlayer('young', { birthday })).value.fields).toHaveProperty('birthday');

  register.answer = [200, { excluded: 'maybe' }];
  const ana = await newPlayer('anna', { birthday: '2009-01-15' });
  await ana.call('declineLimit');
  const attempts = async () => [await ana.launch(), await ana.deposit('10')];
  expect(await attempts()).toEqual(['register_unanswered', 'register_unanswered']);
  register.answer = [200, { excluded: false }];
  clock.now += MINUTE_MS;
  expect(await attempts()).toEqual(['details_needed', 'details_needed']);
  // The brand's real e-mail provider is not there to send a code.
  await rowsOf(
    db,
    "update members set email = 'ana@example.com', email_verified = true where account = 'anna'",
  );
  expect(await attempts()).toEqual(['ok', 'ok']);
  await prepare({ live: true, minimumAge: 21 });
  expect(await attempts()).toEqual(['details_needed', 'details_needed']);
});

test('a live brand asks for an e-mail address, unless every way in gives something else to match by', async () => {
  const isDemanded = async (files) => {
    const live = { 'tenant.json': identity('demo', { live: true }), ...files };
    const { tenant } = await loadTenant(writeTenant(tenantsFolder(), 'demo', live), { notForPlayers: true });
    return tenant.register.email.required;
  };
  const byMobile = [flag('MOBILENUMREG3', '1'), flag('USERNAMEREG3', '0')];
  expect([
    await isDemanded({}),
    await isDemanded({ 'register.json': { email: { enabled: false }, mobileNum: { required: false } } }),
    await isDemanded({ 'whitelabel.json': [...byMobile, flag('ONECLICKREG3', '1')] }),
    await isDemanded({ 'whitelabel.json': byMobile }),
    await isDemanded({ 'register.json': { idNumber: { required: true } } }),
  ]).toEqual([true, true, true, false, false]);
});

test("erasure reaches the member's accounts in the rehearsal's archive, which holds no credentials", async () => {
  const server = await rehearse();
  const { prepare, run, db } = server;
  await addAuthenticator(server.alice);
  await server.alice.withdraw('10');
  await server.join('alias', { email: 'Alice+play@example.com' });
  await server.join('bob', { email: 'bob@example.com' });
  await visitor(server).call('forgotByEmail', { username: 'bob', email: 'bob@example.com' });
  expect((await server.outbox())[0].text).toContain('/reset#');
  await prepare({ licensee: undefined });
  await run(['go-live', 'demo', '--yes']);
  const archive = async () => JSON.stringify(await rowsOf(db, 'select content from play_archives'));
  const entries = () =>
    rowsOf(db, "select content from play_archives where source = 'ledger_entries' order by position");
  const before = await entries();
  expect(await archive()).toMatch(/Alice Example/);
  expect(await archive()).not.toMatch(/argon2|sealed:|reset#/);

  const admin = visitor(server, { host: 'demo.localhost' });
  await admin.call('staffLogin', DEMO_ADMIN);
  const account = { username: 'newname', password: 'a password', email: 'alice@example.com' };
  const { id: memberId } = (await visitor(server, { host: DOMAIN }).call('sandboxMember', account)).value
    .userInfo;
  expect(await admin.outcome('eraseMember', { memberId, reason: 'Her request' })).toBe('ok');
  expect(await archive()).not.toMatch(/alice|alias/i);
  expect(await archive()).toMatch(/bob@example.com/);
  expect(await entries()).toEqual(before);
});
