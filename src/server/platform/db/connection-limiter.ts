import type { Scope } from './database';
import { DatabaseSilent, isSilence, PoolFull } from './failures';
import { type Quota, Quotas } from './quotas';
import { CALL_LIMITS, WAIT_MS } from './time-limits';

/**
 * How many of a node's connections for calls each may have at once. A subject's quota is larger than an actor's, so
 * that one stuck actor cannot use up that of someone they are paying.
 */
export const QUOTA_SIZES = { all: 10, brand: 8, actor: 2, subject: 3 };

/** Runs `work` once a connection is available to it. */
export type WithConnection = <T>(mayLock: boolean, work: () => Promise<T>) => Promise<T>;

/** A plain read waits for no row, so a member whose writes are stuck can still look. */
function quotasOf({ tenantId, actorId, subjectId, isLong }: Scope, mayLock: boolean): Quota[] {
  const quotas: Quota[] = tenantId ? [[tenantId, QUOTA_SIZES.brand]] : [];
  if (!mayLock && !isLong) return quotas;
  if (actorId) quotas.push([`${tenantId} by ${actorId}`, QUOTA_SIZES.actor]);
  if (subjectId) quotas.push([`${tenantId} about ${subjectId}`, QUOTA_SIZES.subject]);
  return quotas;
}

/** How much longer one call may wait, over all of its statements. */
export class WaitBudget {
  leftMs = WAIT_MS;
  /** Its later statements then fail at once, or each would wait as long again. */
  hasTimedOut = false;
  private spentUntilMs = 0;

  /** Statements that wait side by side spend the same time. */
  spendSince(startMs: number): void {
    const nowMs = performance.now();
    this.leftMs -= nowMs - Math.max(startMs, this.spentUntilMs);
    this.spentUntilMs = nowMs;
  }
}

/** Calls wait for connections here, where they hold nothing, and not in the database behind a lock. */
export class ConnectionLimiter {
  private readonly quotas = new Quotas(QUOTA_SIZES.all);

  constructor(private readonly isReachable: () => Promise<boolean>) {}

  /** Outside a call, each statement has a budget of its own. */
  of(scope: Scope, ofCall?: WaitBudget): WithConnection {
    return async (mayLock, work) => {
      const budget = ofCall ?? new WaitBudget();
      if (budget.hasTimedOut) throw new DatabaseSilent();
      const [wanted, startMs] = [quotasOf(scope, mayLock), performance.now()];
      const isGranted = await this.quotas.acquire(wanted, budget.leftMs);
      budget.spendSince(startMs);
      try {
        // A frozen database fills the pool too.
        if (!isGranted) throw (await this.isReachable()) ? new PoolFull() : new DatabaseSilent();
        const working = work().finally(() => this.quotas.release(wanted));
        return await (scope.isLong ? this.whileReachable(working) : working);
      } catch (error) {
        budget.hasTimedOut ||= isSilence(error);
        throw error;
      }
    };
  }

  /** A long statement may send nothing for minutes, so the database is pinged meanwhile. */
  private whileReachable<T>(working: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const ask = (): void => void this.isReachable().then((is) => is || reject(new DatabaseSilent()));
      const timer = setInterval(ask, CALL_LIMITS.statementMs);
      working.finally(() => clearInterval(timer)).then(resolve, reject);
    });
  }
}
