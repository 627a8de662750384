import { existsSync } from 'node:fs';
import { mkdir, open, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { sql } from 'drizzle-orm';
import { loggable } from '../loggable';
import { type Database, DatabaseUnusable } from './database';
import { clusterIn, createCluster } from './embedded';
import { refuseIfEmpty } from './migrate';
import { connectDatabase, type DatabaseSettings, placeOf, unusable } from './open-database';
import { runPostgresTool } from './postgres-tools';
import { reachDatabase } from './reach-database';
import type { TaskTable } from './tasks';

/** How each kind of backup starts: pg_dump's own format, and a gzipped tar of the embedded database's files. */
const SIGNATURES = { postgres: 'PGDMP', embedded: '\x1f\x8b' };

/**
 * Asks something of PostgreSQL before one of its own programs is run on it. They change their session's settings, which a
 * pooler may lose for them and hand to the servers, which could then find no table.
 */
async function askDirectly<T>(
  settings: DatabaseSettings,
  ask: (database: Database) => Promise<T>,
): Promise<T> {
  const database = await connectDatabase(settings, {});
  try {
    // The question comes first, since its failure says why a database cannot be used.
    const answer = await ask(database);
    if (!(await database.isPooled())) return answer;
    throw new DatabaseUnusable(
      "DATABASE_URL is a pooler such as PgBouncer, through which pg_dump and pg_restore are not safe. Give PostgreSQL's own address with --database-url.",
    );
  } catch (error) {
    throw unusable(settings, error);
  } finally {
    await database.close();
  }
}

/** Written aside and then moved, so that a file of this name is always a whole backup. It is for its owner alone. */
export async function backUp(settings: DatabaseSettings, tasks: TaskTable, file: string): Promise<void> {
  const [url, draft] = [settings.databaseUrl?.trim(), `${file}.part`];
  if (url) await askDirectly(settings, ({ db }) => refuseIfEmpty(db, placeOf(settings)));
  await rm(draft, { force: true });
  await writeFile(draft, '', { mode: 0o600, flag: 'wx' });
  try {
    if (url) await runPostgresTool('pg_dump', url, ['--format=custom', `--file=${draft}`]);
    else {
      const bytes = await reachDatabase(
        settings,
        tasks,
        { name: 'dumpCluster', input: undefined },
        { ofAnyRelease: true },
      );
      await writeFile(draft, bytes as Uint8Array);
    }
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}

async function kindOf(file: string): Promise<string | undefined> {
  if (!(await stat(file)).isFile()) return undefined;
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(8), 0, 8).finally(() => handle.close());
  return Object.entries(SIGNATURES).find(([, start]) => buffer.toString('latin1').startsWith(start))?.[0];
}

async function isEmpty(settings: DatabaseSettings): Promise<boolean> {
  if (!settings.databaseUrl?.trim()) return !existsSync(clusterIn(settings.dataDir));
  return askDirectly(
    settings,
    async ({ db }) => (await db.$count(sql`pg_tables`, sql`schemaname = 'public'`)) === 0,
  );
}

/** Into an empty database only, and all or nothing. */
export async function restore(settings: DatabaseSettings, file: string): Promise<void> {
  const [url, kind] = [settings.databaseUrl?.trim(), await kindOf(file)];
  if (!kind) throw new DatabaseUnusable(`${file} is not a backup that "marquee backup" wrote.`);
  if (kind === 'postgres' && !url)
    throw new DatabaseUnusable(`${file} is a backup of PostgreSQL. Set DATABASE_URL to an empty database.`);
  if (kind === 'embedded' && url)
    throw new DatabaseUnusable(`${file} is a backup of the embedded database. Unset DATABASE_URL.`);
  if (!(await isEmpty(settings)))
    throw new DatabaseUnusable(
      `The database ${placeOf(settings)} is not empty, and is left as it is. Restore into a new one.`,
    );
  if (url)
    return runPostgresTool('pg_restore', url, ['--single-transaction', '--no-owner', '--no-acl', file]);
  await mkdir(settings.dataDir, { recursive: true, mode: 0o700 });
  try {
    // PGlite can unzip it, but a file that is cut short then ends the process.
    const tar = new Blob([new Uint8Array(gunzipSync(await readFile(file)))]);
    await createCluster(clusterIn(settings.dataDir), tar);
  } catch (error) {
    throw new DatabaseUnusable(`${file} is damaged, and nothing was restored: ${loggable(error).message}`);
  }
}
