import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { chmod, mkdtemp, realpath, rm, symlink } from 'node:fs/promises';
import { connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { DatabaseUnusable } from './database';

const SOCKET_NAME = 'in-use.sock';
const MAX_SOCKET_PATH_BYTES = 100;

/** A socket's path has a short limit, so a deep folder is reached through a link. */
async function withSocketPath<T>(folder: string, use: (path: string) => Promise<T>): Promise<T> {
  if (process.platform === 'win32')
    return use(`\\\\.\\pipe\\marquee-${createHash('sha256').update(folder).digest('hex')}`);
  if (Buffer.byteLength(join(folder, SOCKET_NAME)) <= MAX_SOCKET_PATH_BYTES)
    return use(join(folder, SOCKET_NAME));
  const scratch = await mkdtemp(join(tmpdir(), 'mq-'));
  try {
    await symlink(folder, join(scratch, 'data'));
    return await use(join(scratch, 'data', SOCKET_NAME));
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

async function reach(path: string): Promise<Socket | undefined> {
  const socket = connect({ path, allowHalfOpen: true });
  try {
    await once(socket, 'connect');
    return socket;
  } catch (error) {
    if (['ENOENT', 'ECONNREFUSED'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}

/** A connection to the process that holds the folder, if any does. */
export async function connectToHolder(path: string): Promise<Socket | undefined> {
  return withSocketPath(await realpath(path), reach);
}

/**
 * Two processes on one embedded database lose writes without a word. The holder listens on a socket in the folder:
 * the system closes it the moment the process dies, so there is no process id to mistake and no time-out to wait for.
 */
export async function lockFolder(
  path: string,
  onPeer: (socket: Socket) => void,
): Promise<() => Promise<void>> {
  const folder = await realpath(path);
  const holder = createServer({ allowHalfOpen: true }, onPeer).unref();
  // Without this, two processes could both find the same dead socket, and the second remove the first's new one.
  const unlock = await lock(folder, {
    lockfilePath: join(folder, 'opening.lock'),
    retries: { retries: 150, minTimeout: 100, maxTimeout: 100 },
  });
  try {
    await withSocketPath(folder, async (socketPath) => {
      if ((await reach(socketPath))?.destroy()) {
        throw new DatabaseUnusable(
          `Another Marquee process is using ${folder}. Stop it, give this one its own DATA_DIR, or set DATABASE_URL so that both share PostgreSQL.`,
        );
      }
      await rm(join(folder, SOCKET_NAME), { force: true });
      await once(holder.listen(socketPath), 'listening');
      // Whoever connects can ask for tasks, and the folder may have been made with wider rights.
      if (process.platform !== 'win32') await chmod(socketPath, 0o600);
    });
  } finally {
    await unlock();
  }
  return async () => void (await once(holder.close(), 'close'));
}
