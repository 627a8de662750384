import { existsSync } from 'node:fs';
import { loggable } from '../loggable';
import { type Database, DatabaseUnusable } from './database';
import { connectToHolder } from './folder-lock';
import { connectDatabase, type DatabaseSettings, placeOf } from './open-database';
import { askForTask, doTask, type TaskRequest, type TaskTable } from './tasks';

/**
 * Does a task on a database that exists. The embedded one takes a single process, so its holder is asked if it has one.
 * Nothing is migrated: a newer checkout on someone's laptop must not upgrade the database under older servers.
 */
export async function reachDatabase(
  settings: DatabaseSettings,
  tasks: TaskTable,
  request: TaskRequest,
): Promise<unknown> {
  let database: Database | undefined;
  try {
    if (!settings.databaseUrl?.trim()) {
      if (!existsSync(`${settings.dataDir}/database`))
        throw new DatabaseUnusable(
          `There is no database in ${settings.dataDir}. Set DATA_DIR or DATABASE_URL as the server has it.`,
        );
      const holder = await connectToHolder(settings.dataDir);
      if (holder) return await askForTask(holder, request);
    }
    database = await connectDatabase(settings, tasks);
    return await doTask(database.db, tasks, request);
  } catch (error) {
    if (error instanceof DatabaseUnusable) throw error;
    throw new DatabaseUnusable(
      `The database ${placeOf(settings)} cannot be used: ${loggable(error).message}`,
    );
  } finally {
    await database?.close();
  }
}
