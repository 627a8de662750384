import { join } from 'node:path';
import { Refusal } from '@/server/platform/http/refusal';
import { isFamily, type Layer } from '@/server/tenants/compile/layer';
import { lineageOf } from '@/server/tenants/compile/lineage';
import { Unreadable } from '@/server/tenants/compile/reading/unreadable';
import { assetsOfLayers } from '@/server/tenants/published/family-state';
import { Publications, readPublishedAsset } from '@/server/tenants/published/publications';
import { type Publication, withPublished } from '@/server/tenants/published/with-published';
import { FamilyFolders } from '@/server/tenants/sources/family-folders';
import { readBrandFolder } from '@/server/tenants/sources/kept-folders';
import { formatProblem } from '@/shared/tenant/findings';
import type { Studio } from './studio';

/** How long what was worked out for a site stays in memory. */
export const WHILE_EDITING = { max: 16, ttl: 10 * 60_000, ttlAutopurge: true, updateAgeOnGet: true };

/** Returns a function that gives each server, or each run of a command, its own copy of something. */
export function perNode<T>(make: (studio: Studio) => T): (studio: Studio) => T {
  const made = new WeakMap<object, T>();
  return (studio) => {
    const value = made.get(studio.sites) ?? make(studio);
    made.set(studio.sites, value);
    return value;
  };
}

const memoryOf = perNode(({ sites, definitions }) => ({
  families: new FamilyFolders(sites.directory, definitions),
  publications: new Publications(),
}));

/** A site's folder and its families' as they are on disk now, with what is published for each. */
export interface SiteFolders {
  /** The furthest family first. */
  folders: Layer[];
  publications: ReadonlyMap<string, Publication | undefined>;
  /** This node has yet to load one of the folders, so what lapses with it has not been recorded. */
  mayLapse: boolean;
  /** Changes whenever any of these does. */
  key: string;
}

export async function readSiteFolders(studio: Studio, site: string): Promise<SiteFolders> {
  const { sites, definitions, db } = studio;
  const { families, publications } = memoryOf(studio);
  const reading = families.reading();
  const own = isFamily(site)
    ? reading.folderOf(site)
    : readBrandFolder(join(sites.directory, site), definitions, { isOpen: true });
  if (!own || own.layer instanceof Unreadable)
    throw new Refusal(409, 'site_unreadable', { 0: `The folder of ${site} is missing.` });

  const { layers: folders, problem } = lineageOf(own.layer, reading);
  if (problem) throw new Refusal(409, 'site_unreadable', { 0: formatProblem(problem) });
  const names = folders.map(({ name }) => name);
  await publications.refresh(db, names);
  const hashes = names.map((name) => (name === site ? own : reading.folderOf(name))?.version.hash);
  const mayLapse = names.some((name, index) => sites.versionOf(name)?.hash !== hashes[index]);
  return {
    folders,
    publications: new Map(names.map((name) => [name, publications.of(name)])),
    mayLapse,
    key: [site, mayLapse, ...hashes, ...names.map((name) => publications.of(name)?.number)].join(),
  };
}

/** The folders with their published changes. `proposed` takes the place of its site's, and none of it lapses. */
export function layersOf(
  { db, definitions }: Studio,
  { folders, publications, mayLapse }: SiteFolders,
  proposed?: Publication,
): ReturnType<typeof withPublished> {
  const source = {
    publicationOf: (site: string) => (site === proposed?.site ? proposed : publications.get(site)),
    readAsset: async (key: string) => assetsOfLayers(folders).get(key) ?? readPublishedAsset(db, key),
  };
  return withPublished(folders, source, {
    definitions,
    mayLapse: (site) => mayLapse && site !== proposed?.site,
  });
}
