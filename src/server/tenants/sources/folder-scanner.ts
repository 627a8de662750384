import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isClutter } from './folder';
import { type FolderVersion, hasChanged, pathsOf, stampOf, statInBackground } from './folder-version';

/** The pause for each path that a rescan looks at, which keeps its cost the same however many tenants there are. */
const RESCAN_MS_PER_PATH = 2;

/** The same for each folder that is a link. These are looked at more often, since repointing one is a deploy. */
const POLL_MS_PER_LINK = 0.5;

/** The folders as they were last read. */
export interface KnownFolders {
  directory: string;
  /** Of brands and families. */
  names: () => string[];
  versionOf: (id: string) => FolderVersion | undefined;
}

export interface ScanListener {
  /** The folder is not the one that was read, or has come or gone. It may be reported only once. */
  onFolderReplaced: (id: string) => void;
  /** Something in the folder has changed. Every rescan reports it, until the folder has been read again. */
  onFolderEdited: (id: string) => void;
  /** The directory has been replaced, or an entry in it has. `names` is absent if it cannot be read. */
  onDirectoryChanged: (names?: string[]) => void;
}

/** Finds the changes that no watcher reports: a replaced directory, a repointed link, an edit on a network file system. */
export class FolderScanner {
  private directoryStamp?: string;
  private links: string[] = [];

  constructor(
    private readonly known: KnownFolders,
    private readonly listener: ScanListener,
    private readonly signal: AbortSignal,
  ) {}

  /** Looks at the directory, and at each folder that is a link. If the directory has changed, it looks at every folder. */
  async poll(): Promise<void> {
    const { directory } = this.known;
    const stamp = stampOf(await statInBackground(directory));
    if (stamp === this.directoryStamp) {
      await this.findReplaced(this.links);
      return this.pause(this.links.length * POLL_MS_PER_LINK);
    }
    const listed = await readdir(directory, { withFileTypes: true }).catch(() => undefined);
    const entries = listed?.filter((entry) => !isClutter(entry.name) && !entry.isFile());
    const names = entries?.map(({ name }) => name);
    this.directoryStamp = entries && stamp;
    this.links = entries?.filter((entry) => entry.isSymbolicLink()).map(({ name }) => name) ?? [];
    this.listener.onDirectoryChanged(names);
    if (names) await this.findReplaced(new Set([...names, ...this.known.names()]));
  }

  /** Looks at every file of every folder, slowly. */
  async rescan(): Promise<void> {
    for (const id of this.known.names()) {
      const version = this.known.versionOf(id);
      if (!version) continue;
      const isStale = await hasChanged(join(this.known.directory, id), version);
      // If the folder has been read meanwhile, that reading has the change.
      if (isStale && version === this.known.versionOf(id)) this.listener.onFolderEdited(id);
      await this.pause(pathsOf(version).length * RESCAN_MS_PER_PATH);
    }
  }

  /** Rejects once the scanner has been stopped. */
  pause(delayMs: number): Promise<void> {
    return sleep(delayMs, undefined, { signal: this.signal, ref: false });
  }

  private async findReplaced(ids: Iterable<string>): Promise<void> {
    for (const id of ids) {
      this.signal.throwIfAborted();
      const stats = await statInBackground(join(this.known.directory, id));
      if (stampOf(stats?.isDirectory() ? stats : undefined) !== (this.known.versionOf(id)?.folderStamp ?? ''))
        this.listener.onFolderReplaced(id);
    }
  }
}
