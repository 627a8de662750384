import { and, eq, gt, lte, sql, type SQL } from 'drizzle-orm';
import ipaddr from 'ipaddr.js';
import type { CallContext } from './context';
import type { Db } from './db/database';
import { tallies } from './db/tables';
import { type ErrorCode, Refusal } from './http/refusal';

export interface Limit {
  name: string;
  max: number;
  windowMinutes: number;
}

/** A limit, and the account, address or network that it is counted for. */
export type Counter = readonly [Limit, subject: string];

interface Tally {
  count: number;
  resetsAtMs: number;
}

type Context = Pick<CallContext, 'db' | 'keys' | 'tenant' | 'nowMs'>;

/** One household has a whole IPv6 /64, so that counts as one address. */
export function networkOf(ip: string): string {
  return ip.includes(':') ? ipaddr.IPv6.networkAddressFromCIDR(`${ip}/64`).toString() : ip;
}

function running({ keys, tenant, nowMs }: Context, { name }: Limit, subject: string): SQL | undefined {
  return and(
    eq(tallies.tenantId, tenant.id),
    eq(tallies.key, keys.hash(name, subject)),
    gt(tallies.resetsAtMs, nowMs),
  );
}

/** Counts one more in a single statement, so the count holds across nodes and parallel requests. */
export async function addToTally(
  { db, keys, tenant, nowMs }: Context,
  { name, windowMinutes }: Limit,
  subject: string,
): Promise<Tally> {
  const fresh = { count: 1, resetsAtMs: nowMs + windowMinutes * 60_000 };
  const isOver = lte(tallies.resetsAtMs, nowMs);
  const [tally = fresh] = await db
    .insert(tallies)
    // Hashed, since people type passwords into the username box.
    .values({ tenantId: tenant.id, key: keys.hash(name, subject), ...fresh })
    .onConflictDoUpdate({
      target: [tallies.tenantId, tallies.key],
      set: {
        count: sql`case when ${isOver} then 1 else ${tallies.count} + 1 end`,
        resetsAtMs: sql`case when ${isOver} then excluded.resets_at else ${tallies.resetsAtMs} end`,
      },
    })
    .returning();
  return tally;
}

async function readRunning(context: Context, limit: Limit, subject: string): Promise<Tally | undefined> {
  const [tally] = await context.db
    .select()
    .from(tallies)
    .where(running(context, limit, subject));
  return tally;
}

export async function readTally(context: Context, limit: Limit, subject: string): Promise<number> {
  return (await readRunning(context, limit, subject))?.count ?? 0;
}

export async function clearTally(context: Context, limit: Limit, subject: string): Promise<void> {
  await context.db.delete(tallies).where(running(context, limit, subject));
}

function areOff({ tenant }: Context): boolean {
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
  if (areOff(context)) return;
  const { count, resetsAtMs } = await addToTally(context, limit, subject);
  if (count > limit.max) refuseUntil(context, resetsAtMs);
}

export async function refuseIfFull(context: Context, counters: readonly Counter[]): Promise<void> {
  if (areOff(context)) return;
  for (const [limit, subject] of counters) {
    const tally = await readRunning(context, limit, subject);
    if (tally && tally.count >= limit.max) refuseUntil(context, tally.resetsAtMs);
  }
}

/** Counts `work` before it is done, and takes that back unless it succeeds. For what costs something only if it happens. */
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
        .update(tallies)
        .set({ count: sql`greatest(${tallies.count} - 1, 0)` })
        .where(running(context, ...counter));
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
  await refuseIfFull(context, counters);
  const result = await check().catch(async (error: unknown) => {
    if (error instanceof Refusal && WRONG_GUESSES.includes(error.errorCode))
      for (const counter of counters) await countAttempt(context, ...counter);
    throw error;
  });
  await refuseIfFull(context, counters);
  return result;
}

export async function sweepTallies(db: Db, nowMs: number): Promise<void> {
  await db.delete(tallies).where(lte(tallies.resetsAtMs, nowMs));
}
