import { DrizzleQueryError, sql } from 'drizzle-orm';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

/**
 * The database, or a transaction on it. The embedded one has a single connection, so inside a transaction
 * a query that bypasses it waits for ever, and a call to a provider holds up everyone.
 */
export type Db = PgDatabase<PgQueryResultHKT>;

export interface Database {
  db: Db;
  embedded: boolean;
  /** Hears a channel until the function that it resolves to is called. `onResumed` follows a lost connection. */
  listen(
    channel: string,
    onMessage: (text: string) => void,
    onResumed: () => void,
  ): Promise<() => Promise<void>>;
  close(): Promise<void>;
}

/** The database cannot be used, for a reason that the operator can mend. */
export class DatabaseUnusable extends Error {}

/** Classes 08 and 57P of SQLSTATE, the system's codes, and what `pg` says when it has neither. */
const OUTAGE_CODE = /^(08|57P0|E(CONNREFUSED|CONNRESET|PIPE|NOENT|TIMEDOUT|HOSTUNREACH|NOTFOUND|AI_AGAIN))/;
const OUTAGE_MESSAGE = /^(Connection terminated|Client has encountered a connection error|timeout exceeded)/;

/** Whether a query failed because the database could not be reached, so that the same one may work later. */
export function isOutage(error: unknown): boolean {
  const cause = error instanceof DrizzleQueryError ? error.cause : undefined;
  const { code = '', message = '' } = (cause ?? {}) as { code?: string; message?: string };
  return OUTAGE_CODE.test(code) || OUTAGE_MESSAGE.test(message);
}

/** A host that is frozen or cut off leaves its connections open, and a query on one would wait for minutes. */
const ANSWER_MS = 5000;

export function isReachable(db: Db): Promise<boolean> {
  const answer = db.execute(sql`select 1`).then(
    () => true,
    () => false,
  );
  const silence = new Promise<boolean>((resolve) => setTimeout(resolve, ANSWER_MS, false).unref());
  return Promise.race([answer, silence]);
}

/** The name of the unique index that a failed statement ran into, if that is why it failed. */
export function violatedUnique(error: unknown): string | undefined {
  const cause = (error instanceof Error ? error.cause : undefined) ?? {};
  const { code, constraint } = cause as { code?: string; constraint?: string };
  return code === '23505' ? constraint : undefined;
}
