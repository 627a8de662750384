import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { migrate, MIGRATIONS } from '@/server/platform/db/migrate';
import { startPostgres } from '../../scripts/postgres.js';
import { SECRET_KEY } from '../../scripts/serve-samples.js';
import { marquee } from '../support/command';
import { rowsOf } from '../support/database';
import { tenantsFolder } from '../support/load';
import { writeLocalBrand } from '../support/nodes';
import { connect, eventually } from '../support/postgres';

/** A cluster of this file's own, since it asks for a password. */
let postgres;

beforeAll(() => void (postgres = startPostgres()));
afterAll(() => postgres.stop());

const COMMANDS = [
  ['check', '--live', 'demo'],
  ['go-live', 'demo', '--yes'],
  ['ledger', 'verify'],
  ['history', 'demo'],
  ['staff', 'add', 'demo', 'sam'],
  ['rotate-key'],
];

async function migrated(name, migrations) {
  const url = postgres.newDatabase(name);
  await migrate(connect(url), migrations);
  return url;
}

/** Runs each command, which must fail with these words, and with no stack, SQL or password. */
async function expectRefusals(url, commands, words) {
  const directory = tenantsFolder();
  writeLocalBrand(directory);
  const dump = join(tenantsFolder(), 'old.dump');
  writeFileSync(dump, 'PGDMP');
  const FILES = { backup: [`${dump}.new`], restore: [dump] };
  for (const args of commands) {
    const env = { DATABASE_URL: url, TENANTS_DIR: directory, SECRET_KEY, PORT: '0' };
    const { code, stdout, stderr } = await marquee([...args, ...(FILES[args[0]] ?? [])], env);
    expect([args[0], code, stdout + stderr]).toEqual([args[0], 1, expect.stringMatching(words)]);
    expect(stdout + stderr).not.toMatch(/relation|select |SASL|\n +at |hunter2/);
  }
}

test('on an empty database, each command says to start a server first', () =>
  expectRefusals(postgres.newDatabase('empty'), [...COMMANDS, ['backup']], /is empty\. .*"marquee serve"/));

test.each([
  ['older', MIGRATIONS.slice(0, 3), [], /is from an older Marquee\. .*"marquee serve"/],
  [
    'newer',
    [...MIGRATIONS, { name: '9999_next', statements: [] }],
    [['serve']],
    /upgraded by a newer Marquee/,
  ],
])(
  'an %s database is named as such, left as it is, and can be backed up',
  async (name, migrations, more, words) => {
    const url = await migrated(name, migrations);
    await expectRefusals(url, [...COMMANDS, ...more], words);
    expect(await rowsOf(connect(url), 'select from applied_migrations')).toHaveLength(migrations.length);
    const file = join(tenantsFolder(), 'today.dump');
    expect((await marquee(['backup', file], { DATABASE_URL: url })).code).toBe(0);
    expect(readFileSync(file, 'latin1')).toMatch(/^PGDMP/);
  },
);

/** One for each way of opening a database. */
const OPENERS = [COMMANDS[0], COMMANDS[1], ['serve'], ['backup'], ['restore']];

test('a server that is not there, and a database that is not, are told apart', async () => {
  await expectRefusals(
    `postgres://marquee:hunter2@/marquee?host=${tenantsFolder()}`,
    OPENERS,
    /is not answering/,
  );
  await expectRefusals(postgres.url.replace('/postgres?', '/typo?'), OPENERS, /no database of that name/);
});

test('a wrong or missing password, and a role without rights, are named', async () => {
  const url = await migrated('guarded');
  await rowsOf(connect(url), "create role guest login password 'right'");
  // A command that left its connection open would now wait for longer than this test may take.
  await rowsOf(connect(url), "alter system set authentication_timeout = '10min'");
  postgres.askPasswordOf('guest');
  const as = (user) => url.replace('postgres@', `${user}@`);
  await eventually(() => rowsOf(connect(as('guest:hunter2')), 'select').catch(() => 'refused')).toBe(
    'refused',
  );
  await expectRefusals(as('guest:hunter2'), OPENERS, /user name or password was refused/);
  await expectRefusals(as('guest'), OPENERS.slice(1, 3), /asks for a password/);
  await expectRefusals(as('guest:right'), OPENERS.slice(1, 3), /must own the database/);
});
