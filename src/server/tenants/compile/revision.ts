import { createHash } from 'node:crypto';
import type { Definitions } from '@/shared/definitions/assemble';
import { onceFrozen } from '@/shared/once-frozen';
import { recordOf } from '@/shared/records';
import { setOwn } from '@/shared/set-own';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';
import type { TableKeys, TenantSource } from '../tenant';

function withSortedKeys(value: unknown): unknown {
  if (!isPlainObject(value)) return Array.isArray(value) ? value.map(withSortedKeys) : value;
  const sorted = {};
  for (const key of Object.keys(value).sort()) setOwn(sorted, key, withSortedKeys(value[key]));
  return sorted;
}

const jsonOnce = onceFrozen<string>();

/** JSON with sorted keys. The text of what lies `depth` objects down is remembered. */
function sortedJson(value: unknown, depth = 0): string {
  if (depth === 0 || !isPlainObject(value))
    return jsonOnce(value, () => JSON.stringify(withSortedKeys(value)));
  // Through an object, which puts keys that are whole numbers first, as it does further down.
  const sorted = Object.fromEntries(
    Object.keys(value)
      .sort()
      .map((key) => [key, value[key]]),
  );
  const pairs = Object.entries(sorted).flatMap(([key, child]) =>
    child === undefined ? [] : `${JSON.stringify(key)}:${sortedJson(child, depth - 1)}`,
  );
  return `{${pairs.join(',')}}`;
}

const shortHashOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 12);

/** The order of keys does not change it. */
export function contentHashOf(value: unknown): string {
  return shortHashOf(JSON.stringify(withSortedKeys(value)));
}

/** A hash of the normalised content: comments, key order, encoding and spelling do not change it. */
export function revisionOf(source: TenantSource): string {
  return shortHashOf(sortedJson({ ...source, pictures: undefined, fonts: undefined }, 2));
}

/** The part of a tenant that is stored, and from which it can be resolved again. */
export function sourceOf(tenant: TenantSource, { tables }: Definitions): TenantSource {
  // A rest pattern here would read the tenant's theme, which is derived on first use.
  const { files, wording, assets, pictures, fonts, styleSheets } = tenant;
  const keys = Object.keys(tables).map((name) => `${name}Key` as keyof TableKeys);
  return { files, wording, assets, pictures, fonts, styleSheets, ...recordOf(keys, (key) => tenant[key]) };
}
