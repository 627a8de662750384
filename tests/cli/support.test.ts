import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readSupportCode } from '@/shared/support/read-code';
import { writeSupportCode } from '@/shared/support/write-code';
import { serveSamples } from '../../scripts/serve-samples.js';
import { marquee, startRepro } from '../support/command';
import { marqueeHere } from '../support/command-here';
import { treeOf } from '../support/flag-sets';
import { flag, identity, writeFiles, writeTenant } from '../support/folders';
import { tenantsFolder } from '../support/load';

function workspace(brands) {
  const directory = tenantsFolder();
  for (const [id, files] of Object.entries(brands)) writeTenant(directory, id, files);
  const env = { TENANTS_DIR: directory, DATA_DIR: join(directory, '.data'), DATABASE_URL: '' };
  const run = (...args) => marqueeHere(args, env);
  const json = async (...args) => JSON.parse((await run(...args, '--json')).stdout);
  const codeOf = async (id, changes) =>
    writeSupportCode({ ...readSupportCode((await json('show', id)).supportCode), ...changes });
  return { directory, env, run, json, codeOf };
}

async function reproduce(code, env) {
  const repro = await startRepro([code], env);
  onTestFinished(repro.stop);
  const get = (path, options) =>
    fetch(`http://127.0.0.1:${new URL(repro.siteUrl).port}${path}`, { redirect: 'manual', ...options });
  return { ...repro, get, value: async (...request) => (await (await get(...request)).json()).value };
}

const SECRET = { env: 'NOT_SET_ANYWHERE' };

const LIVE_OPERATIONS = {
  sms: { provider: 'twilio', accountSid: 'AC1', authToken: SECRET, from: '+15005550006' },
  email: { provider: 'smtp', host: 'mail.example', password: SECRET, from: 'a@demo.example' },
  botCheck: { provider: 'turnstile', siteKey: 'key', secretKey: SECRET },
  regions: { allowedCountries: ['GB'], mmdbFile: 'absent.mmdb' },
};

const CLOSED_TO_NEWCOMERS = { 'whitelabel.json': flag('REG3', '0', flag('DIRECTREG3', '1')) };

test('explain gives the reason with its file and line, by whatever name the feature is asked for', async () => {
  const { env, run, json } = workspace({ demo: CLOSED_TO_NEWCOMERS });
  const { stdout } = await marquee(['explain', 'demo', 'register'], env);
  expect(stdout).toContain(
    'Register button: hidden, DIRECTREG3 is off because its parent REG3 is off (whitelabel.json:3)\n',
  );
  expect(await json('explain', 'demo', '/Member/', '--as', 'agent')).toMatchObject({
    features: [{ id: '/member/security', shown: true }],
  });
  const byFlag = await json('explain', 'demo', 'directreg3');
  expect(byFlag.flag).toMatch(/^DIRECTREG3 is off because/);
  expect(byFlag.features).toContainEqual(
    expect.objectContaining({ name: 'PUT /wps/member/register', shown: false }),
  );
  expect(await run('explain', 'demo', 'regster')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Did you mean "register"'),
  });
  expect(await run('explain', 'deno')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Did you mean "demo"'),
  });
});

test('explain finds a feature by the words that people use, and a path only by itself', async () => {
  const { run, json } = workspace({ demo: {} });
  const namesOf = async (...words) =>
    (await json('explain', 'demo', ...words)).features.map(({ name }) => name);
  expect(await namesOf('sign', 'up')).toContain('Register button');
  expect(await namesOf('log in')).toContain('Sign-in button');
  expect(await namesOf('https://demo.example/Promotions/?from=mail')).toEqual(['Promotions page']);
  expect(await namesOf('/wps/captcha?x=1')).toEqual(['GET /wps/captcha']);
  for (const path of ['/vip-club', '/deposit', '/member/vip/club'])
    expect(await run('explain', 'demo', path)).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining(
        `No page or call has the path ${path}, so a visitor gets "Page not found".`,
      ),
    });
});

test('explain names the barrier that a member meets in place of a form', async () => {
  const { run, codeOf } = workspace({ demo: {} });
  const code = await codeOf('demo', { persona: 'member', facts: ['onTimeOut'] });
  const { stdout } = await run('explain', code, 'deposit');
  expect(stdout).toContain('as a member who is on a time-out\n');
  expect(stdout).toContain('Deposit button: shown\n');
  expect(stdout).toContain('Deposit page: barred, the member is on a time-out\n');
  expect((await run('explain', code, '/wps/wallet/deposits')).stdout).toContain(
    'POST /wps/wallet/deposits: refused, the member is on a time-out',
  );
  expect((await run('explain', code, '/member/withdraw')).stdout).toContain('Withdraw page: shown');
});

test('a code from show decodes, explains, and differs from its folder once that is edited', async () => {
  const { directory, run, json } = workspace({
    demo: { 'whitelabel.json': treeOf({ PROMO3: false, OWN: true }) },
  });
  const { supportCode, revision, flags } = await json('show', 'demo');
  expect(await json('repro', ...supportCode.match(/.{1,9}/g))).toEqual({
    tenant: 'demo',
    revision,
    flags,
    language: 'en',
    mode: expect.stringMatching(/^(light|dark)$/),
    persona: 'guest',
    facts: [],
    status: 0,
    sandbox: false,
    route: '/',
  });
  expect((await run('diff', supportCode, 'demo')).stdout).toContain('No differences.');

  writeTenant(directory, 'demo', CLOSED_TO_NEWCOMERS);
  const { stdout } = await run('diff', supportCode, 'demo');
  expect(stdout).toMatch(/PROMO3 +off \(from the support code\) +→ +on by default/);
  expect(stdout).toMatch(/Register button +shown +→ +hidden, DIRECTREG3 is off because its parent REG3/);
  expect(stdout).toContain('may differ');
  expect((await run('explain', ...supportCode.match(/.{1,30}/g), '/promotions')).stdout).toContain(
    'Promotions page: hidden, PROMO3 is off',
  );
  for (const command of [['repro'], ['explain'], ['diff', 'demo']]) {
    const { code, stderr } = await run(...command, supportCode.slice(0, -2));
    expect([code, stderr]).toEqual([
      1,
      expect.stringMatching(/^marquee: This support code is damaged[^\n]+\n$/),
    ]);
  }
});

test("without the database, repro puts the code's flags on a live brand's folder, and needs none of its secrets", async () => {
  const { directory, env, codeOf } = workspace({
    demo: { 'whitelabel.json': treeOf({ PROMO3: false, MOBILEVERCODELOGIN3: true }) },
  });
  const code = await codeOf('demo', { persona: 'agent', facts: ['firstLogin'], language: 'pt-BR' });
  writeTenant(directory, 'demo', {
    'tenant.json': identity('demo', {
      live: true,
      jurisdiction: 'GB',
      licensee: { name: 'Demo Ltd', licenceNumber: '1', licenceUrl: 'https://register.example/1' },
      analytics: { gtagId: 'G-ABCDEF1234' },
    }),
    'whitelabel.json': treeOf({ COMM3: false }),
    'operations.json': LIVE_OPERATIONS,
  });
  const { output, get, value } = await reproduce(code, env);
  expect(output).toMatch(/There is no database in.*\n.*may differ/);
  expect(output).toContain('Jurisdiction GB keeps these from being as in the code: UPLINETRANS3 off');
  expect(existsSync(env.DATA_DIR)).toBe(false);

  const { status, info } = await value('/wps/system/status');
  expect([status, info.analytics, info.settings.live, info.flags.MOBILEVERCODELOGIN3]).toEqual([
    0,
    {},
    false,
    true,
  ]);
  expect((await get('/wps/promotions')).status).toBe(403);

  const cookies = (await get('/', { headers: { accept: 'text/html' } })).headers.getSetCookie();
  expect(cookies).toContain('lang=pt-BR; Path=/');
  const headers = {
    authorization: `Bearer ${/session=([^;]+)/.exec(cookies.join())[1]}`,
    'content-type': 'application/json',
  };
  expect(await value('/wps/member/info', { headers })).toMatchObject({
    isAgent: true,
    facts: ['firstLogin'],
  });
  await get('/wps/member/phone/code', { method: 'POST', headers, body: '{"mobileNum": "+84912345678"}' });
  expect(await value('/sandbox/outbox')).toMatchObject([{ channel: 'sms', to: '+84912345678' }]);
});

test.each([
  [[], undefined],
  [['registerUnanswered'], 'register'],
  [['detailsMissing'], 'details'],
])('repro raises the barriers that only a live brand has: %j', async (facts, barrier) => {
  const { directory, env, codeOf } = workspace({ demo: {} });
  const code = await codeOf('demo', { persona: 'member', facts });
  const licensee = {
    name: 'Demo Ltd',
    address: '1 Quay',
    licenceNumber: '1',
    licenceUrl: 'https://register.example/1',
  };
  writeTenant(directory, 'demo', {
    'tenant.json': identity('demo', { live: true, jurisdiction: 'MT', licensee }),
    'operations.json': {
      ...LIVE_OPERATIONS,
      exclusionRegister: { provider: 'http', url: 'https://register.example/ask', secret: SECRET },
    },
  });
  const { get, value } = await reproduce(code, env);
  const cookies = (await get('/', { headers: { accept: 'text/html' } })).headers.getSetCookie();
  const headers = { authorization: `Bearer ${/session=([^;]+)/.exec(cookies.join())[1]}` };
  const protection = await value('/wps/protection', { headers });
  expect(protection.facts).toEqual(expect.arrayContaining(facts));
  expect(protection.barriers.deposit).toBe(barrier);
});

test('history and repro reach the database through a running server, and on their own once it has stopped', async () => {
  const server = await serveSamples();
  onTestFinished(() => server.stop());
  const json = async (...args) => JSON.parse((await marquee([...args, '--json'], server.env)).stdout);
  const before = await json('show', 'tucano');
  writeFiles(join(server.directory, 'tucano'), { 'whitelabel.json': treeOf({ PROMO3: false }) });
  await expect
    .poll(async () => (await json('history', 'tucano')).revisions.length, { timeout: 30_000 })
    .toBe(2);
  const history = await json('history', 'tucano');
  expect(history.revisions).toMatchObject([
    { served: true, changes: expect.arrayContaining(['whitelabel.json', 'PROMO3 off']) },
    { served: false, revision: before.revision },
  ]);
  expect((await json('diff', `tucano@${before.revision}`, 'tucano')).files).toEqual(['whitelabel.json']);

  await server.halt();
  expect(await json('history', 'tucano')).toEqual(history);
  expect((await marquee(['history', 'nobody'], server.env)).stderr).toContain('has served a tenant "nobody"');

  rmSync(join(server.directory, 'tucano'), { recursive: true });
  const code = writeSupportCode({ ...readSupportCode(before.supportCode), status: 'regionBlocked' });
  const { output, get, value } = await reproduce(code, server.env);
  expect(output).toContain('restored from the database');
  const { status, info } = await value('/wps/system/status');
  expect([status, info.revision, info.flags]).toEqual([2, before.revision, before.flags]);
  expect((await get('/')).status).toBe(451);
  expect((await get(info.logo.icon)).status).toBe(200);
});
