import { sql } from 'drizzle-orm';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import { isBusy } from './failures';

/** Whom a call's statements are for, which decides their quota of the node's connections. */
export interface Scope {
  /** Starts a call, with its own budget for waiting. */
  tenantId?: string;
  /** The member or member of staff who is acting. */
  actorId?: string;
  /** Whoever else it may have to lock, such as the recipient of a transfer. */
  subjectId?: string;
  /** Its statements may take minutes. */
  isLong?: boolean;
}

/**
 * The database, or a transaction on it. The embedded one has a single connection, so inside a transaction
 * a query that bypasses it waits for ever, and a call to a provider holds up everyone.
 */
export type Db = PgDatabase<PgQueryResultHKT> & { scoped?: (scope: Scope) => Db };

export interface Database {
  /** For work that may take as long as it needs. `forCalls` gives the one for requests. */
  db: Db;
  embedded: boolean;
  /** Whether it answers, however busy this node's connections are. */
  isReachable: () => Promise<boolean>;
  /** Whether a pooler such as PgBouncer stands between. */
  isPooled: () => Promise<boolean>;
  /** Listens to a channel until the function that it resolves to is called. `onResumed` follows a lost connection. */
  listen(
    channel: string,
    onMessage: (text: string) => void,
    onResumed: () => void,
    onError: (error: unknown) => void,
  ): Promise<() => Promise<void>>;
  close(): Promise<void>;
}

/** The database cannot be used, for a reason that the operator can mend. */
export class DatabaseUnusable extends Error {}

/** A host that is frozen or cut off leaves its connections open, and a query on one would wait for minutes. */
const ANSWER_MS = 5000;

export function respondsInTime(db: Db): Promise<boolean> {
  const answer = db.execute(sql`select 1`).then(() => true, isBusy);
  const silence = new Promise<boolean>((resolve) => setTimeout(resolve, ANSWER_MS, false).unref());
  return Promise.race([answer, silence]);
}

/** The name of the unique index that a failed statement ran into, if that is why it failed. */
export function violatedUnique(error: unknown): string | undefined {
  const cause = (error instanceof Error ? error.cause : undefined) ?? {};
  const { code, constraint } = cause as { code?: string; constraint?: string };
  return code === '23505' ? constraint : undefined;
}
