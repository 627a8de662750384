import { basename } from 'node:path';
import { Command } from 'commander';
import type { Refused, SiteTask } from '@/server/features/studio/commands/tasks';
import { systemClock } from '@/server/platform/clock';
import type { DatabaseSettings } from '@/server/platform/db/open-database';
import { isFamily } from '@/server/tenants/compile/layer';
import { listFolders } from '@/server/tenants/sources/tenants-directory';
import type { SiteProblem } from '@/shared/features/studio/endpoints/parts';
import { nameOf, quote } from '@/shared/tenant/findings';
import { CommandError } from '../command-error';
import { refuseIfUnusable, withDatabaseOptions } from '../database-options';
import { existingTenantsFolder, familyName, folderId, readTenants, tenantsOption } from '../tenants-folder';

export interface SiteOptions extends DatabaseSettings {
  tenants: string;
  json?: boolean;
}

export function siteCommand(name: string, description: string, json: string): Command {
  return withDatabaseOptions(new Command(name))
    .description(description)
    .argument('<id>', 'the tenant or family')
    .option('--json', `print ${json}`)
    .addOption(tenantsOption());
}

/** Reads the other folders only for a family, or to suggest a name. */
export async function siteTaskOf(written: string, { tenants }: SiteOptions): Promise<SiteTask> {
  const [directory, site, nowMs] = [existingTenantsFolder(tenants), basename(written), systemClock.nowMs()];
  if (listFolders(directory).includes(site)) return { directory, site, brands: [site], nowMs };
  const registry = await readTenants(directory);
  const brands = registry.families.brandsBelow((isFamily(site) ? familyName : folderId)(registry, site));
  if (brands.length === 0)
    throw new CommandError(`No brand extends ${site}, so there is nothing to publish it to.`);
  return { directory, site, brands, nowMs };
}

export function formatSiteProblem(
  { severity, file, path, message, brands }: SiteProblem,
  site: string,
): string {
  const place = path.length > 0 ? `${file} ${nameOf(path)}` : file;
  return `${place} ${severity}: ${message}${isFamily(site) ? ` (for ${brands.join(', ')})` : ''}`;
}

const shown = (value: unknown): string => (value === undefined ? 'nothing' : quote(value));

/** A task's result, or a `CommandError` that says why nothing was changed. */
export async function resultOf<T extends object>(task: Promise<T | Refused>, { site }: SiteTask): Promise<T> {
  const result = await task.catch(refuseIfUnusable);
  if (!('refused' in result)) return result;
  const { refused, problems, clashes = [] } = result;
  const lines = problems
    ? [
        'Nothing was published, because of these errors.',
        ...problems.map((each) => formatSiteProblem(each, site)),
      ]
    : [
        refused,
        ...clashes.map(
          ({ file, path, mine, theirs }) =>
            `${[file, path.join('.')].join(' ').trim()}: the draft has ${shown(mine)}, and the live site ${shown(theirs)}.`,
        ),
      ];
  throw new CommandError(lines.join('\n'));
}
