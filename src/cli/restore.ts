import { resolve } from 'node:path';
import { Command } from 'commander';
import type { DatabaseSettings } from '@/server/platform/db/open-database';
import { refuseIfUnusable, withDatabaseOptions } from './database-options';

export const restoreCommand = withDatabaseOptions(new Command('restore'))
  .description('Fill an empty database from a backup.')
  .argument('<file>', 'what "marquee backup" wrote')
  .action(async (file: string, { databaseUrl, dataDir }: DatabaseSettings) => {
    const { restore } = await import('@/server/platform/db/backups');
    await restore({ databaseUrl, dataDir: resolve(dataDir) }, resolve(file)).catch(refuseIfUnusable);
    console.log(
      `Restored ${file}. Start a server on it with the key that it was sealed under, and run "marquee ledger verify".`,
    );
  });
