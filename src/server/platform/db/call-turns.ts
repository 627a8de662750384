import type { Scope } from './database';
import { DatabaseSilent, isSilence, PoolFull } from './failures';
import { type Share, Shares } from './shares';
import { CALL_LIMITS, WAIT_MS } from './time-limits';

/**
 * How many of a node's connections for calls each may have at once. A subject's share is larger than an actor's, so
 * that one stuck actor cannot use up that of someone they are paying.
 */
export const SHARE_SIZES = { all: 10, brand: 8, actor: 2, subject: 3 };

/** Runs `work` when it is its turn for a connection. */
export type InTurn = <T>(mayLock: boolean, work: () => Promise<T>) => Promise<T>;

/** A plain read waits for no row, so a member whose writes are stuck can still look. */
function sharesOf({ tenantId, actorId, subjectId, isLong }: Scope, mayLock: boolean): Share[] {
  const shares: Share[] = tenantId ? [[tenantId, SHARE_SIZES.brand]] : [];
  if (!mayLock && !isLong) return shares;
  if (actorId) shares.push([`${tenantId} by ${actorId}`, SHARE_SIZES.actor]);
  if (subjectId) shares.push([`${tenantId} about ${subjectId}`, SHARE_SIZES.subject]);
  return shares;
}

/** How much longer one call may wait, over all of its statements. */
export class Allowance {
  leftMs = WAIT_MS;
  /** Its later statements then fail at once, or each would wait as long again. */
  hasMetSilence = false;
  private spentUntilMs = 0;

  /** Statements that wait side by side spend the same time. */
  spendSince(startMs: number): void {
    const nowMs = performance.now();
    this.leftMs -= nowMs - Math.max(startMs, this.spentUntilMs);
    this.spentUntilMs = nowMs;
  }
}

/** Calls wait for connections here, where they hold nothing, and not in the database behind a lock. */
export class CallTurns {
  private readonly shares = new Shares(SHARE_SIZES.all);

  constructor(private readonly isReachable: () => Promise<boolean>) {}

  /** Outside a call, each statement has an allowance of its own. */
  of(scope: Scope, ofCall?: Allowance): InTurn {
    return async (mayLock, work) => {
      const allowance = ofCall ?? new Allowance();
      if (allowance.hasMetSilence) throw new DatabaseSilent();
      const [wanted, startMs] = [sharesOf(scope, mayLock), performance.now()];
      const isAdmitted = await this.shares.take(wanted, allowance.leftMs);
      allowance.spendSince(startMs);
      try {
        // A frozen database fills the pool too.
        if (!isAdmitted) throw (await this.isReachable()) ? new PoolFull() : new DatabaseSilent();
        const working = work().finally(() => this.shares.giveBack(wanted));
        return await (scope.isLong ? this.whileReachable(working) : working);
      } catch (error) {
        allowance.hasMetSilence ||= isSilence(error);
        throw error;
      }
    };
  }

  /** The silence of a long statement says nothing, so the database is asked now and then whether it is there. */
  private whileReachable<T>(working: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const ask = (): void => void this.isReachable().then((is) => is || reject(new DatabaseSilent()));
      const timer = setInterval(ask, CALL_LIMITS.statementMs);
      working.finally(() => clearInterval(timer)).then(resolve, reject);
    });
  }
}
