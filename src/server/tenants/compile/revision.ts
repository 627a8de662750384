import { createHash, type Hash } from 'node:crypto';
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

const bytesOnce = onceFrozen<Buffer>();

/** Hashes JSON with sorted keys. The bytes of what lies `depth` objects down are remembered. */
function hashSorted(hash: Hash, value: unknown, depth: number): Hash {
  if (depth === 0 || !isPlainObject(value))
    return hash.update(bytesOnce(value, () => Buffer.from(String(JSON.stringify(withSortedKeys(value))))));
  // Through an object, which puts keys that are whole numbers first, as it does further down.
  const sorted = Object.fromEntries(
    Object.keys(value)
      .sort()
      .map((key) => [key, value[key]]),
  );
  const pairs = Object.entries(sorted).filter(([, child]) => child !== undefined);
  hash.update('{');
  for (const [index, [key, child]] of pairs.entries())
    hashSorted(hash.update(`${index > 0 ? ',' : ''}${JSON.stringify(key)}:`), child, depth - 1);
  return hash.update('}');
}

function shortHashOf(value: unknown, depth: number): string {
  return hashSorted(createHash('sha256'), value, depth).digest('hex').slice(0, 12);
}

/** The order of keys does not change it. */
export function contentHashOf(value: unknown): string {
  return shortHashOf(value, 1);
}

/** A hash of the normalised content: comments, key order, encoding and spelling do not change it. */
export function revisionOf(source: TenantSource): string {
  return shortHashOf({ ...source, pictures: undefined, fonts: undefined }, 2);
}

/** The part of a tenant that is stored, and from which it can be resolved again. */
export function sourceOf(tenant: TenantSource, { tables }: Definitions): TenantSource {
  // A rest pattern here would read the tenant's theme, which is derived on first use.
  const { files, wording, assets, pictures, fonts, styleSheets } = tenant;
  const keys = Object.keys(tables).map((name) => `${name}Key` as keyof TableKeys);
  return { files, wording, assets, pictures, fonts, styleSheets, ...recordOf(keys, (key) => tenant[key]) };
}
