import type { Definitions } from '@/shared/definitions/assemble';
import { type Change, changedFiles } from '@/shared/site/changes';
import type { SiteFiles } from '@/shared/site/site-files';
import { formatProblem, isError, type Problem } from '@/shared/tenant/findings';
import { compileTenant } from '../compile/compile-tenant';
import { isFamily, type Layer } from '../compile/layer';
import { contentHashOf } from '../compile/revision';
import { readSiteFiles } from '../published/read-site-files';
import { type PublishedSource, withPublished } from '../published/with-published';
import { CannotPull } from './cannot-pull';

/** What a site comes to, under what is published. */
interface Outcome {
  files: SiteFiles;
  revision?: string;
  errors: Problem[];
  lapsed: Change[];
}

export async function outcomeOf(
  folders: readonly Layer[],
  published: PublishedSource,
  definitions: Definitions,
): Promise<Outcome> {
  const site = folders.at(-1)?.name ?? '';
  const { layers, settlements } = await withPublished(folders, published, {
    definitions,
    mayLapse: () => true,
  });
  const { files, errors } = readSiteFiles(site, layers, definitions);
  const lapsed = settlements.flatMap((each) => (each.site === site ? each.lapsed : []));
  if (isFamily(site)) return { files, lapsed, errors, revision: contentHashOf(files) };
  const { tenant, problems } = await compileTenant(site, layers, { definitions, notForPlayers: true });
  return { files, lapsed, errors: problems.filter(isError), revision: tenant?.revision };
}

export function refuseIfChanged(site: string, was: Outcome, now: Outcome): void {
  if (now.revision === was.revision) return;
  const differing = Object.keys(changedFiles(was.files, now.files));
  const where = differing.length > 0 ? ` in ${differing.join(', ')}` : '';
  const reason = `The folder cannot be made to say just what is published${where}: ${site} would get another revision.`;
  throw new CannotPull([`${reason} Nothing was changed.`, ...now.errors.map(formatProblem)].join('\n'));
}
