import { and, eq, gt, lte, type SQL } from 'drizzle-orm';
import { periodAround } from '@/server/platform/calendar';
import type { BrandContext } from '@/server/platform/context';
import { type Schedule, schedules } from '../tables';

/** After a period's end, for the bets that are still on their way into it. */
const GRACE_MS = 5000;

export type Track = Pick<Schedule, 'kind' | 'period'>;

export function scheduleOf({ tenant }: BrandContext, { kind, period }: Track): SQL | undefined {
  return and(eq(schedules.tenantId, tenant.id), eq(schedules.kind, kind), eq(schedules.period, period));
}

export function isDue(nowMs: number): SQL {
  return lte(schedules.dueAtMs, nowMs);
}

/** It starts exactly where the last one ended, even if the brand has changed its time zone since. */
export function periodFrom(
  { tenant }: BrandContext,
  { period }: Track,
  startMs: number,
): Omit<Schedule, 'tenantId' | keyof Track> {
  const { endMs } = periodAround(period, startMs, tenant.identity.timeZone);
  return { startMs, endMs, dueAtMs: endMs + GRACE_MS };
}

/** Makes sure that the periods from a moment on will be settled. Call `lockSettlement` first. */
export async function settleFrom(tx: BrandContext, { kind, period }: Track, startMs: number): Promise<void> {
  const first = periodFrom(tx, { kind, period }, startMs);
  await tx.db
    .insert(schedules)
    .values({ tenantId: tx.tenant.id, kind, period, ...first })
    .onConflictDoUpdate({
      target: [schedules.tenantId, schedules.kind, schedules.period],
      set: first,
      setWhere: gt(schedules.startMs, startMs),
    });
}
