import { deepEqual } from 'fast-equals';
import type { Definitions } from '@/shared/definitions/assemble';
import { applyChanges, type Change } from '@/shared/site/changes';
import { isFamily, type Layer } from '../compile/layer';
import { type FolderFiles, judgeChanges, type PublishedChange } from './lapse';
import { layersFor } from './published-layer';
import { readSiteFiles, siteSchemasOf } from './read-site-files';

/** All that is published for a brand or a family. Each publish, and each lapse, takes the next number. */
export interface Publication {
  site: string;
  number: number;
  changes: readonly PublishedChange[];
}

/** What a publication must become, now that its folder has changed. */
export interface Settlement extends Publication {
  lapsed: Change[];
  /** The files that lapsed changes were in, and that the folder no longer has. */
  missingFiles: string[];
  /** It takes a file to be gone, which may only be on its way. Its arrival must not then count as an edit. */
  restsOnAbsence: boolean;
}

export interface PublishedSource {
  publicationOf: (site: string) => Publication | undefined;
  readAsset: (key: string) => Promise<Buffer>;
}

interface Options {
  definitions: Definitions;
  /**
   * Whether changes may lapse. They must not on a node that has only heard of a publish: its folder may be older than
   * the one that the publisher saw.
   */
  mayLapse: (site: string) => boolean;
}

interface PublishedLayers {
  layers: readonly Layer[];
  settlements: Settlement[];
}

/** One family of a brand, with those above it. */
export interface FamilyLayers {
  site: string;
  folders: readonly Layer[];
  layers: readonly Layer[];
}

/** The site files that these layers give with and without the last, which is the site's folder. */
export function readFolderFiles(
  layers: readonly Layer[],
  definitions: Definitions,
  wanted?: (file: string) => boolean,
): FolderFiles & Pick<ReturnType<typeof readSiteFiles>, 'errors'> {
  const site = layers.at(-1)?.name ?? '';
  const { files, errors } = readSiteFiles(site, layers, definitions, wanted);
  return {
    own: files,
    errors,
    inherited: readSiteFiles(site, layers.slice(0, -1), definitions, wanted).files,
  };
}

async function layOver(
  layers: readonly Layer[],
  publication: Publication,
  source: PublishedSource,
  { definitions, mayLapse }: Options,
): Promise<PublishedLayers> {
  const touched = new Set(publication.changes.map(({ file }) => file));
  const folder = readFolderFiles(layers, definitions, (file) => touched.has(file));
  // A half-saved file says nothing about its values. Compiling reports it.
  if (folder.errors.length > 0) return { layers, settlements: [] };

  const schemas = siteSchemasOf(definitions);
  const { kept, lapsed } = mayLapse(publication.site)
    ? judgeChanges(schemas, folder, publication.changes)
    : { kept: publication.changes, lapsed: [] };
  const missingFiles = [...new Set(lapsed.map(({ file }) => file))].filter((file) => !(file in folder.own));
  const restsOnAbsence = publication.changes.some(
    ({ file, was }) => was !== undefined && !(file in folder.own),
  );
  const after = applyChanges(schemas, folder.own, kept);
  return {
    layers: await layersFor(schemas, layers, [folder.own, after], (key) => source.readAsset(key)),
    settlements: deepEqual(kept, publication.changes)
      ? []
      : [{ ...publication, changes: kept, lapsed, missingFiles, restsOnAbsence }],
  };
}

/** A family's layers are made once for all its brands, which then share what is read from them. */
const lastLaid = new WeakMap<Publication, { key: unknown[]; result: PublishedLayers }>();

const layOverOnce: typeof layOver = async (layers, publication, source, options) => {
  const [key, last] = [[options.mayLapse(publication.site), ...layers], lastLaid.get(publication)];
  if (last?.key.length === key.length && last.key.every((each, index) => each === key[index]))
    return last.result;
  const result = await layOver(layers, publication, source, options);
  lastLaid.set(publication, { key, result });
  return result;
};

/** These folders, furthest family first, each followed by its published changes. */
export async function withPublished(
  folders: readonly Layer[],
  source: PublishedSource,
  options: Options,
): Promise<PublishedLayers & { familyLayers: FamilyLayers[] }> {
  let layers: readonly Layer[] = [];
  const [settlements, familyLayers]: [Settlement[], FamilyLayers[]] = [[], []];
  for (const [index, folder] of folders.entries()) {
    layers = [...layers, folder];
    const publication = source.publicationOf(folder.name);
    if (publication?.changes.length) {
      const result = await (isFamily(folder.name) ? layOverOnce : layOver)(
        layers,
        publication,
        source,
        options,
      );
      layers = result.layers;
      settlements.push(...result.settlements);
    }
    if (isFamily(folder.name))
      familyLayers.push({ site: folder.name, folders: folders.slice(0, index + 1), layers });
  }
  return { layers, settlements, familyLayers };
}
