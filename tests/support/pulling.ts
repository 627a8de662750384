import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFINITIONS as definitions } from '@/server/app/definitions';
import { lineageOf } from '@/server/tenants/compile/lineage';
import { assetKeyFor } from '@/server/tenants/compile/reading/read-assets';
import { changesToPublish } from '@/server/tenants/published/lapse';
import { siteSchemasOf } from '@/server/tenants/published/read-site-files';
import { readFolderFiles, withPublished } from '@/server/tenants/published/with-published';
import { pullSite } from '@/server/tenants/pull/pull-site';
import { FamilyFolders } from '@/server/tenants/sources/family-folders';
import { readFolder } from '@/server/tenants/sources/folder';
import { withFiles } from '@/shared/site/site-files';
import { loadTenant } from './load';

/** Publishing and pulling on real folders, with what is published kept in memory. */
export function pullingIn(directory) {
  const [publications, assets] = [new Map(), new Map()];
  const published = {
    publicationOf: (site) => publications.get(site),
    readAsset: async (key) => assets.get(key),
  };
  return {
    publications,
    upload: (bytes, name) => (assets.set(assetKeyFor(bytes, name), bytes), assetKeyFor(bytes, name)),
    /** `edit` is given a copy of the site's files, and changes it or returns other files. */
    async publish(site, edit) {
      const own = readFolder(join(directory, site), definitions).layer;
      const { layers } = lineageOf(own, new FamilyFolders(directory, definitions).reading());
      const above = await withPublished(layers.slice(0, -1), published, {
        definitions,
        mayLapse: () => true,
      });
      const folder = readFolderFiles([...above.layers, own], definitions);
      const files = structuredClone(folder.own);
      const replaced = edit(files) ?? {};
      const changes = changesToPublish(siteSchemasOf(definitions), folder, withFiles(files, replaced));
      publications.set(site, { site, number: 1, changes });
    },
    pull: (site) => pullSite(directory, site, { definitions, published }),
    served: (id) => loadTenant(join(directory, id), { published }),
    alone: (id) => loadTenant(join(directory, id)),
    read: (file, encoding = 'utf8') => readFileSync(join(directory, file), encoding),
  };
}
