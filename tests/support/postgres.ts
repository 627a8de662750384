import { expect, onTestFinished } from 'vitest';
import { openPostgres } from '@/server/platform/db/postgres';
import { startPgBouncer } from '../../scripts/pgbouncer.js';
import { rowsOf } from './database';

export const eventually = (read) => expect.poll(read, { timeout: 60_000 });

export const waitingOn = (db) =>
  rowsOf(
    db,
    "select query from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'",
  );

export function connect(url) {
  const database = openPostgres(url);
  onTestFinished(() => database.close());
  return database.db;
}

/** The same database's address through PgBouncer, for the length of one test. */
export async function pooled(url, settings) {
  const pooler = await startPgBouncer(url, settings);
  onTestFinished(pooler.stop);
  return pooler.url;
}

/** Runs a statement in a transaction that stays open, with its locks. Resolves to how to commit it. */
export function holding(db, statement) {
  return new Promise((held, failed) => {
    const ended = db.transaction(async (tx) => {
      await rowsOf(tx, statement);
      await new Promise((end) => {
        const letGo = () => (end(), ended);
        onTestFinished(letGo);
        held(letGo);
      });
    });
    ended.catch(failed);
  });
}
