import { type BrandFiles, ownerOf } from '@/server/tenants/compile/layer';
import { assetKeyOf } from '@/server/tenants/sources/asset-store';
import { tableKeysOf, type Tenant } from '@/server/tenants/tenant';
import { mapValues, recordOf } from '@/shared/records';
import type { JsonPath, Origin } from '@/shared/tenant/findings';
import { isPlainObject, pickPublic } from '@/shared/tenant/schemas/schema-node';
import { THEME_CSS } from '@/shared/theme/parts';

/** A brand, and as much as is known of where it was written. */
export interface TracedTenant {
  tenant: Tenant;
  brandFiles: BrandFiles;
  /** Absent for a stored revision whose files were not kept. */
  originOf?: (file: string, path: JsonPath) => Origin;
}

/** It can be compared, and prints as nothing but "(private)". */
class Private {
  constructor(readonly value: unknown) {}

  toJSON(): string {
    return '(private)';
  }
}

/** An object whose keys are listed one by one. */
export function hasKeys(value: unknown): value is Record<string, unknown> {
  return isPlainObject(value) && !(value instanceof Private);
}

/** A list whose items are listed one by one. One of plain values counts as one value. */
export function hasItems(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.some((item) => typeof item === 'object');
}

function withPrivateHidden(value: unknown, shown: unknown): unknown {
  if (value === shown) return value;
  if (!isPlainObject(value)) return new Private(value);
  return recordOf(Object.keys(value), (key) =>
    key === 'provider'
      ? value[key]
      : withPrivateHidden(value[key], isPlainObject(shown) ? shown[key] : undefined),
  );
}

/** Files refer to an asset by its address once they are compiled. People know it by its name. */
function withAssetNames(value: unknown, names: ReadonlyMap<string, string>): unknown {
  if (typeof value === 'string')
    return value.replace(/\/brand\/files\/[\da-f]+\.\w+/g, (url) => names.get(url) ?? url);
  if (Array.isArray(value)) return value.map((item) => withAssetNames(item, names));
  return hasKeys(value) ? mapValues(value, (child) => withAssetNames(child, names)) : value;
}

/** All that a brand's merged files say, by file, ready to be printed: private settings are hidden. */
export function sourceFilesOf({ tenant, brandFiles }: TracedTenant): Map<string, unknown> {
  const { files, wording, assets, styleSheets, definitions } = tenant;
  const written = new Map<string, unknown>(Object.entries(files));
  const operations = files['operations.json'];
  if (operations) {
    const shown = pickPublic(definitions.files['operations.json'], operations);
    written.set('operations.json', withPrivateHidden(operations, shown));
  }
  if (styleSheets)
    written.set(
      THEME_CSS,
      styleSheets.map((css) => ({ css })),
    );
  for (const [language, texts] of Object.entries(wording)) written.set(`locales/${language}.json`, texts);
  for (const [name, key] of Object.entries(tableKeysOf(tenant)))
    written.set(`${name}.json`, JSON.parse(String(brandFiles.get(key) ?? '[]')));

  const names = new Map(
    Object.entries(assets)
      .toReversed()
      .map(([name, url]) => [url, `assets/${name}`]),
  );
  const all = new Map([...written].map(([file, value]) => [file, withAssetNames(value, names)]));
  for (const [name, url] of Object.entries(assets))
    all.set(`assets/${name}`, `file ${assetKeyOf(url).slice(0, 8)}`);
  return new Map([...all].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The key that tells the items of this file's lists apart, where they have it. */
export function idKeyOf({ tenant }: TracedTenant, file: string): string {
  const tables: Record<string, { codeColumn: string }> = tenant.definitions.tables;
  return tables[file.replace(/\.json$/, '')]?.codeColumn ?? 'id';
}

/** An item as a path names it: "[id=faq]", or "[2]" if it has no id. */
export function itemStep(item: unknown, index: number, idKey: string): string {
  return hasKeys(item) && typeof item[idKey] === 'string' ? `[${idKey}=${item[idKey]}]` : `[${index}]`;
}

export function keyStep(path: string, key: string): string {
  return path ? `${path}.${key}` : key;
}

/** Such as "_group/theme.json:3". A published change has no line that anyone could look up. */
export function formatOrigin({ layer, file, line }: Origin): string {
  return `${layer}/${file}${file.startsWith('assets/') || ownerOf(layer) !== layer ? '' : `:${line}`}`;
}
