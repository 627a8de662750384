import type { Db, Scope } from './database';

/**
 * The same database for work that a request waits for: under short time limits, and with a share of the connections,
 * so that calls which are stuck behind one lock leave the rest for others. A transaction already has its connection,
 * and the embedded database has only one, so these are given back as they are.
 */
export function forCalls(db: Db, scope: Scope = {}): Db {
  return db.scoped?.(scope) ?? db;
}

export function withScope<C extends { db: Db }>(context: C, scope: Scope): C {
  return { ...context, db: forCalls(context.db, scope) };
}
