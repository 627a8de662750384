import { existsSync, openAsBlob } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite, type PGliteOptions } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { respondsInTime, type Database } from './database';
import { lockFolder } from './folder-lock';
import { syncedToDisk, syncTree } from './synced-files';
import { answerTask, doTask, type TaskTable } from './tasks';

/** Without a `dataDir` it lives in memory. */
export async function openPglite(options: PGliteOptions = {}): Promise<Database> {
  const client = await PGlite.create(options);
  const db = drizzle({ client, casing: 'snake_case' });
  return {
    db,
    embedded: true,
    isReachable: () => respondsInTime(db),
    isPooled: () => Promise.resolve(false),
    listen: (channel, onMessage) => client.listen(channel, onMessage),
    close: () => client.close(),
  };
}

/** The files of an empty database, which the build has made. Run from source, PGlite makes its own. */
export async function emptyCluster(): Promise<Blob | undefined> {
  const name = import.meta.env.EMPTY_DATABASE as string | undefined;
  return name ? openAsBlob(new URL(name, import.meta.url), { type: 'application/x-gzip' }) : undefined;
}

export function clusterIn(folder: string): string {
  return join(folder, 'database');
}

/** Made aside and then moved, so that a first start which is interrupted leaves nothing half-made. */
export async function createCluster(dataDir: string, files?: Blob): Promise<void> {
  const draft = `${dataDir}.new`;
  await rm(draft, { recursive: true, force: true });
  try {
    await (await openPglite({ dataDir: draft, loadDataDir: files })).close();
    await rename(draft, dataDir);
    syncTree(dataDir);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

async function openCluster(dataDir: string): Promise<Database> {
  if (!existsSync(dataDir)) await createCluster(dataDir, await emptyCluster());
  return openPglite(syncedToDisk(dataDir));
}

export async function openEmbedded(folder: string, tasks: TaskTable = {}): Promise<Database> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  let opening: Promise<Database> | undefined;
  const open = (): Promise<Database> => (opening ??= openCluster(clusterIn(folder)));
  const unlock = await lockFolder(
    folder,
    (socket) => void answerTask(socket, async (request) => doTask((await open()).db, tasks, request)),
  );
  try {
    const database = await open();
    return { ...database, close: () => database.close().finally(unlock) };
  } catch (error) {
    await unlock();
    throw error;
  }
}
