import { LRUCache } from 'lru-cache';
import { Refusal } from '@/server/platform/http/refusal';
import { contentHashOf } from '@/server/tenants/compile/revision';
import { changesToPublish, type FolderFiles } from '@/server/tenants/published/lapse';
import { readSiteFiles, siteSchemasOf } from '@/server/tenants/published/read-site-files';
import { type Publication, readFolderFiles } from '@/server/tenants/published/with-published';
import type { Change } from '@/shared/site/changes';
import type { SiteFiles } from '@/shared/site/site-files';
import { formatProblem } from '@/shared/tenant/findings';
import { layersOf, perNode, readSiteFolders, type SiteFolders, WHILE_EDITING } from './site-layers';
import type { Studio } from './studio';

/** A brand or a family as its folders and published changes make it now. */
export interface LiveSite extends SiteFolders {
  id: string;
  files: SiteFiles;
  /** Of `files`. It is a family's revision. */
  hash: string;
  folder: FolderFiles;
  /** Its published changes that the folder has ended, if no node has recorded that yet. */
  lapsed: Change[];
}

const sitesOf = perNode(() => new LRUCache<string, LiveSite>(WHILE_EDITING));

/** Refuses while a site file cannot be read, since a draft would take its values to be gone. */
export async function readLiveSite(studio: Studio, id: string): Promise<LiveSite> {
  const { definitions } = studio;
  const read = await readSiteFolders(studio, id);
  const known = sitesOf(studio).get(id);
  if (known?.key === read.key) return known;

  const unpublished = await layersOf(studio, read, { site: id, number: 0, changes: [] });
  const { errors, ...folder } = readFolderFiles(unpublished.layers, definitions);
  if (errors[0]) throw new Refusal(409, 'site_unreadable', { 0: formatProblem(errors[0]) });

  const { layers, settlements } = await layersOf(studio, read);
  const files = read.publications.get(id)?.changes.length
    ? readSiteFiles(id, layers, definitions).files
    : folder.own;
  const lapsed = settlements.find(({ site }) => site === id)?.lapsed ?? [];
  const live = { ...read, id, files, hash: contentHashOf(files), folder, lapsed };
  sitesOf(studio).set(id, live);
  return live;
}

/** What would have to be published for the site to have these files. It has the number of the one that it would replace. */
export function proposalOf({ definitions }: Studio, live: LiveSite, files: SiteFiles): Publication {
  return {
    site: live.id,
    number: live.publications.get(live.id)?.number ?? 0,
    changes: changesToPublish(siteSchemasOf(definitions), live.folder, files),
  };
}
