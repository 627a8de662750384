import { and, eq, gt, lte, sql, type SQL } from 'drizzle-orm';
import ipaddr from 'ipaddr.js';
import type { Db } from './db/database';
import { tallies } from './db/tables';
import type { CallContext } from './http/feature';
import { Refusal } from './http/refusal';
import { digest } from './tokens';

export interface Limit {
  name: string;
  max: number;
  windowMinutes: number;
}

type Context = Pick<CallContext, 'db' | 'tenant' | 'nowMs'>;

/** One household has a whole IPv6 /64, so that counts as one address. */
export function networkOf(ip: string): string {
  return ip.includes(':') ? ipaddr.IPv6.networkAddressFromCIDR(`${ip}/64`).toString() : ip;
}

function running({ tenant, nowMs }: Context, { name }: Limit, subject: string): SQL | undefined {
  return and(
    eq(tallies.tenantId, tenant.id),
    eq(tallies.key, digest(name, subject)),
    gt(tallies.resetsAtMs, nowMs),
  );
}

/** Counts one more in a single statement, so the count holds across nodes and parallel requests. */
export async function addToTally(
  { db, tenant, nowMs }: Context,
  { name, windowMinutes }: Limit,
  subject: string,
): Promise<{ count: number; resetsAtMs: number }> {
  const fresh = { count: 1, resetsAtMs: nowMs + windowMinutes * 60_000 };
  const isOver = lte(tallies.resetsAtMs, nowMs);
  const [tally = fresh] = await db
    .insert(tallies)
    // Hashed, since people type passwords into the username box.
    .values({ tenantId: tenant.id, key: digest(name, subject), ...fresh })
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

export async function readTally(context: Context, limit: Limit, subject: string): Promise<number> {
  const [tally] = await context.db
    .select()
    .from(tallies)
    .where(running(context, limit, subject));
  return tally?.count ?? 0;
}

export async function clearTally(context: Context, limit: Limit, subject: string): Promise<void> {
  await context.db.delete(tallies).where(running(context, limit, subject));
}

/** Counts an attempt before it is made, so that a burst cannot slip under the limit. */
export async function countAttempt(context: Context, limit: Limit, subject: string): Promise<void> {
  if (context.tenant.operations.rateLimits?.enabled === false) return;
  const { count, resetsAtMs } = await addToTally(context, limit, subject);
  if (count > limit.max) refuseUntil(context, resetsAtMs);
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

/**
 * Counts only wrong guesses, so that many right ones at once all pass. A burst gains nothing by it: the tally is read
 * again after each check, and once it is full a right guess is refused like a wrong one.
 */
export async function limitGuesses(
  context: Context,
  limit: Limit,
  subject: string,
  check: () => Promise<boolean>,
): Promise<boolean> {
  const refuseIfFull = async (): Promise<void> => {
    if (context.tenant.operations.rateLimits?.enabled === false) return;
    const [tally] = await context.db
      .select()
      .from(tallies)
      .where(running(context, limit, subject));
    if (tally && tally.count >= limit.max) refuseUntil(context, tally.resetsAtMs);
  };
  await refuseIfFull();
  const isRight = await check();
  await (isRight ? refuseIfFull() : countAttempt(context, limit, subject));
  return isRight;
}

/** For a limit on failures: takes back an attempt that succeeded. */
export async function forgiveAttempt(context: Context, limit: Limit, subject: string): Promise<void> {
  await context.db
    .update(tallies)
    .set({ count: sql`greatest(${tallies.count} - 1, 0)` })
    .where(running(context, limit, subject));
}

export async function sweepTallies(db: Db, nowMs: number): Promise<void> {
  await db.delete(tallies).where(lte(tallies.resetsAtMs, nowMs));
}
