import { basename } from 'node:path';
import { Command } from 'commander';
import { isFamily } from '@/server/tenants/compile/layer';
import { changesBeyondFolder } from '@/server/tenants/published/beyond-folder';
import type { TenantRegistry } from '@/server/tenants/serving/registry';
import { counted } from '@/shared/english-phrases';
import { formatProblem, isError, type Problem, withoutRepeats } from '@/shared/tenant/findings';
import { CommandError } from './command-error';
import { withDatabaseOptions } from './database-options';
import { type Checklist, formatChecklist, launchChecklist, stepsLeft } from './launch-checklist';
import { folderOption, publishedIfAny, type PublishedOptions } from './published';
import { familyName, folderId, readTenants, tenantsOption } from './tenants-folder';

interface Options extends PublishedOptions {
  json?: boolean;
  live?: boolean;
  tenants: string;
}

function reportChecklist(tenant: string, found: Problem[], checklist: Checklist, { json }: Options): void {
  const left = stepsLeft(checklist);
  const steps = Object.entries(checklist).flatMap(([area, messages]) =>
    messages.map((message) => ({ severity: 'error', tenant, file: 'tenant.json', line: 1, message, area })),
  );
  const summary =
    left > 0 ? `${counted(left, 'step')} left before ${tenant} can go live.` : `${tenant} is ready.`;
  console.log(
    json
      ? JSON.stringify({ problems: [...found, ...steps] }, null, 2)
      : [...found.map(formatProblem), formatChecklist(checklist), '', summary].join('\n'),
  );
  if (left > 0) process.exitCode = 1;
}

/** A family stands for itself and the brands below it. */
function foldersNamed(registry: TenantRegistry, written: string[]): { ids: string[]; families: string[] } {
  if (written.length === 0) return { ids: registry.folderIds, families: registry.families.names };
  const names = written.map((each) => (isFamily(basename(each)) ? familyName : folderId)(registry, each));
  const ids = names.flatMap((name) => (isFamily(name) ? registry.families.brandsBelow(name) : name));
  return { ids: [...new Set(ids)], families: names.filter(isFamily) };
}

export const checkCommand = withDatabaseOptions(
  new Command('check')
    .description('Validate tenant folders. Exits 1 on errors, 0 on warnings.')
    .argument('[ids...]', 'the tenants or families to report on (default: all)')
    .option('--live', 'for one tenant, list all that is left before it can take real money')
    .option('--json', 'print {problems: [{severity, tenant, layer, file, line, message}]}')
    .addOption(folderOption())
    .addOption(tenantsOption()),
).action(async (written: string[], options: Options) => {
  if (options.live && written.length !== 1)
    throw new CommandError('Name one tenant: marquee check --live ID');
  const published = await publishedIfAny(options);
  const registry = await readTenants(options.tenants, { notForPlayers: options.live, published });
  const { ids, families } = options.live
    ? { ids: written.map((id) => folderId(registry, id)), families: [] }
    : foldersNamed(registry, written);
  const problems = withoutRepeats([
    ...ids.flatMap((id) => registry.problemsOf(id)),
    ...families.flatMap((name) => registry.families.problemsOf(name)),
  ]);
  const launching = options.live && registry.byId(ids[0] ?? '');
  if (launching)
    return reportChecklist(launching.id, problems, await launchChecklist(launching, options), options);

  const sites = new Set(ids.flatMap((id) => [id, ...registry.familiesOf(id)]));
  const withChanges = [...sites].filter((site) => changesBeyondFolder(site, [], published) > 0);
  const notes =
    withChanges.length > 0
      ? [`With the changes published for ${withChanges.join(', ')}, which --folder leaves out.`]
      : [];
  const errors = problems.filter(isError).length;
  const summary = `${counted(ids.length, 'tenant')}, ${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}`;
  console.log(
    options.json
      ? JSON.stringify({ problems }, null, 2)
      : [...problems.map(formatProblem), ...notes, summary].join('\n'),
  );
  if (errors > 0) process.exitCode = 1;
});
