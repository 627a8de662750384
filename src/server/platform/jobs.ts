import type { Brands } from '@/server/tenants/serving/registry';
import type { Tenant } from '@/server/tenants/tenant';
import type { Clock } from './clock';
import type { BrandContext, LedgerHooks } from './context';
import type { Db } from './db/database';
import type { SelfRequest } from './http/self-request';
import type { Keyring } from './keys/keyring';

export interface JobContext {
  db: Db;
  keys: Keyring;
  brands: Brands;
  nowMs: number;
  /** Reports a fault with one item, so that the job can go on to the next. */
  onError: (error: unknown, tenantId?: string) => void;
  warn: (message: string, tenantId?: string) => void;
  requestSelf: SelfRequest;
  ledgerHooks: LedgerHooks;
}

/**
 * Work that every node looks for on a timer. What is due is a row's own state, committed with whatever made it due, so
 * nothing is lost to a crash or downtime. A job has to be safe to run twice, and on two nodes at once.
 */
export interface Job {
  everyMs: number;
  run: (context: JobContext) => Promise<unknown>;
}

/** Returns how to stop, which waits for whatever is running. */
export function startJobs(
  jobs: readonly Job[],
  clock: Clock,
  services: Omit<JobContext, 'nowMs'>,
): () => Promise<void> {
  const running = new Map<Job, Promise<unknown>>();
  const timers = jobs.map((job) =>
    setInterval(() => {
      if (running.has(job)) return;
      const run = job.run({ ...services, nowMs: clock.nowMs() }).catch(services.onError);
      running.set(
        job,
        run.finally(() => running.delete(job)),
      );
    }, job.everyMs),
  );
  return async () => {
    timers.forEach(clearInterval);
    await Promise.all(running.values());
  };
}

/** For a job that deletes what has expired. Every read checks expiry for itself, so this only frees space. */
export function cleanupJob(sweep: (db: Db, nowMs: number) => Promise<void>): Job {
  return { everyMs: 10 * 60_000, run: ({ db, nowMs }) => sweep(db, nowMs) };
}

export function brandContextOf(
  { db, keys, nowMs, requestSelf, ledgerHooks, warn }: JobContext,
  tenant: Tenant,
): BrandContext {
  return { db, keys, nowMs, requestSelf, ledgerHooks, tenant, warn: (message) => warn(message, tenant.id) };
}

/** Does each row's work in its brand. A brand that is not served waits, and one row's failure stops no other. */
export async function forEachRow<Row extends { tenantId: string }>(
  job: JobContext,
  rows: readonly Row[],
  work: (context: BrandContext, row: Row) => Promise<unknown>,
): Promise<void> {
  for (const row of rows) {
    const tenant = job.brands.byId(row.tenantId);
    if (tenant) await work(brandContextOf(job, tenant), row).catch((error) => job.onError(error, tenant.id));
  }
}
