/** What PostgreSQL enforces, so that it holds even when the node that should let go is frozen. Zero is no limit. */
export interface TimeLimits {
  lockMs: number;
  statementMs: number;
  /** Between two statements of a transaction. After it, the transaction is undone and its locks are free. */
  idleMs: number;
}

/** All the time that one call may spend waiting for connections. */
export const WAIT_MS = 6000;

/** With `WAIT_MS` and `SILENCE_MARGIN_MS`, a call that is stuck has its answer within 15 seconds. */
export const CALL_LIMITS: TimeLimits = { lockMs: 4000, statementMs: 7000, idleMs: 10_000 };

/** For reports and exports. */
export const LONG_CALL_LIMITS: TimeLimits = { ...CALL_LIMITS, statementMs: 300_000 };

/** For jobs, migrations and commands. They outwait any frozen node. */
export const BACKGROUND_LIMITS: TimeLimits = { lockMs: 120_000, statementMs: 0, idleMs: 60_000 };

/** A database that has said nothing this long after a statement's limit is frozen or cut off. */
export const SILENCE_MARGIN_MS = 1000;

/** A query that sets them, for the session or for the transaction alone. */
export function settingSql(
  { lockMs, statementMs, idleMs }: TimeLimits,
  until: 'session' | 'transaction',
): string {
  const settings = {
    lock_timeout: lockMs,
    statement_timeout: statementMs,
    idle_in_transaction_session_timeout: idleMs,
  };
  const calls = Object.entries(settings).map(
    ([name, ms]) => `set_config('${name}', '${ms}', ${until === 'transaction'})`,
  );
  return `select ${calls.join(', ')}`;
}
