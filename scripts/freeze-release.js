// Writes tests/releases/<version>/: what this version stores and promises, for later versions to be tested against.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { PGlite } from '@electric-sql/pglite';
import { call } from './bench/load.js';
import { ensurePostgres, startPostgres } from './postgres.js';
import { ROOT } from './prepare.js';
import { BIN, copySamples, plainBrand, SAMPLE_BRANDS, serve } from './serve-samples.js';

const [PASSWORD, paymentPassword] = ['Kept-for-later-1', '135790'];

/** Plain statements, which both kinds of database can run, and no private key. A server makes those anew. */
const DUMP_OPTIONS = ['--inserts', '--no-owner', '--exclude-table-data=server_keys'];

const READINGS = {
  member:
    'memberInfo profile balance transactions deposits payoutAccounts withdrawals bets favourites points bonuses messages protection',
  agent: 'balance downline contracts links',
};

const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const destination = join(ROOT, 'tests/releases', version);
if (existsSync(destination)) throw new Error(`${destination} exists, and a release's fixtures never change.`);
const folder = mkdtempSync(join(tmpdir(), 'marquee-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
copySamples(join(folder, 'tenants'));
mkdirSync(join(folder, 'tenants/plain'));
for (const [name, content] of Object.entries(plainBrand('plain', { botCheck: { provider: 'none' } })))
  writeFileSync(join(folder, 'tenants/plain', name), JSON.stringify(content));

const postgres = startPostgres();
process.on('exit', postgres.stop);
const server = await serve(['--sandbox'], {
  env: { TENANTS_DIR: join(folder, 'tenants'), DATABASE_URL: postgres.url },
});
process.on('exit', () => server.signal('SIGKILL'));
const openApi = await call(server, 'GET', '/openapi.json');
const operations = Object.entries(openApi.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, { operationId }]) => ({ operationId, method, path })),
);

let keys = 0;
/** Resolves to the request and its answer. */
async function record(token, name, input = {}) {
  const { method, path } = operations.find(({ operationId }) => operationId === name);
  const rest = Object.fromEntries(Object.entries(input).filter(([key]) => !path.includes(`{${key}}`)));
  const query = method === 'get' && Object.keys(rest).length > 0 ? `?${new URLSearchParams(rest)}` : '';
  const request = {
    method,
    url: path.replace(/{(\w+)}/g, (_, key) => input[key]) + query,
    headers: {
      host: 'plain.example',
      'idempotency-key': `key-${++keys}`,
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: method === 'get' ? undefined : rest,
  };
  const value = await call(server, method, request.url, request);
  if (value.errorCode) throw new Error(`${name} was refused: ${value.message}`);
  return { name, request, value };
}
const ask = async (...request) => (await record(...request)).value;

const signUp = (account) =>
  ask(undefined, 'sandboxMember', { password: PASSWORD, paymentPassword, ...account });
const agent = await signUp({ username: 'agent', role: 'agent' });
const member = await signUp({ username: 'alice', upline: 'agent', email: 'alice@example.com' });
const admin = await ask(undefined, 'staffLogin', { username: 'demoadmin', password: 'PlayMoney-2468' });
const as = (name, input) => ask(member.token, name, input);

await as('updateProfile', { nickname: 'มีโชค <b>' });
await as('completeDeposit', { id: (await as('deposit', { amount: '200' })).id });
const transfer = await record(member.token, 'transferToUpline', { amount: '12.50', paymentPassword });
const [{ gameCode }] = (await as('gameList', { gameType: 'RNG' })).content;
await as('addFavourite', { nodeId: gameCode });
const session = new URL((await as('launchGame', { gameCode })).url).hash.slice(1);
for (const stake of ['1', '2']) await as('sandboxPlay', { session, stake });
const bank = { bankName: 'Harbour Bank', accountName: 'Alice Example', accountNumber: '1234 5678' };
const payoutAccountId = (await as('addPayoutAccount', { ...bank, paymentPassword })).id;
const { id } = await as('withdraw', { amount: '20', payoutAccountId, paymentPassword });
await ask(admin.token, 'decideWithdrawal', { id, decision: 'pay' });
await as('withdraw', { amount: '30', payoutAccountId, paymentPassword });
await as('setLimit', { kind: 'deposit', period: 'day', amount: '250' });
await ask(agent.token, 'createLink', { name: 'Spring' });
const tiers = [{ from: '0', activeMembers: 0, rate: '1' }];
await ask(admin.token, 'giveContract', {
  memberId: agent.userInfo.id,
  kind: 'dailyWage',
  period: 'daily',
  tiers,
});
// Points and roll-ups follow a bet by a moment.
await pause(10_000);

const readings = [transfer];
for (const [role, { token }] of Object.entries({ member, agent }))
  for (const name of READINGS[role].split(' ')) readings.push(await record(token, name));
await server.halt();

const marquee = (...args) =>
  JSON.parse(execFileSync(process.execPath, [BIN, ...args, '--json'], { env: server.env }));
const brands = Object.fromEntries(
  SAMPLE_BRANDS.map((id) => {
    const { supportCode } = marquee('show', id);
    return [id, { supportCode, decoded: marquee('repro', supportCode) }];
  }),
);
const embedded = await PGlite.create();
const [{ server_version: embeddedVersion }] = (await embedded.query('show server_version')).rows;
await embedded.close();

const dump = execFileSync(join(ensurePostgres(), 'pg_dump'), [...DUMP_OPTIONS, postgres.url], {
  encoding: 'utf8',
});
// The lines that start with a backslash are for psql alone.
writeFileSync(join(folder, 'database.sql'), dump.replace(/^(--|\\(un)?restrict).*\n|^\n/gm, ''));
writeFileSync(join(folder, 'openapi.json'), JSON.stringify(openApi));
const expected = {
  frozenAt: new Date(),
  embeddedMajor: parseInt(embeddedVersion),
  signIn: { username: 'alice', password: PASSWORD, paymentPassword },
  brands,
  readings,
};
const withoutCountdowns = (key, value) => (key === 'secondsLeft' ? undefined : value);
writeFileSync(join(folder, 'expected.json'), `${JSON.stringify(expected, withoutCountdowns, 2)}\n`);
cpSync(folder, destination, { recursive: true });
console.log(`Wrote ${destination}`);
