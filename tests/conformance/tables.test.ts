import { expect, test } from 'vitest';
import { GLOBAL_TABLES } from '@/server/platform/db/tables';
import { emptyDatabase, rowsOf, tableNames } from '../support/database';

/** Tables whose primary key lacks the tenant, and unique indexes and references that could cross brands. */
async function notTenantKeyed(db) {
  const keys = await rowsOf(
    db,
    `select conrelid::regclass::text as "table", contype = 'p' as "primary", pg_get_constraintdef(oid) as text
       from pg_constraint where connamespace = 'public'::regnamespace and contype in ('p', 'f')
     union all
     select tablename, false, indexdef from pg_indexes where schemaname = 'public' and indexdef like '%UNIQUE%'`,
  );
  return (await tableNames(db)).filter((name) => {
    const own = keys.filter(({ table }) => table === name);
    return !own.some(({ primary }) => primary) || own.some(({ text }) => !/\(tenant_id\b/.test(text));
  });
}

test('every table is keyed by tenant, or listed as global with its reason', async () => {
  expect((await notTenantKeyed(await emptyDatabase())).sort()).toEqual(Object.keys(GLOBAL_TABLES).sort());
});

test.each([
  'id text primary key, tenant_id text',
  'tenant_id text',
  'tenant_id text, id text unique, primary key (tenant_id, id)',
])('the check catches a table of (%s)', async (columns) => {
  const db = await emptyDatabase();
  await rowsOf(db, `create table stray (${columns})`);
  const found = await notTenantKeyed(db);
  await rowsOf(db, 'drop table stray');
  expect(found).toContain('stray');
});
