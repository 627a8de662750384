import type { TenantConfig } from '@/shared/definitions/config';
import type { Setting, Settings } from '@/shared/definitions/definition';
import type { SourceLocations } from '@/shared/support/situation';
import type { JsonPath } from '@/shared/tenant/findings';
import { isPlainObject } from '@/shared/tenant/schemas/schema-node';

/** Where a value was written, as "theme.json:3" or "_group/theme.json:3". */
export type Locate = (file: string, path: JsonPath) => string;

/** What `explain` and the ledger's checks point to, besides flags and settings. */
const CORE_KEYS: Record<string, Pick<Setting, 'file'>> = {
  jurisdiction: { file: ['tenant.json', 'jurisdiction'] },
  currency: { file: ['tenant.json', 'currency'] },
};

/** A stored revision has no lines, and nor has a setting that is left out. Those name only the file. */
export function sourceLocationsOf(
  { files, flagSources }: TenantConfig,
  settings: Settings,
  locate: Locate = (file) => file,
): SourceLocations {
  const ofSettings = Object.entries({ ...CORE_KEYS, ...settings }).flatMap(([name, setting]) => {
    if (!setting.file) return [];
    const [file, ...path] = setting.file;
    const value = path.reduce<unknown>(
      (node, key) => (isPlainObject(node) ? node[key] : undefined),
      files[file],
    );
    return [[name, value === undefined ? file : locate(file, path)] as const];
  });
  const ofFlags = flagSources.listed.map(
    ({ id, path }) => [id, locate('whitelabel.json', [...path, 'enabled'])] as const,
  );
  return Object.fromEntries([...ofSettings, ...ofFlags.toReversed()]);
}
