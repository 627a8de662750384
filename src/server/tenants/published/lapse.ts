import { deepEqual } from 'fast-equals';
import { type Change, changesBetween, valueAt } from '@/shared/site/changes';
import { ORDER } from '@/shared/site/members';
import type { SiteFiles, SiteSchemas } from '@/shared/site/site-files';

/** `was` is the folder's value, which the change replaced. */
export interface PublishedChange extends Change {
  /** The folder said nothing of its own: `was` came from its families, or was left out. */
  wasInherited?: boolean;
}

/** A site's files without its own published changes. */
export interface FolderFiles {
  own: SiteFiles;
  /** As they would be with an empty folder. */
  inherited: SiteFiles;
}

/** Adding or removing an item does not change the order of the others. */
function isSame({ path }: Change, a: unknown, b: unknown): boolean {
  if (path.at(-1) !== ORDER || !Array.isArray(a) || !Array.isArray(b)) return deepEqual(a, b);
  return deepEqual(
    a.filter((id) => b.includes(id)),
    b.filter((id) => a.includes(id)),
  );
}

function overFolder(schemas: SiteSchemas, folder: FolderFiles, change: Change): PublishedChange {
  const { file, path, value } = change;
  const was = valueAt(schemas, folder.own, change);
  return {
    file,
    path,
    ...(was !== undefined && { was }),
    ...(value !== undefined && { value }),
    ...(deepEqual(was, valueAt(schemas, folder.inherited, change)) && { wasInherited: true }),
  };
}

/** What must be published for the folder to give this site. */
export function changesToPublish(
  schemas: SiteSchemas,
  folder: FolderFiles,
  site: SiteFiles,
): PublishedChange[] {
  return changesBetween(schemas, folder.own, site).map((change) => overFolder(schemas, folder, change));
}

/**
 * The later edit of a value wins: a change lapses once the site's own folder has changed the value that it replaced.
 * A family's edit does not end it, as it would not if the change were in the folder.
 *
 * A change that the folder has taken over, as by `marquee pull`, is kept for nodes that do not have that folder yet.
 */
export function judgeChanges(
  schemas: SiteSchemas,
  folder: FolderFiles,
  changes: readonly PublishedChange[],
): { kept: PublishedChange[]; lapsed: Change[] } {
  const [kept, lapsed]: [PublishedChange[], Change[]] = [[], []];
  for (const change of changes) {
    const { wasInherited, ...plain } = change;
    const now = overFolder(schemas, folder, change);
    const isTakenOver = isSame(change, now.was, change.value);
    if (isTakenOver || isSame(change, now.was, change.was) || (wasInherited && now.wasInherited))
      kept.push(now);
    else if (!isSame(change, change.was, change.value)) lapsed.push(plain);
  }
  return { kept, lapsed };
}
