import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFINITIONS } from '@/server/app/definitions';
import { layersFor } from '@/server/tenants/published/published-layer';
import { readSiteFiles } from '@/server/tenants/published/read-site-files';
import { SCHEMAS, sites } from '../support/arbitrary-sites';

const noAssets = () => Promise.reject(new Error('These sites have no assets'));

async function folderOf(name, site) {
  const layers = await layersFor(SCHEMAS, [{ name, files: new Map() }], [{}, site], noAssets);
  return { name, files: layers[1].files };
}

test('over any family and folder, the merge of a published layer gives just the site that it was made for', async () => {
  await fc.assert(
    fc.asyncProperty(sites, sites, sites, async (family, own, wanted) => {
      const folders = [
        await folderOf('_group', { ...family, 'theme.css': undefined }),
        await folderOf('demo', own),
      ];
      const before = readSiteFiles('demo', folders, DEFINITIONS).files;
      const layers = await layersFor(SCHEMAS, folders, [before, wanted], noAssets);
      expect(readSiteFiles('demo', layers, DEFINITIONS)).toEqual({ files: wanted, errors: [] });
    }),
    { seed: 20, numRuns: 300 },
  );
});
