import { setTimeout as pause } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Clock } from '../clock';
import { type Encoded, sizeOf } from '../http/encoded';

const FRESH_MS = 60_000;

/** However many pages are stale, refreshing them takes no more than this share of a node's time. */
const REFRESH_SHARE = 0.1;

const MAX_PAUSE_MS = 1000;

export interface Rendered {
  page: Encoded;
  /** Whether rendering it again would give the same page. Asking costs far less than doing so. */
  isCurrent: () => Promise<boolean>;
}

interface Entry extends Rendered {
  render: () => Promise<Rendered>;
  staleAtMs: number;
}

/** Rendered pages. A burst on a cold page renders it once; a stale page is served until it has been refreshed. */
export class PageCache {
  private readonly entries: LRUCache<string, Entry>;
  private readonly rendering = new Map<string, Promise<Encoded>>();
  private refreshing: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  constructor(
    private readonly clock: Clock,
    private readonly onRefreshError: (error: unknown) => void,
    maxBytes: number,
  ) {
    this.entries = new LRUCache({ maxSize: maxBytes, sizeCalculation: ({ page }) => sizeOf(page) });
  }

  get bytes(): number {
    return this.entries.calculatedSize;
  }

  find(key: string): Encoded | undefined {
    const entry = this.entries.get(key);
    if (entry && this.clock.nowMs() >= entry.staleAtMs) {
      entry.staleAtMs = Infinity;
      this.refreshing = this.refreshing.then(() => this.refresh(key, entry));
    }
    return entry?.page;
  }

  add(key: string, render: () => Promise<Rendered>): Promise<Encoded> {
    const pending =
      this.rendering.get(key) ??
      render()
        .then(({ page, isCurrent }) => {
          this.entries.set(key, { page, isCurrent, render, staleAtMs: this.clock.nowMs() + FRESH_MS });
          return page;
        })
        .finally(() => this.rendering.delete(key));
    this.rendering.set(key, pending);
    return pending;
  }

  close(): void {
    this.isClosed = true;
  }

  /** A page that cannot be refreshed, as when the database is down, is kept and tried again in a minute. */
  private async refresh(key: string, entry: Entry): Promise<void> {
    if (this.isClosed || !this.entries.has(key)) return;
    const startMs = performance.now();
    try {
      if (!(await entry.isCurrent())) await this.add(key, entry.render);
    } catch (error) {
      this.onRefreshError(error);
    }
    entry.staleAtMs = this.clock.nowMs() + FRESH_MS;
    const restMs = (performance.now() - startMs) * (1 / REFRESH_SHARE - 1);
    await pause(Math.min(restMs, MAX_PAUSE_MS), undefined, { ref: false });
  }
}
