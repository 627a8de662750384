import type PgBoss from 'pg-boss';
import { type Db, isOutage } from './db/database';
import type { BrandContext } from './http/feature';
import { brandContextOf, type Job, sweeping } from './jobs';
import { loggable } from './loggable';

/** Work that is long enough to share out among nodes, and to try again if one dies. */
export interface Queue<Data> {
  /** The sender may be used in a transaction, and the job then exists only if that commits. */
  sender: (db: Db) => Promise<(tx: Db, tenantId: string, data: Data) => Promise<unknown>>;
  /** For the feature's manifest. */
  jobs: Job[];
}

const RETRIES = { retryLimit: 3, retryDelay: 10, retryBackoff: true, expireInMinutes: 15 };

/** pg-boss sends some scripts of several statements, which the embedded database takes only through `exec`. */
function connectionOf(db: Db): PgBoss.Db {
  const { $client: client } = db as Db & { $client?: { exec?: (script: string) => Promise<{ rows: [] }[]> } };
  return {
    async executeSql(sql, params?: unknown[]) {
      if (!params && client?.exec)
        return (await client.exec(sql)).findLast(({ rows }) => rows.length > 0) ?? { rows: [] };
      const query = db._.session.prepareQuery({ sql, params: params ?? [] }, undefined, undefined, false);
      return query.execute().catch((error: Error) => {
        // pg-boss knows from PostgreSQL's own message that another node has just made its tables.
        throw !params && !isOutage(error) && error.cause instanceof Error ? error.cause : error;
      }) as Promise<{ rows: [] }>;
    },
  };
}

/** pg-boss keeps the jobs and runs no timer of its own: ours ask it, so that they stop with the server. */
async function openQueue(db: Db, name: string): Promise<PgBoss> {
  const { default: Boss } = await import('pg-boss');
  const boss = await new Boss({
    db: connectionOf(db),
    supervise: false,
    schedule: false,
    deleteAfterDays: 1,
  }).start();
  await boss.createQueue(name);
  return boss;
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
      const next = async (): Promise<PgBoss.Job<{ tenantId: string; data: Data }> | undefined> =>
        (await boss.fetch<{ tenantId: string; data: Data }>(name))[0];
      for (let job = await next(); job; job = await next()) {
        const tenant = brands.byId(job.data.tenantId);
        try {
          if (tenant) await work(brandContextOf(context, tenant), job.data.data);
          await boss.complete(name, job.id);
        } catch (error) {
          await boss.fail(name, job.id, { message: loggable(error).message });
          onError(error, tenant?.id);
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
    jobs: [worker, sweeping(async (db) => (await bossOf(db)).maintain())],
  };
}
