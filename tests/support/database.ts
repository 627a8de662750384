import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { sql } from 'drizzle-orm';
import { inject } from 'vitest';
import { openPglite } from '@/server/platform/db/embedded';
import { migrate } from '@/server/platform/db/migrate';
import { openPostgres } from '@/server/platform/db/postgres';

const opened = [];
let shared;

/** An embedded database takes seconds to open, so the worker's next file takes over the shared one. */
export async function closeDatabases() {
  if (inject('postgresUrl')) shared = undefined;
  const kept = await shared;
  for (const database of opened.splice(0)) {
    if (database.db === kept) opened.push(database);
    else await database.close();
  }
}

/** The address of a new database on the test run's PostgreSQL. */
export async function newPostgresUrl() {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const admin = openPostgres(inject('postgresUrl'));
  await admin.db.execute(sql.raw(`create database ${name}`));
  await admin.close();
  return inject('postgresUrl').replace('/postgres?', `/${name}?`);
}

/** A database with no tables, of the kind that this run of the file is for. */
export async function blankDatabase() {
  const url = inject('postgresUrl') && (await newPostgresUrl());
  const database = url
    ? openPostgres(url)
    : await openPglite({ loadDataDir: new Blob([readFileSync(inject('embeddedImage'))]) });
  opened.push(Object.assign(database, { url }));
  return database.db;
}

export function databaseOf(db) {
  return opened.find((database) => database.db === db);
}

export function urlOf(db) {
  return databaseOf(db).url;
}

export async function rowsOf(db, query) {
  return (await db.execute(sql.raw(query))).rows;
}

export async function tableNames(db) {
  const rows = await rowsOf(db, "select tablename from pg_tables where schemaname = 'public'");
  return rows.map(({ tablename }) => tablename);
}

/** The shared database, migrated and emptied. */
export async function emptyDatabase() {
  const db = await (shared ??= blankDatabase().then(async (blank) => (await migrate(blank), blank)));
  const tables = (await tableNames(db)).filter(
    (name) => !['applied_migrations', 'server_keys'].includes(name),
  );
  await db.transaction(async (tx) => {
    // Past the triggers that keep the journal and the audit log append-only.
    await rowsOf(tx, 'set local session_replication_role = replica');
    const queued = "if to_regclass('pgboss.job') is not null then delete from pgboss.job; end if;";
    await rowsOf(tx, `do $$ begin ${tables.map((name) => `delete from ${name};`).join('')} ${queued} end $$`);
  });
  return db;
}
