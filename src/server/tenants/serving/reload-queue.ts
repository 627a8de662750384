/** Long enough for an editor's write-and-rename or a folder copy to arrive as one change. */
const QUIET_MS = 120;

/** After a reload that the database would not let finish. */
const RETRY_MS = 2000;

/** Requests wait while a batch's watchers are opened, so it is smaller than at start-up. */
const BATCH_SIZE = 10;

/** The tenants that are due a reload. One batch runs at a time, so that an older reading never lands on top of a newer one. */
export class ReloadQueue {
  private readonly timers = new Map<string, NodeJS.Timeout>();
  private readonly due = new Set<string>();
  private running: Promise<unknown> = Promise.resolve();
  private batch: string[] = [];
  private isStopped = false;

  constructor(
    private readonly reload: (ids: string[]) => Promise<void>,
    private readonly onError: (error: unknown, id?: string) => void,
  ) {}

  /** Holds every reload back until `firstLoad` has ended, and returns it. */
  startAfter(firstLoad: Promise<void>): Promise<void> {
    this.running = firstLoad.catch(() => (this.isStopped = true));
    return firstLoad;
  }

  /** Each further call for the tenant puts its reload off again. */
  addWhenQuiet(id: string): void {
    this.addAfter(QUIET_MS, id);
  }

  /** Does nothing if the tenant is queued already. */
  add(id: string): void {
    if (!this.timers.has(id) && !this.due.has(id)) this.addAfter(QUIET_MS, id);
  }

  isReloading(id: string): boolean {
    return this.batch.includes(id);
  }

  /** Resolves once the batch that is running has ended. */
  async stop(): Promise<void> {
    this.isStopped = true;
    this.timers.forEach(clearTimeout);
    await this.running;
  }

  private addAfter(delayMs: number, id: string): void {
    if (this.isStopped) return;
    this.due.delete(id);
    clearTimeout(this.timers.get(id));
    const makeDue = (): void => {
      this.timers.delete(id);
      this.due.add(id);
      this.running = this.running.then(() => this.runBatch());
    };
    this.timers.set(id, setTimeout(makeDue, delayMs));
  }

  private async runBatch(): Promise<void> {
    if (this.isStopped || this.due.size === 0) return;
    const ids: string[] = [];
    for (const id of this.due) {
      this.due.delete(id);
      if (ids.push(id) === BATCH_SIZE) break;
    }
    this.batch = ids;
    try {
      await this.reload(ids);
    } catch (error) {
      this.onError(error, ids.length === 1 ? ids[0] : undefined);
      for (const id of ids) this.addAfter(RETRY_MS, id);
    }
    this.batch = [];
  }
}
