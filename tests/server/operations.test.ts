import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { marquee } from '../support/command';
import { newPostgresUrl, rowsOf, tableNames } from '../support/database';
import { scratchFolder, writeTenant } from '../support/folders';
import { tenantsFolder } from '../support/load';
import { call, expectSoundLedger, fetchFrom, joinOn, startNode, writeLocalBrand } from '../support/nodes';
import { connect, eventually } from '../support/postgres';

describe('a running node', () => {
  const folder = scratchFolder();
  let node, url;
  const askPrivately = (path) => fetch(/Metrics are at (\S+)\/metrics/.exec(node.log())[1] + path);
  const metrics = async () => (await askPrivately('/metrics')).text();
  const lines = () => (node.log().match(/^\{.*\}$/gm) ?? []).map((line) => JSON.parse(line));

  beforeAll(async () => {
    writeLocalBrand(folder.path);
    const env = { OPS_PORT: '0', LOG_LEVEL: 'info', TRUSTED_PROXIES: '127.0.0.1,::1' };
    url = await newPostgresUrl();
    node = await startNode(folder.path, url, { env });
  });
  afterAll(() => node.halt().then(folder.remove));

  test("logs a call with its brand and the reply's id, and nothing that was in its address", async () => {
    const reply = await fetchFrom(node, '/wps/v2/wallets/balance?code=hunter2');
    const requestId = reply.headers.get('x-request-id');
    await eventually(() => lines().filter((line) => line.requestId === requestId)).toEqual([
      expect.objectContaining({
        level: 'info',
        tenant: 'demo',
        route: '/wps/v2/wallets/balance',
        status: 401,
      }),
    ]);
    expect(node.log()).not.toContain('hunter2');
  });

  test("keeps a trusted proxy's request id, if it is only an id", async () => {
    const idFor = async (id) =>
      (await fetchFrom(node, '/healthz', { headers: { 'x-request-id': id } })).headers.get('x-request-id');
    expect([await idFor('edge-42'), await idFor('a "b"')]).toEqual([
      'edge-42',
      expect.stringMatching(/^[\da-f-]{36}$/),
    ]);
  });

  test('sends a cached page in the language and for the host asked, and counts it, privately', async () => {
    const look = async (path, headers) => {
      const reply = await fetchFrom(node, path, { headers });
      return `${reply.status} ${/<html lang="([^"]+)"/.exec(await reply.text())?.[1]}`;
    };
    const answered = async () => Number(/"demo",status="2xx"\} (\d+)/.exec(await metrics())?.[1] ?? 0);
    const before = await answered();
    for (let round = 0; round < 2; round++) {
      expect([
        await look(`/help?junk=${round}`),
        await look('/help?lang=pt_br'),
        await look('/help', { cookie: 'slang=en; lang=pt-BR' }),
        await look('/help', { 'accept-language': 'pt-PT,en;q=0.5' }),
        await look('/help', { 'x-forwarded-host': 'other.example' }),
        await look('/gameListCenter/%zz/rng'),
      ]).toEqual(['200 en', '200 pt-BR', '200 pt-BR', '200 pt-BR', '404 undefined', '400 undefined']);
    }
    expect((await metrics()).match(/^(marquee_(?!request_d)|process_res).*/gm)).toEqual(
      expect.arrayContaining([
        'marquee_page_renders_total 2',
        'marquee_database_up 1',
        expect.stringMatching(/^process_resident_memory_bytes \d+$/),
      ]),
    );
    expect((await answered()) - before).toBe(8);
    for (const path of ['/metrics', '/tls/ask?domain=localhost'])
      expect((await fetchFrom(node, path)).status).toBe(404);
  });

  test('logs and counts a failure to fetch from the queue of settlements', async () => {
    const db = connect(url);
    const failures = async () => Number(/^marquee_background_failures_total (\d+)/m.exec(await metrics())[1]);
    await eventually(() => rowsOf(db, 'select from pgboss.queue').catch(() => [])).toHaveLength(1);
    const before = await failures();
    await rowsOf(db, 'alter table pgboss.job rename to mislaid');
    onTestFinished(() => rowsOf(db, 'alter table pgboss.mislaid rename to job'));
    await eventually(failures).toBeGreaterThan(before);
    await eventually(
      () => lines().find(({ msg }) => msg === 'Background work failed')?.error.message,
    ).toContain('pgboss.job');
  });

  test('tells a proxy of a new domain without a restart, and of a broken folder in the log and metrics', async () => {
    const ask = async (domain) => (await askPrivately(`/tls/ask?domain=${domain}`)).status;
    expect(await ask('fresh.example')).toBe(404);
    writeTenant(folder.path, 'fresh');
    await eventually(() => ask('fresh.example')).toBe(200);
    const others = ['WWW.Fresh.example', 'evil.fresh.example', 'fresh.localhost', '', 'a&domain=b'];
    expect(await Promise.all(others.map(ask))).toEqual([200, 404, 404, 404, 404]);

    writeTenant(folder.path, 'fresh', { 'theme.json': '{\n"brand": 5' });
    await eventually(lines).toContainEqual(
      expect.objectContaining({ level: 'error', tenant: 'fresh', file: 'theme.json', line: 2 }),
    );
    expect(await metrics()).toMatch(/^marquee_brands_served 2$[^]*^marquee_brands_broken 1$/m);
  });
});

const PLACES = {
  PostgreSQL: async () => ({ DATABASE_URL: await newPostgresUrl() }),
  'the embedded database': () => ({ DATABASE_URL: '', DATA_DIR: tenantsFolder() }),
};

test.each(Object.keys(PLACES))('a backup of %s, taken while it serves, restores whole', async (kind) => {
  const [directory, file] = [tenantsFolder(), join(tenantsFolder(), 'backup')];
  const [original, copy] = [await PLACES[kind](), await PLACES[kind]()];
  writeLocalBrand(directory);
  const startOn = async (env) => {
    const node = await startNode(directory, env.DATABASE_URL, { env });
    onTestFinished(() => node.halt('SIGKILL'));
    return node;
  };
  const refusal = (text) => ({ code: 1, stderr: expect.stringContaining(text) });

  const first = await startOn(original);
  await joinOn(first, 'upline');
  const token = await joinOn(first, 'alice', 'upline');
  const transfer = (node, key) => call(node, token, 'transferToUpline', { amount: '7' }, { key });
  const before = await transfer(first, 'before');
  expect(await marquee(['backup', file], original)).toMatchObject({ code: 0 });
  expect(statSync(file).mode & 0o077).toBe(0);
  await transfer(first, 'after');
  await first.halt();

  expect(await marquee(['backup', file], original)).toMatchObject(refusal('already exists'));
  expect(await marquee(['restore', file], original)).toMatchObject(refusal('is not empty'));
  const whole = readFileSync(file);
  writeFileSync(`${file}.cut`, whole.subarray(0, whole.length * 0.9));
  expect(await marquee(['restore', `${file}.cut`], copy)).toMatchObject(refusal('marquee: '));
  if (copy.DATA_DIR) expect(readdirSync(copy.DATA_DIR)).toEqual([]);
  expect(await marquee(['restore', file], copy)).toMatchObject({ code: 0 });

  const second = await startOn(copy);
  expect(await transfer(second, 'before')).toEqual(before);
  expect((await transfer(second, 'since')).value.available).toBe('86.00');
  await expectSoundLedger(copy);
});

test('PostgreSQL is not served, or even migrated, without SECRET_KEY', async () => {
  const [directory, url] = [tenantsFolder(), await newPostgresUrl()];
  writeLocalBrand(directory);
  const env = { TENANTS_DIR: directory, DATABASE_URL: url, SECRET_KEY: '' };
  expect(await marquee(['serve', '--port', '0'], env)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('SECRET_KEY is not set'),
  });
  expect(await tableNames(connect(url))).toEqual([]);
});
