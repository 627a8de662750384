import { basename } from 'node:path';
import { Command } from 'commander';
import { DEFINITIONS } from '@/server/app/definitions';
import type { DatabaseSettings } from '@/server/platform/db/open-database';
import { isFamily } from '@/server/tenants/compile/layer';
import { configOf } from '@/server/tenants/compile/tenant-config';
import type { FamilyRevision } from '@/server/tenants/published/family-revisions';
import type { PastRevision } from '@/server/tenants/sources/stored-revisions';
import type { TenantSource } from '@/server/tenants/tenant';
import { changedFiles, changesBetween } from './changes';
import { CommandError } from './command-error';
import { refuseIfUnusable, runTask, withDatabaseOptions } from './database-options';
import { tenantsOption } from './tenants-folder';

type Event = PastRevision['events'][number];

const DEEDS = { publish: 'published', rollback: 'restored', family: 'published for its family' };

interface Entry extends Pick<PastRevision, 'revision' | 'served'> {
  firstServedAt: string;
  changes: string[];
  events: { kind: Event['kind']; author?: string; at: string }[];
}

function flagWords(source: TenantSource): Record<string, string> {
  const states = Object.entries(configOf(source, { definitions: DEFINITIONS }).flagStates);
  return Object.fromEntries(states.map(([id, { on }]) => [id, on ? 'on' : 'off']));
}

function changesOf(before: TenantSource, source: TenantSource): string[] {
  const flags = changesBetween(flagWords(before), flagWords(source));
  return [...changedFiles(before, source), ...flags.map(({ name, b }) => `${name} ${b}`)];
}

/** Oldest first. */
async function revisionsOf(id: string, settings: DatabaseSettings): Promise<FamilyRevision[]> {
  if (isFamily(id)) return runTask(settings, 'listFamilyRevisions', id);
  const past = await runTask(settings, 'listRevisions', id);
  return past.map((each, index) => {
    const before = past[index - 1]?.source;
    return { ...each, changes: before ? changesOf(before, each.source) : [] };
  });
}

function entryOf({ revision, firstServedAtMs, served, changes, events }: FamilyRevision): Entry {
  return {
    revision,
    firstServedAt: new Date(firstServedAtMs).toISOString(),
    served,
    changes,
    events: events.map(({ kind, author, createdAtMs }) => ({
      kind,
      author: author ?? undefined,
      at: new Date(createdAtMs).toISOString(),
    })),
  };
}

const timeText = (iso: string): string => iso.slice(0, 19).replace('T', ' ');

/** What the Studio did goes on lines below. A revision without one came from the folders. */
function row({ revision, firstServedAt, served, changes, events }: Entry): string {
  const deeds = events.flatMap(({ kind, author, at }) =>
    kind === 'folder'
      ? []
      : `${' '.repeat(revision.length)}  ${timeText(at)}          ${DEEDS[kind]}${author ? ` by ${author}` : ''}`,
  );
  const line = `${revision}  ${timeText(firstServedAt)}  ${served ? 'served' : '      '}  ${changes.join(', ')}`;
  return [line.trimEnd(), ...deeds].join('\n');
}

export const historyCommand = withDatabaseOptions(
  new Command('history')
    .description('List the stored revisions, newest first. One that was restored keeps its place.')
    .argument('<id>', 'the tenant or family')
    .option('--json', 'print {revisions: [{revision, firstServedAt, served, changes, events}]}')
    // Taken, as by every command, though only the database is read.
    .addOption(tenantsOption().hideHelp()),
).action(async (written: string, options: DatabaseSettings & { json?: boolean }) => {
  const id = basename(written);
  const past = await revisionsOf(id, options).catch(refuseIfUnusable);
  if (past.length === 0) throw new CommandError(`No server on this database has served a tenant "${id}".`);
  const revisions = past.map(entryOf).toReversed();
  const heading = 'Revision      First served (UTC)           Changes from the one below';
  console.log(
    options.json ? JSON.stringify({ revisions }, null, 2) : [heading, ...revisions.map(row)].join('\n'),
  );
});
