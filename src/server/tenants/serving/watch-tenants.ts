import { type FSWatcher, readdirSync, statSync, watch } from 'node:fs';
import { join } from 'node:path';
import { isClutter } from '../sources/folder';
import type { TenantRegistry } from './registry';

/** Long enough for an editor's write-and-rename or a folder copy to arrive as one change. */
const QUIET_MS = 120;

/** After a reload that the database would not let finish. */
const RETRY_MS = 2000;

const GONE = ['ENOENT', 'ENOTDIR'];

/**
 * Watches a folder and those in it, each of which reports its own files. The libraries for this watch every file as
 * well, which took longer than all the rest of starting with a thousand brands.
 */
function watchTree(folder: string, onChange: () => void, onError: (error: unknown) => void): FSWatcher[] {
  const watchers: FSWatcher[] = [];
  try {
    watchers.push(watch(folder, onChange).on('error', onChange));
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (entry.isDirectory() && !isClutter(entry.name))
        watchers.push(...watchTree(join(folder, entry.name), onChange, onError));
    }
  } catch (error) {
    if (!GONE.includes((error as NodeJS.ErrnoException).code ?? '')) onError(error);
  }
  return watchers;
}

function changedAtMs(file: string): number | undefined {
  try {
    return statSync(file).ctimeMs;
  } catch {
    return undefined;
  }
}

/** Loads every folder, then reloads each as it changes. Resolves to a function that stops watching. */
export async function watchTenants(
  registry: TenantRegistry,
  onError: (error: unknown, id?: string) => void,
): Promise<() => Promise<void>> {
  const timers = new Map<string, NodeJS.Timeout>();
  const watchers = new Map<string, FSWatcher[]>();
  let isStopped = false;

  /** Comes before each reading, so that no change can fall between the two. */
  function follow(id: string): void {
    watchers.get(id)?.forEach((watcher) => watcher.close());
    const onChange = (): void => reloadIn(QUIET_MS, id);
    const tree = watchTree(join(registry.directory, id), onChange, (error) => onError(error, id));
    if (tree.length > 0) watchers.set(id, tree);
    else watchers.delete(id);
  }

  function reloadIn(delayMs: number, id: string): void {
    if (isStopped || isClutter(id)) return;
    const reload = (): void => {
      timers.delete(id);
      follow(id);
      queue = queue
        .then(() => registry.reload(id))
        .catch((error: unknown) => {
          onError(error, id);
          reloadIn(RETRY_MS, id);
        });
    };
    clearTimeout(timers.get(id));
    timers.set(id, setTimeout(reload, delayMs));
  }

  const root = watch(registry.directory, (_event, id) => id && reloadIn(QUIET_MS, id)).on('error', onError);
  for (const id of readdirSync(registry.directory)) if (!isClutter(id)) follow(id);
  // One load at a time, so that an older read never lands on top of a newer one.
  let queue = registry.loadAll();

  // A file that a brand awaits may be anywhere, and may not exist yet, so it is polled.
  const seen = new Map<string, number | undefined>();
  const awaiting = setInterval(() => {
    for (const id of watchers.keys()) {
      const file = registry.awaitedFileOf(id);
      const changedMs = file === undefined ? undefined : changedAtMs(file);
      if (changedMs !== undefined && changedMs !== seen.get(id)) reloadIn(QUIET_MS, id);
      seen.set(id, changedMs);
    }
  }, RETRY_MS).unref();

  const stop = async (): Promise<void> => {
    isStopped = true;
    clearInterval(awaiting);
    [root, ...[...watchers.values()].flat()].forEach((watcher) => watcher.close());
    timers.forEach(clearTimeout);
    await queue.catch(() => undefined);
  };
  await queue.catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  return stop;
}
