import { Command } from 'commander';
import type { DatabaseSettings } from '@/server/platform/db/open-database';
import { type KeySettings, readSecretKeys } from '@/server/platform/keys/secret-keys';
import { CommandError } from './command-error';
import { refuseIfUnusable, runTask, withDatabaseOptions, withKeyOptions } from './database-options';

async function rotate(options: DatabaseSettings & KeySettings): Promise<void> {
  if (!options.secretKey?.trim())
    throw new CommandError('Set SECRET_KEY to the new key, and restart the servers with it first.');
  const count = await runTask(options, 'rotateKey', readSecretKeys(options));
  console.log(
    `Sealed ${count} ${count === 1 ? 'secret' : 'secrets'} again. Only backups from before now need the previous key.`,
  );
}

export const rotateKeyCommand = withKeyOptions(withDatabaseOptions(new Command('rotate-key')))
  .description(
    'Seal under SECRET_KEY whatever is under PREVIOUS_SECRET_KEY. Give the servers both keys first.',
  )
  .action((options: DatabaseSettings & KeySettings) => rotate(options).catch(refuseIfUnusable));
