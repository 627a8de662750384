import type { Findings } from '@/shared/tenant/findings';
import type { BrandFiles } from '../layer';
import { assetNameOf, readAssets } from '../reading/read-assets';
import { pictureRoleOf, type SortedLayer } from '../reading/sort-files';
import type { AssetUrls } from '../reading/value-readers';

/**
 * Each name gets the last layer's file, and the others of that name are not read. The site finds a logo by its name
 * without the extension, so logo.png also takes the place of an inherited logo.svg.
 */
export async function mergeAssets(
  layers: readonly SortedLayer[],
  findings: Findings,
  store: BrandFiles,
): Promise<AssetUrls> {
  const urls = new Map<string, string>();
  const laterNameByRole = new Map<string | undefined, string>();
  for (const layer of layers.toReversed()) {
    const used = new Map([...layer.assets].filter(([file]) => !urls.has(assetNameOf(file))));
    for (const file of used.keys()) {
      const later = laterNameByRole.get(pictureRoleOf(file));
      if (!later) {
        findings.setOrigins(`assets/${assetNameOf(file)}`, () => layer.findings.originOf(file, 1));
        continue;
      }
      used.delete(file);
      urls.set(assetNameOf(file), urls.get(later) ?? '');
      findings.setOrigins(file, () => findings.originOf(`assets/${later}`, 1));
    }
    for (const [name, url] of await readAssets(used, layer.findings, store)) urls.set(name, url);
    for (const file of used.keys()) {
      const role = pictureRoleOf(file);
      if (role && !laterNameByRole.has(role)) laterNameByRole.set(role, assetNameOf(file));
    }
  }
  return urls;
}
