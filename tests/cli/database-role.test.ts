import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ensurePostgres, startPostgres } from '../../scripts/postgres.js';
import { marquee } from '../support/command';
import { tenantsFolder } from '../support/load';
import { call, expectSoundLedger, joinOn, startNode, writeLocalBrand } from '../support/nodes';

function psql(url, args, env = {}) {
  const options = { env: { ...process.env, ...env }, encoding: 'utf8', stdio: 'pipe' };
  return execFileSync(join(ensurePostgres(), 'psql'), ['-XqAt', url, ...args], options).trim();
}

const ask = (url, query) => psql(url, ['-c', query]);

/** As Compose's `database-role` service does. Gives the address that the nodes then have. */
function giveRole(adminUrl, password = 'first') {
  psql(adminUrl, ['--file=deploy/database-role.sql'], { DATABASE_PASSWORD: password });
  return adminUrl.replace('//postgres@', `//marquee_app:${password}@`);
}

/** A cluster of its own, since a role belongs to the whole of one. */
function startCluster() {
  const cluster = startPostgres();
  onTestFinished(cluster.stop);
  const rules = 'local all postgres trust\nlocal all all scram-sha-256\n';
  writeFileSync(ask(cluster.url, 'show hba_file'), rules);
  ask(cluster.url, 'select pg_reload_conf()');
  return cluster;
}

async function serveOn(url) {
  const directory = tenantsFolder();
  writeLocalBrand(directory);
  const node = await startNode(directory, url);
  onTestFinished(() => node.halt('SIGKILL'));
  return node;
}

async function joinTeam(node) {
  await joinOn(node, 'upline');
  return joinOn(node, 'alice', 'upline');
}

const afterPayingSeven = async (node, token) =>
  (await call(node, token, 'transferToUpline', { amount: '7' })).value.available;

test('a new install serves, backs up and restores as a role that is no superuser', async () => {
  const cluster = startCluster();
  const url = giveRole(cluster.newDatabase('marquee'));
  expect(() => ask(url, "select pg_read_file('PG_VERSION')")).toThrow('permission denied');
  expect(() => ask(url, 'create role another')).toThrow('permission denied');

  const first = await serveOn(url);
  const token = await joinTeam(first);
  expect(await afterPayingSeven(first, token)).toBe('93.00');
  const file = join(tenantsFolder(), 'today.dump');
  expect(await marquee(['backup', file], { DATABASE_URL: url })).toMatchObject({ code: 0 });
  await first.halt();

  const copy = giveRole(cluster.newDatabase('copy'));
  expect(await marquee(['restore', file], { DATABASE_URL: copy })).toMatchObject({ code: 0, stderr: '' });
  expect(await afterPayingSeven(await serveOn(copy), token)).toBe('86.00');
  await expectSoundLedger({ DATABASE_URL: copy });
});

test("a database that the superuser made passes to the role whole, and the role's password can be changed", async () => {
  const adminUrl = startCluster().newDatabase('marquee');
  const old = await serveOn(adminUrl);
  const token = await joinTeam(old);
  await old.halt();

  const [earlier, url] = [giveRole(adminUrl), giveRole(adminUrl, 'second')];
  expect(() => ask(earlier, 'select')).toThrow('password authentication failed');
  // PostgreSQL numbers its own objects below 16384.
  const notOurs = `select name from (
      select oid, relname, relowner from pg_class union all select oid, proname, proowner from pg_proc
      union all select oid, typname, typowner from pg_type union all select oid, nspname, nspowner from pg_namespace
    ) objects (id, name, owner) where id >= 16384 and owner <> 'marquee_app'::regrole`;
  expect(ask(url, notOurs)).toBe('');
  expect(await afterPayingSeven(await serveOn(url), token)).toBe('93.00');
});
