import { sql } from 'drizzle-orm';
import type PgBoss from 'pg-boss';
import type { BrandContext } from './context';
import type { Db } from './db/database';
import { brandContextOf, type Job, cleanupJob } from './jobs';
import { loggable } from './loggable';

/** Work that is long enough to share out among nodes, and to try again if one dies. */
export interface Queue<Data> {
  /** The sender may be used in a transaction, and the job then exists only if that commits. */
  sender: (db: Db) => Promise<(tx: Db, tenantId: string, data: Data) => Promise<unknown>>;
  /** For the feature's manifest. */
  jobs: Job[];
}

const RETRIES = { retryLimit: 3, retryDelay: 10, retryBackoff: true, expireInMinutes: 15 };

/** Any number will do, as long as every release uses this one. */
const SET_UP_LOCK_ID = 7_140_332;

type ScriptRunner = { exec: (script: string) => Promise<{ rows: [] }[]> };

function embeddedClientOf(db: Db): ScriptRunner | undefined {
  const { $client: client } = db as Db & { $client?: object };
  return client && 'exec' in client ? (client as ScriptRunner) : undefined;
}

/** pg-boss sends some scripts of several statements, which the embedded database takes only through `exec`. */
function connectionOf(db: Db): PgBoss.Db {
  const embedded = embeddedClientOf(db);
  return {
    async executeSql(script, params?: unknown[]) {
      if (!params && embedded)
        return (await embedded.exec(script)).findLast(({ rows }) => rows.length > 0) ?? { rows: [] };
      const query = { sql: script, params: params ?? [] };
      return db._.session.prepareQuery(query, undefined, undefined, false).execute() as Promise<{ rows: [] }>;
    },
  };
}

/** pg-boss keeps the jobs and runs no timer of its own: ours ask it, so that they stop with the server. */
async function startBoss(db: Db): Promise<PgBoss> {
  const { default: Boss } = await import('pg-boss');
  return new Boss({ db: connectionOf(db), supervise: false, schedule: false, deleteAfterDays: 1 }).start();
}

/** One node at a time, since two that create the same queue at once deadlock. */
function withSetUpLock(db: Db, work: (tx: Db) => Promise<unknown>): Promise<unknown> {
  if (embeddedClientOf(db)) return work(db);
  return db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(${SET_UP_LOCK_ID})`);
    await work(tx);
  });
}

async function openQueue(db: Db, name: string): Promise<PgBoss> {
  // The script that makes pg-boss's tables commits, which releases the lock. So it is taken again to create the queue.
  await withSetUpLock(db, startBoss);
  await withSetUpLock(db, async (tx) => (await startBoss(tx)).createQueue(name));
  return startBoss(db);
}

/** pg-boss answers "no job" when its query fails, so the failure is taken from the query itself. */
async function fetchJob<Data>(boss: PgBoss, db: Db, name: string): Promise<PgBoss.Job<Data> | undefined> {
  let query: Promise<{ rows: unknown[] }> | undefined;
  const [job] = await boss.fetch<Data>(name, {
    db: { executeSql: (...request) => (query = connectionOf(db).executeSql(...request)) },
  });
  await query;
  return job;
}

/** `work` has to be safe to run twice. A job whose brand is not served is dropped. */
export function durableQueue<Data>(
  name: string,
  work: (context: BrandContext, data: Data) => Promise<void>,
): Queue<Data> {
  const opened = new WeakMap<Db, Promise<PgBoss>>();
  const bossOf = (db: Db): Promise<PgBoss> => {
    const boss =
      opened.get(db) ??
      openQueue(db, name).catch((error: Error) => (opened.delete(db), Promise.reject(error)));
    opened.set(db, boss);
    return boss;
  };
  const worker: Job = {
    everyMs: 1000,
    async run(context) {
      const { db, brands, onError } = context;
      const boss = await bossOf(db);
      const next = (): Promise<PgBoss.Job<{ tenantId: string; data: Data }> | undefined> =>
        fetchJob(boss, db, name);
      for (let job = await next(); job; job = await next()) {
        const tenant = brands.byId(job.data.tenantId);
        try {
          if (tenant) await work(brandContextOf(context, tenant), job.data.data);
          await boss.complete(name, job.id);
        } catch (error) {
          // The database may refuse this too, which must not hide the first failure.
          await boss
            .fail(name, job.id, { message: loggable(error).message })
            .finally(() => onError(error, tenant?.id));
        }
      }
    },
  };
  return {
    async sender(db) {
      const boss = await bossOf(db);
      return (tx, tenantId, data) =>
        boss.send(name, { tenantId, data }, { ...RETRIES, db: connectionOf(tx) });
    },
    jobs: [worker, cleanupJob(async (db) => (await bossOf(db)).maintain())],
  };
}
