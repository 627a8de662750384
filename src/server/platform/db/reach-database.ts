import { existsSync } from 'node:fs';
import { type Database, DatabaseUnusable } from './database';
import { connectToHolder } from './folder-lock';
import { refuseUnlessCurrent } from './migrate';
import { connectDatabase, type DatabaseSettings, placeOf, unusable } from './open-database';
import { askForTask, doTask, type TaskRequest, type TaskTable } from './tasks';

/**
 * Does a task on a database that exists. The embedded one takes a single process, so its holder is asked if it has one.
 * Nothing is migrated: a newer checkout on someone's laptop must not upgrade the database under older servers.
 */
export async function reachDatabase(
  settings: DatabaseSettings,
  tasks: TaskTable,
  request: TaskRequest,
  { ofAnyRelease = false } = {},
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
    if (!ofAnyRelease) await refuseUnlessCurrent(database.db, placeOf(settings));
    return await doTask(database.db, tasks, request);
  } catch (error) {
    throw unusable(settings, error);
  } finally {
    await database?.close();
  }
}
