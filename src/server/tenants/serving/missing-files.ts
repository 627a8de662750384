import type { Definitions } from '@/shared/definitions/assemble';
import { THEME_CSS } from '@/shared/theme/parts';
import { isAsset } from '../compile/reading/read-assets';
import { tableFileNames } from '../compile/reading/read-table';
import { type FileKeys, splitStoredPath } from '../sources/authored-files';
import type { TableKeys, TenantSource } from '../tenant';

/** How long a folder must stay unchanged before a missing file counts as deleted on purpose, not as still to be copied. */
export const STILL_MS = 30_000;

function fileNamesOf(source: TenantSource, { tables }: Definitions): string[] {
  return [
    ...Object.keys(source.files),
    ...(source.styleSheets ? [THEME_CSS] : []),
    ...Object.keys(tables)
      .filter((name) => source[`${name}Key` as keyof TableKeys])
      .map((name) => tableFileNames(name).join(' or ')),
    ...Object.keys(source.wording).map((language) => `locales/${language}.json`),
  ];
}

/** Of the paths in a revision's `FileKeys`, those that `missingFiles` needs. A brand with one layer needs none. */
export function layerFilesOf(fileKeys: string | null): string[] | undefined {
  if (!fileKeys?.includes('"_')) return undefined;
  return Object.keys(JSON.parse(fileKeys) as FileKeys).filter((path) => {
    const { isPublished, file } = splitStoredPath(path);
    return !isPublished && !isAsset(file);
  });
}

/** One name for the spellings of a file's name that mean the same, in whichever layer. */
function roleOf(path: string): string {
  const { file } = splitStoredPath(path);
  return file
    .toLowerCase()
    .replaceAll('_', '-')
    .replace(/\.(json|csv)$/, '');
}

function countByRole(paths: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const role of paths.map(roleOf)) counts.set(role, (counts.get(role) ?? 0) + 1);
  return counts;
}

/** A revision, and the paths of the files of all its layers, if it has families. */
export interface LayeredSource {
  source: TenantSource;
  paths?: readonly string[];
}

/**
 * The settings, content, table and wording files that `last` has and `next` lacks. With families the merged files do
 * not tell: one layer's copy of a file can be lost while another's stays, and a file can be dropped on purpose.
 * Copies are counted, so that a family can be renamed and a file moved into one.
 */
export function missingFiles(last: LayeredSource, next: LayeredSource, definitions: Definitions): string[] {
  const { paths = [] } = next;
  if (!last.paths) {
    const [present, written] = [fileNamesOf(next.source, definitions), countByRole(paths)];
    const isDropped = (name: string): boolean => name.split(' or ').some((each) => written.has(roleOf(each)));
    return fileNamesOf(last.source, definitions).filter(
      (name) => !present.includes(name) && !isDropped(name),
    );
  }
  const [before, now, present] = [countByRole(last.paths), countByRole(paths), new Set(paths)];
  return last.paths.filter(
    (path) => !present.has(path) && (now.get(roleOf(path)) ?? 0) < (before.get(roleOf(path)) ?? 0),
  );
}
