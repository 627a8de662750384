import type { Definitions } from '@/shared/definitions/assemble';
import { isPageFile, pathOfPageFile } from '@/shared/pages/page-files';
import { MAX_PAGES } from '@/shared/pages/page-limits';
import type { Findings } from '@/shared/tenant/findings';
import type { TenantFiles } from '@/shared/tenant/schemas/files';
import { mergeSettings } from './merge/merge-settings';
import { readMergedFile } from './reading/read-once';
import type { SortedLayer } from './reading/sort-files';
import type { AssetUrls } from './reading/value-readers';

/** The valid files in pages/. Too many are refused before any is parsed. */
export function readPages(
  layers: readonly SortedLayer[],
  { page: schema }: Definitions,
  assets: AssetUrls,
  findings: Findings,
): TenantFiles {
  const names = [...new Set(layers.flatMap(({ settings }) => [...settings.keys()].filter(isPageFile)))];
  if (names.length > MAX_PAGES) {
    findings.error('pages', 1, `There are ${names.length} pages, and the limit is ${MAX_PAGES}.`);
    return {};
  }
  const pages: Record<string, unknown> = {};
  const byPath = new Map<string, string>();
  for (const file of names) {
    const merged = mergeSettings(file, schema, layers, findings);
    if (merged?.value === undefined) continue;
    const path = pathOfPageFile(file);
    if (byPath.has(path)) findings.error(file, 1, `This and ${byPath.get(path)} are both ${path}. Keep one.`);
    byPath.set(path, file);
    const { value, invalidKeys } = readMergedFile(file, schema, merged, assets, findings);
    // A page with an error still has its path, so that each link to it is not reported as well.
    pages[file] = invalidKeys.size === 0 ? value : { title: path, blocks: [] };
  }
  return pages as TenantFiles;
}
