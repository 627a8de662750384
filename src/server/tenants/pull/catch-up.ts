import { deepEqual } from 'fast-equals';
import type { Definitions } from '@/shared/definitions/assemble';
import { applyChanges, changesBetween, valueAt } from '@/shared/site/changes';
import type { Layer } from '../compile/layer';
import { changesToPublish } from '../published/lapse';
import { readSiteFiles, siteSchemasOf } from '../published/read-site-files';
import { type PublishedSource, readFolderFiles, withPublished } from '../published/with-published';
import type { RecentPublishes } from './recent-publishes';

/**
 * A checkout may hold an earlier pull that was never deployed, whose values would look like later edits of the folder.
 * They are those that the recent publishes lead from to what is served. This gives what is published as if over that folder.
 */
export async function caughtUp(
  folders: readonly Layer[],
  published: PublishedSource,
  recent: RecentPublishes,
  definitions: Definitions,
): Promise<PublishedSource> {
  const [schemas, own] = [siteSchemasOf(definitions), folders.slice(-1)];
  const site = own[0]?.name ?? '';
  const layersOf = async (each: readonly Layer[]): Promise<readonly Layer[]> =>
    (await withPublished(each, published, { definitions, mayLapse: () => true })).layers;
  const { files, errors } = readSiteFiles(site, await layersOf(folders), definitions);
  const replayed = recent.changes.reduce(
    (now, change) =>
      deepEqual(valueAt(schemas, now, change), change.was) ? applyChanges(schemas, now, [change]) : now,
    files,
  );
  const missed = changesBetween(schemas, files, recent.served).filter((change) =>
    deepEqual(valueAt(schemas, replayed, change), change.value),
  );
  if (missed.length === 0 || errors.length > 0) return published;

  const folder = readFolderFiles([...(await layersOf(folders.slice(0, -1))), ...own], definitions);
  const publication = {
    site,
    number: 0,
    changes: changesToPublish(schemas, folder, applyChanges(schemas, files, missed)),
  };
  return {
    publicationOf: (name) => (name === site ? publication : published.publicationOf(name)),
    readAsset: async (key) => recent.assets.get(key) ?? published.readAsset(key),
  };
}
