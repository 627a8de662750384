import { setImmediate } from 'node:timers/promises';
import { and, eq, gt, gte, isNotNull, isNull, lte, or } from 'drizzle-orm';
import { isActivityQueued } from '@/server/platform/activity';
import { periodAround } from '@/server/platform/calendar';
import { type BrandContext, inTransaction } from '@/server/platform/context';
import { rowsOf } from '@/server/platform/db/rows';
import type { Job } from '@/server/platform/jobs';
import { durableQueue } from '@/server/platform/queue';
import { KIND_FLAGS } from '@/shared/features/agents/kinds';
import { contracts, playSlots, type Schedule, schedules } from '../tables';
import { payPeriod } from './pay-period';
import { markSettledUntil, lockSettlement } from './progress';
import { isDue, periodFrom, scheduleOf, type Track } from './schedule';

/** If a queued job has not settled the period by then, another is queued. */
const SEND_AGAIN_MS = 5 * 60_000;

/** Where settling goes on from. Periods in which nobody played are passed over, so a long downtime costs nothing. */
async function nextStart(
  tx: BrandContext,
  { period, startMs, endMs }: Schedule,
): Promise<{ nextMs: number; hasPlay: boolean }> {
  const [first] = await tx.db
    .select({ startMs: playSlots.startMs })
    .from(playSlots)
    .where(and(eq(playSlots.tenantId, tx.tenant.id), gte(playSlots.startMs, startMs)))
    .orderBy(playSlots.startMs)
    .limit(1);
  const playedMs = Math.min(first?.startMs ?? Infinity, tx.nowMs);
  const nextMs = Math.max(endMs, periodAround(period, playedMs, tx.tenant.identity.timeZone).startMs);
  return { nextMs, hasPlay: playedMs < endMs };
}

async function hasContractsFrom(tx: BrandContext, { kind, period }: Track, ms: number): Promise<boolean> {
  const { startsAtMs, endsAtMs } = contracts;
  const isOfTrack = and(rowsOf(contracts, tx), eq(contracts.kind, kind), eq(contracts.period, period));
  const goesOn = and(isNotNull(startsAtMs), or(isNull(endsAtMs), gt(endsAtMs, ms)));
  return (
    (await tx.db.select({ id: contracts.id }).from(contracts).where(and(isOfTrack, goesOn)).limit(1)).length >
    0
  );
}

/** Settles the oldest period that has ended, and moves the schedule on with it. Resolves to whether it did. */
async function settleOne(tx: BrandContext, track: Track): Promise<boolean> {
  const { db, nowMs } = tx;
  const closedUntilMs = await lockSettlement(tx);
  const [schedule] = await db.select().from(schedules).where(scheduleOf(tx, track));
  if (!schedule || schedule.endMs > nowMs) return false;
  const { nextMs, hasPlay } = await nextStart(tx, schedule);
  // An agent whose dividend changed its period brings carry and debt from the earlier one.
  const isEarlier = and(
    eq(schedules.tenantId, tx.tenant.id),
    eq(schedules.kind, track.kind),
    lte(schedules.endMs, schedule.startMs),
  );
  if ((await isActivityQueued(tx, nextMs)) || (await db.$count(schedules, isEarlier)) > 0) {
    await db.update(schedules).set({ dueAtMs: nowMs }).where(scheduleOf(tx, track));
    return false;
  }
  if (hasPlay) await payPeriod(tx, schedule);
  await markSettledUntil(tx, Math.max(closedUntilMs, nextMs));
  await ((await hasContractsFrom(tx, track, nextMs))
    ? db
        .update(schedules)
        .set(periodFrom(tx, track, nextMs))
        .where(scheduleOf(tx, track))
    : db.delete(schedules).where(scheduleOf(tx, track)));
  return true;
}

/** A kind whose flag is off waits, and catches up once it is on again. */
export async function settleDue(context: BrandContext, track: Track): Promise<void> {
  if (!context.tenant.flags[KIND_FLAGS[track.kind]]) return;
  // The embedded database never gives the event loop a turn, which a long catch-up has to.
  while (await inTransaction(context, (tx) => settleOne(tx, track))) await setImmediate();
}

const settlements = durableQueue('settlement', settleDue);

const sendDueSettlements: Job = {
  everyMs: 1000,
  async run({ db, nowMs }) {
    if ((await db.$count(schedules, isDue(nowMs))) === 0) return;
    const send = await settlements.sender(db);
    await db.transaction(async (tx) => {
      const due = await tx
        .update(schedules)
        .set({ dueAtMs: nowMs + SEND_AGAIN_MS })
        .where(isDue(nowMs))
        .returning();
      for (const { tenantId, kind, period } of due) await send(tx, tenantId, { kind, period });
    });
  },
};

export const SETTLEMENT_JOBS = [sendDueSettlements, ...settlements.jobs];
