import { createHash } from 'node:crypto';
import type { Definitions } from '@/shared/definitions/assemble';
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

/** The order of keys does not change it. */
export function contentHashOf(value: unknown): string {
  return createHash('sha256')
    .update(JSON.stringify(withSortedKeys(value)))
    .digest('hex')
    .slice(0, 12);
}

/** A hash of the normalised content: comments, key order, encoding and spelling do not change it. */
export function revisionOf(source: TenantSource): string {
  return contentHashOf({ ...source, pictures: undefined, fonts: undefined });
}

/** The part of a tenant that is stored, and from which it can be resolved again. */
export function sourceOf(tenant: TenantSource, { tables }: Definitions): TenantSource {
  // A rest pattern here would read the tenant's theme, which is derived on first use.
  const { files, wording, assets, pictures, fonts, styleSheets } = tenant;
  const keys = Object.keys(tables).map((name) => `${name}Key` as keyof TableKeys);
  return { files, wording, assets, pictures, fonts, styleSheets, ...recordOf(keys, (key) => tenant[key]) };
}
