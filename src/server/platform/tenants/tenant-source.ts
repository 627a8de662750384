import { createHash } from 'node:crypto';
import { setOwn } from '../../../shared/set-own';
import { type FlagSources, listFlags } from '../../../shared/tenant/resolve-flags';
import type { TenantFiles } from '../../../shared/tenant/schemas/files';
import type { JurisdictionFile } from '../../../shared/tenant/schemas/jurisdiction';
import { isPlainObject } from '../../../shared/tenant/schemas/schema-node';
import type { Wording } from '../../../shared/wording/translator';
import { BUILT_IN_PROFILES, CUSTOM_PROFILE } from './jurisdictions';

/** What a folder says, normalised and as plain data, before any default is applied. */
export interface TenantSource {
  files: TenantFiles;
  wording: Record<string, Wording>;
  /** The address of each file in assets/, by its name there. */
  assets: Record<string, string>;
  /** Where the `AssetStore` has the rows of its own list of games, if it has one. */
  catalogueKey?: string;
}

export function profileOf({ files }: TenantSource): JurisdictionFile | undefined {
  const name = files['tenant.json']?.jurisdiction ?? '';
  return name === CUSTOM_PROFILE ? files['jurisdiction.json'] : BUILT_IN_PROFILES.get(name);
}

export function flagSourcesOf(source: TenantSource): FlagSources {
  return { listed: listFlags(source.files['whitelabel.json'] ?? []), forced: profileOf(source)?.flags ?? {} };
}

function withSortedKeys(value: unknown): unknown {
  if (!isPlainObject(value)) return Array.isArray(value) ? value.map(withSortedKeys) : value;
  const sorted = {};
  for (const key of Object.keys(value).sort()) setOwn(sorted, key, withSortedKeys(value[key]));
  return sorted;
}

/** A hash of meaning, not of bytes: comments, key order, encoding and spelling do not change it. */
export function revisionOf(source: TenantSource): string {
  const canonical = JSON.stringify(withSortedKeys(source));
  return createHash('sha256').update(canonical).digest('hex').slice(0, 12);
}
