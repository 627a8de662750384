import { sql } from 'drizzle-orm';
import { pgTable, text } from 'drizzle-orm/pg-core';
import { DatabaseUnusable, type Db } from './database';
import { queryRows } from './rows';

const FILES = import.meta.glob<string>('../../migrations/*.sql', {
  eager: true,
  query: '?raw',
  import: 'default',
});

export interface Migration {
  name: string;
  statements: string[];
}

export const MIGRATIONS: readonly Migration[] = Object.keys(FILES)
  .sort()
  .map((path) => ({
    name: path.replace(/^.*\/|\.sql$/g, ''),
    statements: FILES[path]?.split('--> statement-breakpoint') ?? [],
  }));

/** Any number will do, as long as every release uses this one. */
const LOCK_ID = 7_140_331;

const appliedMigrations = pgTable('applied_migrations', { name: text().primaryKey() });

/** The migrations that are still to be applied. A database that has one of a later release is refused. */
async function missingFrom(db: Db, migrations: readonly Migration[]): Promise<Migration[]> {
  const applied = (await db.select().from(appliedMigrations)).map(({ name }) => name);
  const unknown = applied.find((name) => !migrations.some((migration) => migration.name === name));
  if (unknown) {
    throw new DatabaseUnusable(
      `The database was upgraded by a newer Marquee (migration ${unknown}). Run that release or a later one.`,
    );
  }
  return migrations.filter(({ name }) => !applied.includes(name));
}

/** `place` is where it is, as `placeOf` says it. */
export async function refuseIfEmpty(db: Db, place: string): Promise<void> {
  if ((await queryRows({ db }, sql`select where to_regclass('applied_migrations') is null`)).length > 0)
    throw new DatabaseUnusable(
      `The database ${place} is empty. If it is the right one, run "marquee serve" on it once, which makes the tables.`,
    );
}

export async function refuseUnlessCurrent(db: Db, place: string): Promise<void> {
  await refuseIfEmpty(db, place);
  if ((await missingFrom(db, MIGRATIONS)).length > 0)
    throw new DatabaseUnusable(
      `The database ${place} is from an older Marquee. Use that release, or back it up and run "marquee serve" of this one, which upgrades it.`,
    );
}

/** Applies what is missing, all or nothing. Nodes that start together take turns. */
export async function migrate(db: Db, migrations = MIGRATIONS): Promise<void> {
  await db.transaction(async (tx) => {
    // Another node may hold the lock for a long time.
    await tx.execute(sql`set local lock_timeout = 0`);
    await tx.execute(sql`select pg_advisory_xact_lock(${LOCK_ID})`);
    await tx.execute(sql`create table if not exists ${appliedMigrations} (name text primary key)`);
    for (const { name, statements } of await missingFrom(tx, migrations)) {
      for (const statement of statements) await tx.execute(sql.raw(statement));
      await tx.insert(appliedMigrations).values({ name });
    }
  });
}
