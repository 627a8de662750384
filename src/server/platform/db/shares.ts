/** A name, and how many connections may be in use under it at once. */
export type Share = readonly [name: string, size: number];

interface Waiter {
  wanted: readonly Share[];
  admit: () => void;
}

/**
 * Decides who gets a pool's next connection. A waiter takes all of its shares at once or none, and holds nothing
 * meanwhile, so those behind it who want other shares go past.
 */
export class Shares {
  private readonly used = new Map<string, number>();
  private readonly waiters = new Set<Waiter>();
  private total = 0;

  constructor(private readonly poolSize: number) {}

  /** Resolves to whether they were had in time. */
  take(wanted: readonly Share[], waitMs: number): Promise<boolean> {
    if (this.tryToTake(wanted)) return Promise.resolve(true);
    return new Promise((resolve) => {
      const end = (isAdmitted: boolean): void => {
        clearTimeout(timer);
        this.waiters.delete(waiter);
        resolve(isAdmitted);
      };
      const timer = waitMs === Infinity ? undefined : setTimeout(end, Math.max(waitMs, 0), false);
      const waiter = { wanted, admit: () => end(true) };
      this.waiters.add(waiter);
    });
  }

  giveBack(taken: readonly Share[]): void {
    this.count(taken, -1);
    for (const { wanted, admit } of this.waiters) {
      if (this.total === this.poolSize) return;
      if (this.tryToTake(wanted)) admit();
    }
  }

  private tryToTake(wanted: readonly Share[]): boolean {
    const fits =
      this.total < this.poolSize && wanted.every(([name, size]) => (this.used.get(name) ?? 0) < size);
    if (fits) this.count(wanted, 1);
    return fits;
  }

  private count(shares: readonly Share[], change: number): void {
    this.total += change;
    for (const [name] of shares) {
      const count = (this.used.get(name) ?? 0) + change;
      if (count > 0) this.used.set(name, count);
      else this.used.delete(name);
    }
  }
}
