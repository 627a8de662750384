import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import type { TaskName, Tasks } from '@/server/app/tasks';
import { DatabaseUnusable } from '@/server/platform/db/database';
import type { DatabaseSettings } from '@/server/platform/db/open-database';
import { CommandError } from './command-error';

export function withDatabaseOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--data-dir <dir>', 'where the embedded database is kept')
        .env('DATA_DIR')
        .default('./.data'),
    )
    .addOption(
      new Option('--database-url <url>', 'PostgreSQL, in place of the embedded database').env('DATABASE_URL'),
    );
}

export function withKeyOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--secret-key <hex>', 'seals the secrets in the database: 64 hex digits').env('SECRET_KEY'),
    )
    .addOption(
      new Option('--previous-secret-key <hex>', 'the key that it replaces, until "rotate-key" has run').env(
        'PREVIOUS_SECRET_KEY',
      ),
    );
}

export function refuseIfUnusable(error: unknown): never {
  throw error instanceof DatabaseUnusable ? new CommandError(error.message) : error;
}

/** Does a task on the servers' database, whether or not one is running. Throws `DatabaseUnusable`. */
export async function runTask<N extends TaskName>(
  { databaseUrl, dataDir }: DatabaseSettings,
  name: N,
  input: Parameters<Tasks[N]>[1],
): Promise<Awaited<ReturnType<Tasks[N]>>> {
  const [{ TASKS }, { reachDatabase }] = await Promise.all([
    import('@/server/app/tasks'),
    import('@/server/platform/db/reach-database'),
  ]);
  const result = await reachDatabase({ databaseUrl, dataDir: resolve(dataDir) }, TASKS, { name, input });
  return result as Awaited<ReturnType<Tasks[N]>>;
}
