import type { TenantConfig } from '@/shared/definitions/config';
import type { Setting, Settings } from '@/shared/definitions/definition';
import { inEachFile } from '@/shared/definitions/file-values';
import { blocksIn, ownPagesOf } from '@/shared/pages/written-blocks';
import type { SourceLocations } from '@/shared/support/situation';
import type { JsonPath } from '@/shared/tenant/findings';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import { menuItemsIn } from '@/shared/tenant/written-menus';

/** Where a value was written, as "theme.json:3" or "_group/theme.json:3". */
export type Locate = (file: string, path: JsonPath) => string;

/** What `explain` and the ledger's checks point to, besides flags and settings. */
const CORE_KEYS: Record<string, Pick<Setting, 'file'>> = {
  jurisdiction: { file: ['tenant.json', 'jurisdiction'] },
  currency: { file: ['tenant.json', 'currency'] },
};

export function locationKey(file: string, path: JsonPath): string {
  return [file, ...path].join(' ');
}

type Located = [key: string, location: string];

/** Of the pages and blocks in these files. */
const blockLocations = inEachFile((files, locate: Locate): Located[] => [
  // What decides whether a page is shown matters most, and may come from another layer than the rest.
  ...[...ownPagesOf(files).values()].map(({ file, when }): Located => [
    locationKey(file, []),
    locate(file, when ? ['when'] : []),
  ]),
  ...blocksIn(files).map(({ file, path }): Located => [locationKey(file, path), locate(file, path)]),
]);

/** Where each setting, flag, page, block and menu item was written. For a stored revision, or a setting that is left out, it is only the file. */
export function sourceLocationsOf(
  { files, flagSources }: TenantConfig,
  settings: Settings,
  locate: Locate = (file) => file,
): SourceLocations {
  const locations: Record<string, string> = {};
  for (const [name, setting] of [...Object.entries(CORE_KEYS), ...Object.entries(settings)]) {
    if (!setting.file) continue;
    const [file, ...path] = setting.file;
    const value = path.reduce<unknown>(
      (node, key) => (isPlainObject(node) ? node[key] : undefined),
      files[file],
    );
    locations[name] = value === undefined ? file : locate(file, path);
  }
  // A flag that is listed twice gets its first line.
  for (const { id, path } of flagSources.listed.toReversed())
    locations[id] = locate('whitelabel.json', [...path, 'enabled']);
  for (const [key, location] of blockLocations(files, locate)) locations[key] = location;
  for (const [index, { from }] of (files['layout.json']?.redirects ?? []).entries())
    locations[`redirect ${from}`] = locate('layout.json', ['redirects', index]);
  for (const menu of Object.keys(files['layout.json']?.menus ?? {}))
    locations[`menus.${menu}`] = locate('layout.json', ['menus', menu]);
  for (const { path } of menuItemsIn(files))
    locations[locationKey('layout.json', path)] = locate('layout.json', path);
  for (const [index, { enabled }] of (files['register.json']?.custom ?? []).entries())
    locations[locationKey('register.json', ['custom', index])] = locate('register.json', [
      'custom',
      index,
      enabled === undefined ? 'id' : 'enabled',
    ]);
  return locations;
}
