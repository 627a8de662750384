import { tableKeysOf } from '@/server/tenants/tenant';
import type { JsonPath, Origin } from '@/shared/tenant/findings';
import { listFlags } from '@/shared/tenant/resolve-flags';
import { clip } from './clip';
import {
  formatOrigin,
  hasItems,
  hasKeys,
  itemStep,
  keyStep,
  sourceFilesOf,
  type TracedTenant,
} from './source-files';

export interface WrittenValue {
  file: string;
  /** Empty for a whole file. */
  path: string;
  value: unknown;
  origin?: Origin;
}

interface Leaf extends Pick<WrittenValue, 'path' | 'value'> {
  at: JsonPath;
}

function leavesOf(value: unknown, path = '', at: JsonPath = []): Leaf[] {
  if (hasKeys(value))
    return Object.entries(value).flatMap(([key, child]) => leavesOf(child, keyStep(path, key), [...at, key]));
  if (!hasItems(value)) return [{ path, value, at }];
  return value.flatMap((item, index) => leavesOf(item, path + itemStep(item, index, 'id'), [...at, index]));
}

/** Every value that the brand or a family of its sets, and where. Defaults are left out. */
export function listOrigins(traced: TracedTenant): WrittenValue[] {
  const { tenant, originOf } = traced;
  const tables = Object.keys(tableKeysOf(tenant)).map((name) => `${name}.json`);
  const leavesIn = (file: string, content: unknown): Leaf[] => {
    // A table is inherited or replaced whole.
    if (tables.includes(file)) return [{ path: '', value: `rows: ${(content as unknown[]).length}`, at: [] }];
    if (file !== 'whitelabel.json') return leavesOf(content);
    const flags = listFlags(tenant.files[file] ?? []);
    return flags.map(({ id, enabled, path }) => ({ path: id, value: enabled, at: [...path, 'enabled'] }));
  };
  return [...sourceFilesOf(traced)].flatMap(([file, content]) =>
    leavesIn(file, content).map(({ path, value, at }) => ({
      file,
      path,
      value,
      origin: originOf?.(file, at),
    })),
  );
}

/** A line for each value, which begins with its origin, so that an editor or `grep` can take it from there. */
export function formatOrigins(values: readonly WrittenValue[]): string[] {
  const rows = values.map(({ file, path, value, origin }) => ({
    place: origin ? formatOrigin(origin) : file,
    text: path ? `${path} = ${clip(value)}` : clip(value),
  }));
  const width = rows.reduce((widest, { place }) => Math.max(widest, place.length), 0);
  return rows.map(({ place, text }) => `  ${place.padEnd(width)}  ${text}`);
}
