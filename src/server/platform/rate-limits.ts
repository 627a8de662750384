import { and, eq, gt, lte, sql, type SQL } from 'drizzle-orm';
import ipaddr from 'ipaddr.js';
import type { CallContext } from './context';
import type { Db } from './db/database';
import { rateLimitCounters } from './db/tables';
import { type ErrorCode, Refusal } from './http/refusal';

export interface Limit {
  name: string;
  max: number;
  windowMinutes: number;
}

/** A limit, and the account, address or network that it is counted for. */
export type Counter = readonly [Limit, subject: string];

interface CounterValue {
  count: number;
  resetsAtMs: number;
}

type Context = Pick<CallContext, 'db' | 'keys' | 'tenant' | 'nowMs'>;

/** One household has a whole IPv6 /64, so that counts as one address. */
export function networkOf(ip: string): string {
  return ip.includes(':') ? ipaddr.IPv6.networkAddressFromCIDR(`${ip}/64`).toString() : ip;
}

function isCurrentWindow(
  { keys, tenant, nowMs }: Context,
  { name }: Limit,
  subject: string,
): SQL | undefined {
  return and(
    eq(rateLimitCounters.tenantId, tenant.id),
    eq(rateLimitCounters.key, keys.hash(name, subject)),
    gt(rateLimitCounters.resetsAtMs, nowMs),
  );
}

/** Counts one more in a single statement, so the count holds across nodes and parallel requests. */
export async function incrementCounter(
  { db, keys, tenant, nowMs }: Context,
  { name, windowMinutes }: Limit,
  subject: string,
): Promise<CounterValue> {
  const fresh = { count: 1, resetsAtMs: nowMs + windowMinutes * 60_000 };
  const isOver = lte(rateLimitCounters.resetsAtMs, nowMs);
  const [counter = fresh] = await db
    .insert(rateLimitCounters)
    // Hashed, since people type passwords into the username box.
    .values({ tenantId: tenant.id, key: keys.hash(name, subject), ...fresh })
    .onConflictDoUpdate({
      target: [rateLimitCounters.tenantId, rateLimitCounters.key],
      set: {
        count: sql`case when ${isOver} then 1 else ${rateLimitCounters.count} + 1 end`,
        resetsAtMs: sql`case when ${isOver} then excluded.resets_at else ${rateLimitCounters.resetsAtMs} end`,
      },
    })
    .returning();
  return counter;
}

async function readCurrentWindow(
  context: Context,
  limit: Limit,
  subject: string,
): Promise<CounterValue | undefined> {
  const [counter] = await context.db
    .select()
    .from(rateLimitCounters)
    .where(isCurrentWindow(context, limit, subject));
  return counter;
}

export async function readCount(context: Context, limit: Limit, subject: string): Promise<number> {
  return (await readCurrentWindow(context, limit, subject))?.count ?? 0;
}

export async function resetCounter(context: Context, limit: Limit, subject: string): Promise<void> {
  await context.db.delete(rateLimitCounters).where(isCurrentWindow(context, limit, subject));
}

function areLimitsOff({ tenant }: Context): boolean {
  return tenant.operations.rateLimits?.enabled === false;
}

function refuseUntil(context: Context, resetsAtMs: number): never {
  const retryAfterSeconds = Math.ceil((resetsAtMs - context.nowMs) / 1000);
  throw new Refusal(
    429,
    'too_many_requests',
    { count: Math.ceil(retryAfterSeconds / 60) },
    { retryAfterSeconds },
  );
}

/** Counts an attempt before it is made, so that a burst cannot slip under the limit. */
export async function countAttempt(context: Context, limit: Limit, subject: string): Promise<void> {
  if (areLimitsOff(context)) return;
  const { count, resetsAtMs } = await incrementCounter(context, limit, subject);
  if (count > limit.max) refuseUntil(context, resetsAtMs);
}

export async function refuseIfAtLimit(context: Context, counters: readonly Counter[]): Promise<void> {
  if (areLimitsOff(context)) return;
  for (const [limit, subject] of counters) {
    const counter = await readCurrentWindow(context, limit, subject);
    if (counter && counter.count >= limit.max) refuseUntil(context, counter.resetsAtMs);
  }
}

/** Counts `work` before it is done, and takes that back unless it succeeds. For actions that cost something only when they succeed. */
export async function limitSuccesses<T>(
  context: Context,
  counters: readonly Counter[],
  work: () => Promise<T>,
): Promise<T> {
  const counted: Counter[] = [];
  try {
    for (const counter of counters) {
      counted.push(counter);
      await countAttempt(context, ...counter);
    }
    return await work();
  } catch (error) {
    for (const counter of counted)
      await context.db
        .update(rateLimitCounters)
        .set({ count: sql`greatest(${rateLimitCounters.count} - 1, 0)` })
        .where(isCurrentWindow(context, ...counter));
    throw error;
  }
}

const WRONG_GUESSES: readonly ErrorCode[] = [
  'wrong_credentials',
  'staff_wrong_credentials',
  'wrong_password',
  'wrong_payment_password',
  'wrong_name',
  'captcha_wrong',
  'invalid_code',
  'code_expired',
];

/**
 * Counts only the times that `check` refuses a guess, so that many right ones at once all pass. A burst gains nothing by
 * it: the counters are read again after each check, and once one is full a right guess is refused like a wrong one.
 */
export async function limitGuesses<T>(
  context: Context,
  counters: readonly Counter[],
  check: () => Promise<T>,
): Promise<T> {
  await refuseIfAtLimit(context, counters);
  const result = await check().catch(async (error: unknown) => {
    if (error instanceof Refusal && WRONG_GUESSES.includes(error.errorCode))
      for (const counter of counters) await countAttempt(context, ...counter);
    throw error;
  });
  await refuseIfAtLimit(context, counters);
  return result;
}

export async function sweepRateLimitCounters(db: Db, nowMs: number): Promise<void> {
  await db.delete(rateLimitCounters).where(lte(rateLimitCounters.resetsAtMs, nowMs));
}
