import type { Definitions } from '@/shared/definitions/assemble';
import { tableFileNames } from '../compile/reading/read-table';
import type { TableKeys, TenantSource } from '../tenant';

/** How long a folder must stay unchanged before a missing file counts as deleted on purpose, not as still to be copied. */
export const STILL_MS = 30_000;

function fileNamesOf(source: TenantSource, { tables }: Definitions): string[] {
  return [
    ...Object.keys(source.files),
    ...Object.keys(tables)
      .filter((name) => source[`${name}Key` as keyof TableKeys])
      .map((name) => tableFileNames(name).join(' or ')),
    ...Object.keys(source.wording).map((language) => `locales/${language}.json`),
  ];
}

/** The settings, content, table and wording files that `last` has and `next` lacks. */
export function missingFiles(last: TenantSource, next: TenantSource, definitions: Definitions): string[] {
  const present = fileNamesOf(next, definitions);
  return fileNamesOf(last, definitions).filter((name) => !present.includes(name));
}
