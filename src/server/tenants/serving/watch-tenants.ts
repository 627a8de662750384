import { readdirSync } from 'node:fs';
import { isClutter } from '../sources/folder';
import { FolderScanner } from '../sources/folder-scanner';
import { stampOf, statInBackground, statOf } from '../sources/folder-version';
import { FolderWatchers } from '../sources/folder-watchers';
import { hasFolder } from '../sources/tenants-directory';
import { STILL_MS } from './missing-files';
import type { TenantRegistry } from './registry';
import { ReloadQueue } from './reload-queue';

/** A missing folder counts as removed once the directory has been still for this long. Until then it may be on its way back. */
const REMOVAL_MS = 5000;

/** Writes in other folders put that off for this long at most, so that a file which keeps changing cannot keep a tenant served. */
const MAX_COPY_MS = 600_000;

export interface WatchOptions {
  /** Hears what is being waited for. */
  warn?: (message: string) => void;
  /** The pause between two looks at the directory, and between two rescans. */
  pollMs?: number;
}

type OnError = (error: unknown, id?: string) => void;

/** Keeps a registry in line with its directory. */
class TenantWatcher {
  private readonly stopping = new AbortController();
  private readonly watchers: FolderWatchers;
  private readonly scanner: FolderScanner;
  private readonly queue: ReloadQueue;
  /** When each folder was found to be missing. */
  private readonly missingSinceMs = new Map<string, number>();
  /** The stamp of each awaited file when its folder was last tried for it, by tenant id. */
  private awaitedStamps = new Map<string, string>();
  /** The directory's folders, and since when it has had just those. `names` is absent while it cannot be read. */
  private listing: { names?: string; sinceMs: number } = { names: '', sinceMs: 0 };

  /** When a file in any folder last changed. */
  private lastWriteMs = 0;

  constructor(
    private readonly registry: TenantRegistry,
    private readonly onError: OnError,
    private readonly options: WatchOptions,
  ) {
    this.queue = new ReloadQueue((ids) => this.reload(ids), onError);
    this.watchers = new FolderWatchers(
      registry.directory,
      (id) => {
        this.noteWrite();
        this.queue.addWhenQuiet(id);
      },
      onError,
    );
    this.scanner = new FolderScanner(
      {
        directory: registry.directory,
        names: () => [...registry.families.names, ...registry.folderIds],
        versionOf: (id) => registry.versionOf(id),
      },
      {
        onFolderReplaced: (id) => this.queue.add(id),
        onFolderEdited: (id) => {
          // The rescan reports a missing folder every time.
          if (!this.missingSinceMs.has(id)) this.noteWrite();
          if (!this.queue.isReloading(id)) this.queue.add(id);
        },
        onDirectoryChanged: (names) => this.noteListing(names),
      },
      this.stopping.signal,
    );
  }

  async start(): Promise<void> {
    this.watchers.watchDirectory();
    for (const id of readdirSync(this.registry.directory)) if (!isClutter(id)) this.watchers.watchFolder(id);
    await this.queue.startAfter(this.registry.loadAll());
    this.repeat(() => this.scanner.poll().then(() => this.retryWaiting()));
    this.repeat(() => this.scanner.rescan());
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.queue.stop();
    this.watchers.close();
  }

  private repeat(step: () => Promise<void>): void {
    const { signal } = this.stopping;
    void this.scanner
      .pause(this.options.pollMs ?? 1000)
      .then(step)
      .catch((error: unknown) => signal.aborted || this.onError(error))
      .then(() => signal.aborted || this.repeat(step));
  }

  private noteWrite(): void {
    this.lastWriteMs = this.registry.clock.nowMs();
  }

  private noteListing(listed?: string[]): void {
    if (this.stopping.signal.aborted) return;
    const { directory, clock } = this.registry;
    const names = listed?.join('/');
    if (names !== this.listing.names) {
      this.listing = { names, sinceMs: clock.nowMs() };
      if (!listed)
        this.options.warn?.(
          `${directory} cannot be read. Its brands are served as they were until it is back.`,
        );
    }
    if (listed) this.watchers.watchDirectory();
  }

  private isRemoved(id: string): boolean {
    const { registry, listing } = this;
    const missingMs = this.missingSinceMs.get(id);
    if (missingMs === undefined || listing.names === undefined) return false;
    const lastChangeMs = Math.max(
      missingMs,
      listing.sinceMs,
      Math.min(this.lastWriteMs, missingMs + MAX_COPY_MS),
    );
    const stillMs = registry.clock.nowMs() - lastChangeMs;
    // A domain that goes to another folder does not come back by itself, so that waits longer.
    return (
      stillMs >= REMOVAL_MS &&
      (stillMs >= STILL_MS || !registry.isContested(id)) &&
      statOf(registry.directory) !== undefined
    );
  }

  /** Queues the folders whose wait is over. A file that one awaits may be anywhere, and may not exist yet, so it is polled. */
  private async retryWaiting(): Promise<void> {
    for (const id of this.missingSinceMs.keys()) if (this.isRemoved(id)) this.queue.add(id);
    const stamps = new Map<string, string>();
    for (const { id, waitsFor, stillSinceMs, awaitedFile } of this.registry.waitingFolders) {
      if (waitsFor === 'files' && this.registry.clock.nowMs() - stillSinceMs >= STILL_MS) this.queue.add(id);
      const stamp = awaitedFile && stampOf(await statInBackground(awaitedFile));
      if (stamp && stamp !== this.awaitedStamps.get(id)) this.queue.add(id);
      if (stamp) stamps.set(id, stamp);
    }
    this.awaitedStamps = stamps;
  }

  private async reload(ids: readonly string[]): Promise<void> {
    const { registry, missingSinceMs } = this;
    // Watching comes before reading, so that no change can fall between the two.
    for (const id of ids) this.watchers.watchFolder(id);
    const present = ids.filter((id) => hasFolder(registry.directory, id));
    for (const id of present) missingSinceMs.delete(id);
    if (present.length > 0) await registry.load(present);

    for (const id of ids.filter((each) => !present.includes(each))) {
      if (this.isRemoved(id)) {
        await registry.reload(id);
        missingSinceMs.delete(id);
      } else if (registry.versionOf(id) && !missingSinceMs.has(id)) {
        missingSinceMs.set(id, registry.clock.nowMs());
        this.options.warn?.(
          `The folder of ${id} is missing. It counts as removed once the directory has been still for ${REMOVAL_MS / 1000} s, or for ${STILL_MS / 1000} s if another folder wants its domain.`,
        );
      }
    }
  }
}

/** Loads every folder, then reloads each as it changes. Resolves to a function that stops watching. */
export async function watchTenants(
  registry: TenantRegistry,
  onError: OnError,
  options: WatchOptions = {},
): Promise<() => Promise<void>> {
  const watcher = new TenantWatcher(registry, onError, options);
  await watcher.start().catch(async (error: unknown) => {
    await watcher.stop();
    throw error;
  });
  return () => watcher.stop();
}
