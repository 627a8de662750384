import { basename } from 'node:path';
import { Command } from 'commander';
import { DEFINITIONS } from '@/server/app/definitions';
import type { DatabaseSettings } from '@/server/platform/db/open-database';
import { configOf } from '@/server/tenants/compile/tenant-config';
import type { PastRevision } from '@/server/tenants/sources/stored-revisions';
import type { TenantSource } from '@/server/tenants/tenant';
import { changedFiles, changesBetween } from './changes';
import { CommandError } from './command-error';
import { refuseIfUnusable, runTask, withDatabaseOptions } from './database-options';
import { tenantsOption } from './tenants-folder';

interface Entry extends Pick<PastRevision, 'revision' | 'served'> {
  firstServedAt: string;
  changes: string[];
}

function flagWords(source: TenantSource): Record<string, string> {
  const states = Object.entries(configOf(source, { definitions: DEFINITIONS }).flagStates);
  return Object.fromEntries(states.map(([id, { on }]) => [id, on ? 'on' : 'off']));
}

function entryOf({ revision, firstServedAtMs, served, source }: PastRevision, before?: TenantSource): Entry {
  const changes = before
    ? [
        ...changedFiles(before, source),
        ...changesBetween(flagWords(before), flagWords(source)).map(({ name, b }) => `${name} ${b}`),
      ]
    : [];
  return { revision, firstServedAt: new Date(firstServedAtMs).toISOString(), served, changes };
}

function row({ revision, firstServedAt, served, changes }: Entry): string {
  const when = firstServedAt.slice(0, 19).replace('T', ' ');
  return `${revision}  ${when}  ${served ? 'served' : '      '}  ${changes.join(', ')}`.trimEnd();
}

export const historyCommand = withDatabaseOptions(
  new Command('history')
    .description("List a tenant's stored revisions, newest first.")
    .argument('<id>', 'the tenant')
    .option('--json', 'print {revisions: [{revision, firstServedAt, served, changes}]}')
    // Taken, as by every command, though only the database is read.
    .addOption(tenantsOption().hideHelp()),
).action(async (written: string, options: DatabaseSettings & { json?: boolean }) => {
  const id = basename(written);
  const past = await runTask(options, 'listRevisions', id).catch(refuseIfUnusable);
  if (past.length === 0) throw new CommandError(`No server on this database has served a tenant "${id}".`);
  const revisions = past.map((each, index) => entryOf(each, past[index - 1]?.source)).toReversed();
  const heading = 'Revision      First served (UTC)           Changes from the one below';
  console.log(
    options.json ? JSON.stringify({ revisions }, null, 2) : [heading, ...revisions.map(row)].join('\n'),
  );
});
