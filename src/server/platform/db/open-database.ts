import { type Database, DatabaseUnusable } from './database';
import { explainFailure } from './failures';
import type { TaskTable } from './tasks';

export interface DatabaseSettings {
  /** PostgreSQL's address. Without one, the embedded database in `dataDir` is used. */
  databaseUrl?: string;
  dataDir: string;
}

export function placeOf({ databaseUrl, dataDir }: DatabaseSettings): string {
  return databaseUrl?.trim() ? 'at DATABASE_URL' : `in ${dataDir}`;
}

export function unusable(settings: DatabaseSettings, error: unknown, what = 'used'): DatabaseUnusable {
  return error instanceof DatabaseUnusable
    ? error
    : new DatabaseUnusable(`The database ${placeOf(settings)} cannot be ${what}: ${explainFailure(error)}`);
}

/** While it holds an embedded database, this process does `tasks` for commands that cannot open it. */
export async function connectDatabase(
  { databaseUrl, dataDir }: DatabaseSettings,
  tasks: TaskTable,
): Promise<Database> {
  const url = databaseUrl?.trim();
  return url
    ? (await import('./postgres')).openPostgres(url)
    : (await import('./embedded')).openEmbedded(dataDir, tasks);
}

/** Opens the database for a server, and closes it again if `prepare` fails. */
export async function openDatabase<Prepared>(
  settings: DatabaseSettings,
  tasks: TaskTable,
  prepare: (database: Database) => Promise<Prepared>,
): Promise<Prepared> {
  let database: Database | undefined;
  try {
    database = await connectDatabase(settings, tasks);
    return await prepare(database);
  } catch (error) {
    await database?.close();
    throw unusable(settings, error, 'opened');
  }
}
