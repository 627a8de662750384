import { createHash } from 'node:crypto';
import { type Stats, statSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';

/** What a folder looked like when it was read: enough to tell that it has changed, without reading it again. */
export interface FolderVersion {
  /** The stamp of the folder itself, which changes when it is replaced or a link to it is repointed. */
  folderStamp: string;
  /** Its files and directories, joined by NUL, since one string takes far less memory than many. */
  paths: string;
  /** Of the stamps of those paths. A directory's stamp changes when a file is added to it. */
  hash: string;
}

/** Follows links. Nothing if the path is gone or cannot be reached. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** As `statOf`, but off this thread, so that a slow network file system holds up no request. */
export function statInBackground(path: string): Promise<Stats | undefined> {
  return stat(path).catch(() => undefined);
}

/** It has the time of the last change, which `cp -a` and `rsync` cannot preserve as they do the modification time. */
export function stampOf(stats: Stats | undefined): string {
  return stats ? [stats.dev, stats.ino, stats.ctimeMs, stats.size].join(':') : '';
}

function hashOf(stats: readonly (Stats | undefined)[]): string {
  return createHash('sha256').update(stats.map(stampOf).join()).digest('base64');
}

/** `seen` is by path in the folder, and has the folder itself as "". */
export function versionOf(seen: ReadonlyMap<string, Stats | undefined>): FolderVersion {
  return {
    folderStamp: stampOf(seen.get('')),
    paths: [...seen.keys()].join('\0'),
    hash: hashOf([...seen.values()]),
  };
}

export function pathsOf({ paths }: FolderVersion): string[] {
  return paths.split('\0');
}

/** One path at a time, which leaves the other threads of the pool to requests. */
export async function hasChanged(folder: string, version: FolderVersion): Promise<boolean> {
  const stats = [];
  for (const path of pathsOf(version)) stats.push(await statInBackground(join(folder, path)));
  return hashOf(stats) !== version.hash;
}
