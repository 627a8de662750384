import type { Db } from '@/server/platform/db/database';
import type { Definitions } from '@/shared/definitions/assemble';
import type { Layer } from '../compile/layer';
import { assetKeyFor, isAsset } from '../compile/reading/read-assets';
import { contentHashOf } from '../compile/revision';
import { AssetStore } from '../sources/asset-store';
import { readSiteFiles } from './read-site-files';
import type { SiteState } from './site-history';

/** The content of these layers' assets, by key. */
export function assetsOfLayers(layers: readonly Layer[]): Map<string, Buffer> {
  return new Map(
    layers.flatMap(({ files }) =>
      [...files].flatMap(([file, bytes]): [string, Buffer][] =>
        isAsset(file) && Buffer.isBuffer(bytes) ? [[assetKeyFor(bytes, file), bytes]] : [],
      ),
    ),
  );
}

/**
 * A family is never compiled by itself, so its revision is a hash of its site files. Its assets are stored here, since
 * its history needs even those that every brand replaces.
 */
export async function keepFamily(
  db: Db,
  { site, layers, folderKey }: { site: string; layers: readonly Layer[]; folderKey: string },
  definitions: Definitions,
): Promise<SiteState> {
  const { files } = readSiteFiles(site, layers, definitions);
  await new AssetStore(db).keep(assetsOfLayers(layers));
  return { site, revision: contentHashOf(files), folderKey, files };
}
