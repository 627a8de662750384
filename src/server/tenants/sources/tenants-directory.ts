import { readdirSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { isClutter } from './folder';
import { statOf } from './folder-version';

function folderStats(directory: string, id: string): Stats | undefined {
  const stats = isClutter(id) ? undefined : statOf(join(directory, id));
  return stats?.isDirectory() ? stats : undefined;
}

export function hasFolder(directory: string, id: string): boolean {
  return folderStats(directory, id) !== undefined;
}

/** The ids of the tenant folders in a directory, oldest first. */
export function listFolders(directory: string): string[] {
  return readdirSync(directory)
    .sort()
    .flatMap((id) => {
      const createdMs = folderStats(directory, id)?.birthtimeMs;
      return createdMs === undefined ? [] : { id, createdMs };
    })
    .sort((a, b) => a.createdMs - b.createdMs)
    .map(({ id }) => id);
}
