import { basename } from 'node:path';
import { Command } from 'commander';
import { DEFINITIONS } from '@/server/app/definitions';
import type { DatabaseSettings } from '@/server/platform/db/open-database';
import { isFamily } from '@/server/tenants/compile/layer';
import { CannotPull } from '@/server/tenants/pull/cannot-pull';
import type { Pulled } from '@/server/tenants/pull/pull-site';
import { counted } from '@/shared/english-phrases';
import { CommandError } from './command-error';
import { refuseIfUnusable, runTask, withDatabaseOptions } from './database-options';
import { readPublished } from './published';
import { familyName, folderId, readTenants, tenantsOption } from './tenants-folder';

function describe({ site, revision, files, lapsed, familiesBehind }: Pulled): string {
  return [
    ...files.map(({ file, change }) => `  ${change.padEnd(7)}  ${site}/${file}`),
    files.length > 0
      ? `Pulled into ${counted(files.length, 'file')}. The revision is still ${revision}.`
      : `The folder of ${site} has all that is published for it, at revision ${revision}.`,
    ...lapsed.map(
      ({ file, path }) =>
        `Left out, since the folder has a later edit: ${[file, path.join('.')].join(' ').trim()}`,
    ),
    ...familiesBehind.map(
      (family) => `${family} has published changes of its own. Run "marquee pull ${family}".`,
    ),
  ].join('\n');
}

export const pullCommand = withDatabaseOptions(
  new Command('pull')
    .description('Write what has been published in the Studio into the folder. The revision stays the same.')
    .argument('<id>', 'the tenant or family')
    .option('--json', 'print {site, revision, files: [{file, change}], lapsed, familiesBehind}')
    .addOption(tenantsOption()),
).action(async (written: string, options: DatabaseSettings & { tenants: string; json?: boolean }) => {
  const registry = await readTenants(options.tenants, { notForPlayers: true });
  const site = (isFamily(basename(written)) ? familyName : folderId)(registry, written);
  const brandIds = isFamily(site) ? registry.families.brandsBelow(site) : [site];
  const published = await readPublished(options, brandIds).catch(refuseIfUnusable);
  const recent = await runTask(options, 'readRecentPublishes', site).catch(refuseIfUnusable);
  const { pullSite } = await import('@/server/tenants/pull/pull-site');
  const pulled = await pullSite(registry.directory, site, {
    definitions: DEFINITIONS,
    published,
    recent,
  }).catch((error: unknown) => {
    throw error instanceof CannotPull ? new CommandError(error.message) : error;
  });
  console.log(options.json ? JSON.stringify(pulled, null, 2) : describe(pulled));
});
