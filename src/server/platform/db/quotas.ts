/** A name, and how many connections may be in use under it at once. */
export type Quota = readonly [name: string, size: number];

interface Waiter {
  wanted: readonly Quota[];
  grant: () => void;
}

/**
 * Decides who gets a pool's next connection. A waiter takes all of its quotas at once or none, and holds nothing
 * meanwhile, so those behind it who want other quotas go past.
 */
export class Quotas {
  private readonly used = new Map<string, number>();
  private readonly waiters = new Set<Waiter>();
  private total = 0;

  constructor(private readonly poolSize: number) {}

  /** Resolves to whether they were acquired in time. */
  acquire(wanted: readonly Quota[], waitMs: number): Promise<boolean> {
    if (this.tryToAcquire(wanted)) return Promise.resolve(true);
    return new Promise((resolve) => {
      const end = (isGranted: boolean): void => {
        clearTimeout(timer);
        this.waiters.delete(waiter);
        resolve(isGranted);
      };
      const timer = waitMs === Infinity ? undefined : setTimeout(end, Math.max(waitMs, 0), false);
      const waiter = { wanted, grant: () => end(true) };
      this.waiters.add(waiter);
    });
  }

  release(taken: readonly Quota[]): void {
    this.count(taken, -1);
    for (const { wanted, grant } of this.waiters) {
      if (this.total === this.poolSize) return;
      if (this.tryToAcquire(wanted)) grant();
    }
  }

  private tryToAcquire(wanted: readonly Quota[]): boolean {
    const fits =
      this.total < this.poolSize && wanted.every(([name, size]) => (this.used.get(name) ?? 0) < size);
    if (fits) this.count(wanted, 1);
    return fits;
  }

  private count(quotas: readonly Quota[], change: number): void {
    this.total += change;
    for (const [name] of quotas) {
      const count = (this.used.get(name) ?? 0) + change;
      if (count > 0) this.used.set(name, count);
      else this.used.delete(name);
    }
  }
}
