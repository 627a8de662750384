import { readdirSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { isFamily } from '../compile/layer';
import { isClutter } from './folder';
import { statOf } from './folder-version';

function folderStats(directory: string, id: string): Stats | undefined {
  const stats = isClutter(id) ? undefined : statOf(join(directory, id));
  return stats?.isDirectory() ? stats : undefined;
}

export function hasFolder(directory: string, id: string): boolean {
  return folderStats(directory, id) !== undefined;
}

export function listFamilies(directory: string): string[] {
  return readdirSync(directory)
    .filter((name) => isFamily(name) && hasFolder(directory, name))
    .sort();
}

/** The ids of the tenant folders in a directory, oldest first. */
export function listFolders(directory: string): string[] {
  return readdirSync(directory)
    .filter((id) => !isFamily(id))
    .sort()
    .flatMap((id) => {
      const createdMs = folderStats(directory, id)?.birthtimeMs;
      return createdMs === undefined ? [] : { id, createdMs };
    })
    .sort((a, b) => a.createdMs - b.createdMs)
    .map(({ id }) => id);
}
