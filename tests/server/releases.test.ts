import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DEFINITIONS } from '@/server/app/definitions';
import { TASKS } from '@/server/app/tasks';
import { migrate } from '@/server/platform/db/migrate';
import { compileTenant } from '@/server/tenants/compile/compile-tenant';
import { assetKeyOf, AssetStore } from '@/server/tenants/sources/asset-store';
import { listRevisions, readStoredLayers } from '@/server/tenants/sources/stored-revisions';
import { readSupportCode } from '@/shared/support/read-code';
import { apiBreaks } from '../support/api-breaks';
import { blankDatabase, databaseOf, rowsOf } from '../support/database';
import { writeFiles } from '../support/folders';
import { loadTenant, tenantsFolder } from '../support/load';
import { startNode, startServer } from '../support/server';
import { visitor } from '../support/visitor';

const RELEASES = join(import.meta.dirname, '../releases');

describe.each(readdirSync(RELEASES))('what release %s left', (version) => {
  const read = (name) => readFileSync(join(RELEASES, version, name), 'utf8');
  const directory = join(RELEASES, version, 'tenants');
  const { frozenAt, embeddedMajor, signIn, brands, readings } = JSON.parse(read('expected.json'));

  test('its database is migrated, answers as it did, and goes on', async () => {
    const db = await blankDatabase();
    const statements = `${read('database.sql')} reset all;`;
    await (databaseOf(db).embedded ? db.$client.exec(statements) : db.$client.query(statements));
    await migrate(db);
    // PostgreSQL does not open the files of another major version, and the embedded one has no pg_upgrade.
    const [{ server_version: running }] = await rowsOf(db, 'show server_version');
    if (databaseOf(db).embedded) expect(parseInt(running)).toBe(embeddedMajor);

    const clock = { now: Date.parse(frozenAt), nowMs: () => clock.now };
    const brokenFolders = writeFiles(tenantsFolder(), { 'tucano/tenant.json': '{' });
    const fromRevisions = await startNode({ directory: brokenFolders, db, clock, sandbox: true });
    expect(fromRevisions.registry.byId('tucano').identity.name).toBe('Tucano');

    const { revision, assets } = fromRevisions.registry.byId('tucano');
    const storedLayers = () => readStoredLayers(db, { tenantId: 'tucano', revision });
    expect(await storedLayers()).toBeUndefined();
    const ownsIcon = (id) => new AssetStore(db).belongsTo(id, assetKeyOf(assets['icon.svg']));
    expect([await ownsIcon('tucano'), await ownsIcon('aurora')]).toEqual([true, false]);

    const node = await startNode({ directory, db, clock, sandbox: true });
    // A revision gains its files when its folder is next served.
    const { tenant } = await compileTenant('tucano', await storedLayers(), { definitions: DEFINITIONS });
    expect(tenant.revision).toBe(revision);
    const history = await rowsOf(
      db,
      "select revision, kind from site_history where tenant_id = 'tucano' order by position",
    );
    expect(history.at(-1)).toEqual({ revision, kind: 'folder' });
    expect(history.length).toBe((await listRevisions(db, 'tucano')).length);
    // The first is a transfer, sent again with its key.
    for (const { name, request, value } of readings)
      expect((await node.app.inject(request)).json(), name).toMatchObject({ value });

    const { username, password, paymentPassword } = signIn;
    const alice = visitor(node, { host: 'plain.example', ip: '127.0.0.1' });
    expect((await alice.login(username, password)).success).toBe(true);
    expect(await alice.outcome('deposit', { amount: '51' })).toBe('deposit_limit_reached');
    expect(await alice.outcome('transferToUpline', { amount: '1', paymentPassword })).toBe('ok');
    clock.now += 2 * 86_400_000;
    await node.runJobs();
    expect((await TASKS.verifyLedger(db)).checks.flatMap(({ breaches }) => breaches)).toEqual([]);
  });

  test.each(Object.keys(brands))('the folder and the support code of %s mean what they did', async (id) => {
    const { supportCode, decoded } = brands[id];
    const { tenant, problems } = await loadTenant(join(directory, id));
    expect(problems).toEqual([]);
    expect(tenant).toMatchObject({ revision: decoded.revision, flags: decoded.flags });
    expect(readSupportCode(supportCode)).toMatchObject({ ...decoded, status: 'normal' });
  });

  test('a program written against its OpenAPI document still works', async () => {
    const { get } = await startServer({});
    const current = (await get('localhost', '/openapi.json')).json();
    expect(apiBreaks(JSON.parse(read('openapi.json')), current)).toEqual([]);
  });
});
