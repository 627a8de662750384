import { type FSWatcher, readdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import { isClutter } from './folder';

const GONE = ['ENOENT', 'ENOTDIR'];

/**
 * The operating system's notices of changes in a tenants directory. A watcher stays with the directory that it was opened
 * on, even once another has taken that path, so each must be opened again after a change.
 */
export class FolderWatchers {
  private root?: FSWatcher;
  private readonly folders = new Map<string, FSWatcher[]>();

  constructor(
    private readonly directory: string,
    private readonly onChange: (id: string) => void,
    private readonly onError: (error: unknown, id?: string) => void,
  ) {}

  /** Reports the folders that are added to the directory or removed from it. */
  watchDirectory(): void {
    this.root?.close();
    try {
      this.root = watch(this.directory, (_event, id) => id && !isClutter(id) && this.onChange(id));
      this.root.on('error', this.onError);
    } catch (error) {
      this.report(error);
    }
  }

  /**
   * Watches a folder and the directories in it, each of which reports its own files. The libraries for this watch every
   * file as well, which takes longer than all the rest of starting with a thousand tenants.
   */
  watchFolder(id: string): void {
    const watchers: FSWatcher[] = [];
    const onChange = (): void => this.onChange(id);
    const watchTree = (path: string): void => {
      try {
        watchers.push(watch(path, onChange).on('error', onChange));
        for (const entry of readdirSync(path, { withFileTypes: true }))
          if (entry.isDirectory() && !isClutter(entry.name)) watchTree(join(path, entry.name));
      } catch (error) {
        this.report(error, id);
      }
    };
    this.folders.get(id)?.forEach((watcher) => watcher.close());
    watchTree(join(this.directory, id));
    if (watchers.length > 0) this.folders.set(id, watchers);
    else this.folders.delete(id);
  }

  close(): void {
    this.root?.close();
    for (const watcher of [...this.folders.values()].flat()) watcher.close();
  }

  private report(error: unknown, id?: string): void {
    if (!GONE.includes((error as NodeJS.ErrnoException).code ?? '')) this.onError(error, id);
  }
}
