import { closeSync, fsyncSync, openSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PGlite, type PGliteOptions } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';

/** The parts of Emscripten's file system for Node that are used here. A folder's stream has no descriptor. */
interface Emscripten {
  NODEFS: {
    realPath: (node: unknown) => string;
    stream_ops: { fsync?: (stream: { nfd?: number; node: unknown }) => number };
  };
}

function syncPath(path: string): void {
  // Windows cannot sync a folder, or a file that is open only for reading.
  if (process.platform === 'win32') return;
  const descriptor = openSync(path, 'r');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** For a database that has just been made, whose files PostgreSQL takes to be on the disk already. */
export function syncTree(folder: string): void {
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) syncPath(join(folder, name));
  for (const path of [folder, dirname(folder)]) syncPath(path);
}

function addSync(module: unknown): void {
  const { NODEFS } = module as Emscripten;
  NODEFS.stream_ops.fsync = ({ nfd, node }) => {
    if (nfd === undefined) syncPath(NODEFS.realPath(node));
    else fsyncSync(nfd);
    return 0;
  };
}

class SyncedFiles extends NodeFS {
  override init(...[pg, options]: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    return super.init(pg, { ...options, preRun: [...(options.preRun ?? []), addSync] });
  }
}

/**
 * For a database whose commits outlast a power cut. Left to itself PGlite starts PostgreSQL with `-F`, and its `fsync` and
 * `fdatasync` do nothing.
 */
export function syncedToDisk(dataDir: string): PGliteOptions {
  return {
    fs: new SyncedFiles(dataDir),
    startParams: [
      ...PGlite.defaultStartParams.filter((each) => each !== '-F'),
      '-c',
      'wal_sync_method=fsync',
    ],
  };
}
