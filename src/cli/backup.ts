import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Command } from 'commander';
import type { DatabaseSettings } from '@/server/platform/db/open-database';
import { keyFileIn } from '@/server/platform/keys/secret-keys';
import { CommandError } from './command-error';
import { refuseIfUnusable, withDatabaseOptions } from './database-options';

export const backupCommand = withDatabaseOptions(new Command('backup'))
  .description(
    'Copy the database, as it is at one moment, to a file. Servers may be running. Never overwrites.',
  )
  .argument('<file>', 'the file to write')
  .action(async (file: string, { databaseUrl, dataDir }: DatabaseSettings) => {
    if (existsSync(file)) throw new CommandError(`${file} already exists, and is left as it is.`);
    if (!existsSync(dirname(file))) throw new CommandError(`There is no folder ${dirname(file)}.`);
    const [{ TASKS }, { backUp }] = await Promise.all([
      import('@/server/app/tasks'),
      import('@/server/platform/db/backups'),
    ]);
    await backUp({ databaseUrl, dataDir: resolve(dataDir) }, TASKS, resolve(file)).catch(refuseIfUnusable);
    const key = databaseUrl?.trim() ? 'SECRET_KEY' : `${keyFileIn(dataDir)}, or SECRET_KEY if you set one`;
    console.log(
      `Wrote ${file}. It holds players' personal data: keep it private.\nThe key that seals its secrets is not in it. Once the database has one, keep a copy of ${key}.`,
    );
  });
