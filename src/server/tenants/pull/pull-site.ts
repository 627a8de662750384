import { join } from 'node:path';
import type { Definitions } from '@/shared/definitions/assemble';
import type { Change } from '@/shared/site/changes';
import { formatProblem, type Problem } from '@/shared/tenant/findings';
import { isFamily, type Layer } from '../compile/layer';
import { lineageOf } from '../compile/lineage';
import { Unreadable } from '../compile/reading/unreadable';
import { changesBeyondFolder } from '../published/beyond-folder';
import { type PublishedSource, withPublished } from '../published/with-published';
import { FamilyFolders } from '../sources/family-folders';
import { readFolder } from '../sources/folder';
import { listFolders } from '../sources/tenants-directory';
import { CannotPull } from './cannot-pull';
import { caughtUp } from './catch-up';
import { FolderEdit } from './folder-edit';
import { outcomeOf, refuseIfChanged } from './outcome';
import type { RecentPublishes } from './recent-publishes';
import { type FileChange, saveFolder } from './save-folder';
import { writeSiteFiles } from './write-site-files';

export interface Pulled {
  site: string;
  /** Before and after. A family's is that of its site files. */
  revision: string;
  files: { file: string; change: 'added' | 'changed' | 'removed' }[];
  /** Left out, because the folder has a later edit of the same value. */
  lapsed: Change[];
  /** Its families whose folders lack something that is published for them. */
  familiesBehind: string[];
}

interface Options {
  definitions: Definitions;
  published: PublishedSource;
  /** Needed unless the folder is the one that the servers have. */
  recent?: RecentPublishes;
}

function changesTo(before: Layer, after: Layer): FileChange[] {
  const bytesIn = ({ files }: Layer, file: string): Buffer | undefined => {
    const content = files.get(file);
    return Buffer.isBuffer(content) ? content : undefined;
  };
  return [...new Set([...before.files.keys(), ...after.files.keys()])]
    .sort()
    .map((file) => ({ file, was: bytesIn(before, file), bytes: bytesIn(after, file) }))
    .filter(({ was, bytes }) => (was && bytes ? !was.equals(bytes) : was !== bytes));
}

function hasErrors(site: string, problems: readonly Problem[]): CannotPull {
  return new CannotPull(
    [`${site} has errors, so nothing was changed.`, ...problems.map(formatProblem)].join('\n'),
  );
}

/**
 * Writes what is published for a brand or a family into its folder, once that is known to change no revision. The
 * database is only read: a folder's value that equals the published one takes its place. Throws `CannotPull`.
 */
export async function pullSite(directory: string, site: string, options: Options): Promise<Pulled> {
  const { definitions, published, recent } = options;
  const families = new FamilyFolders(directory, definitions).reading();
  const lineage = (name: string): ReturnType<typeof lineageOf> => {
    const layer = isFamily(name) ? families.find(name) : readFolder(join(directory, name), definitions).layer;
    if (layer && !(layer instanceof Unreadable)) return lineageOf(layer, families);
    throw new CannotPull(`The folder of ${name} cannot be read${layer ? `: ${layer.message}` : '.'}`);
  };
  const { layers: folders, families: familyNames, problem } = lineage(site);
  const own = folders.at(-1);
  if (problem || !own) throw hasErrors(site, problem ? [problem] : []);
  const wanted = recent ? await caughtUp(folders, published, recent, definitions) : published;
  const served = await outcomeOf(folders, wanted, definitions);
  if (served.errors.length > 0 || !served.revision) throw hasErrors(site, served.errors);

  const above = await withPublished(folders.slice(0, -1), published, { definitions, mayLapse: () => true });
  const edit = new FolderEdit(above.layers, own, definitions);
  await writeSiteFiles(edit, served.files, (key) => wanted.readAsset(key));
  const changes = changesTo(own, edit.layer);

  const alone: PublishedSource = {
    publicationOf: (name) => (name === site ? undefined : published.publicationOf(name)),
    readAsset: (key) => published.readAsset(key),
  };
  const below =
    isFamily(site) && changes.length > 0 ? listFolders(directory).map((id) => lineage(id).layers) : [];
  let { lapsed } = served;
  for (const before of [folders, ...below.filter((layers) => layers.includes(own))]) {
    const was = before === folders ? served : await outcomeOf(before, wanted, definitions);
    const after = before.map((layer) => (layer === own ? edit.layer : layer));
    // Both as a server will read it, and as it would be if the database were lost.
    for (const source of [published, alone]) {
      const now = await outcomeOf(after, source, definitions);
      refuseIfChanged(before.at(-1)?.name ?? site, was, now);
      if (before === folders && source === published) ({ lapsed } = now);
    }
  }

  saveFolder(join(directory, site), changes);
  const files = changes.map(({ file, was, bytes }): Pulled['files'][number] => {
    if (!was) return { file, change: 'added' };
    return { file, change: bytes ? 'changed' : 'removed' };
  });
  const familiesBehind = familyNames.filter(
    (name) => changesBeyondFolder(name, above.settlements, published) > 0,
  );
  return { site, revision: served.revision, files, lapsed, familiesBehind };
}
