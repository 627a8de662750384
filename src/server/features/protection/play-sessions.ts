import { lt } from 'drizzle-orm';
import type { BrandContext } from '@/server/platform/context';
import type { Db } from '@/server/platform/db/database';
import { statement } from '@/server/platform/db/statement';
import { notifyMembers } from '@/server/platform/live/notices';
import { PERIOD_MINUTES } from '@/shared/features/protection/kinds';
import { readProtectionState, type ProtectionState } from './state';
import { playSessions } from './tables';

/** A longer pause ends a play session. It is shorter than any reality check's interval, so one bet never triggers a check. */
export const PAUSE_MS = 15 * 60_000;

/** Play is written this often at most, so that most bets only read. */
const WRITE_INTERVAL_MS = 30_000;

const extend = statement(
  'extend_play_session',
  `with extended as (
     update sittings set last_at = greatest(last_at, $3::timestamptz)
     where tenant_id = $1 and member_id = $2 and last_at >= $3::timestamptz - interval '${PAUSE_MS} milliseconds'
       and started_at = (select max(started_at) from sittings where tenant_id = $1 and member_id = $2)
     returning 1)
   insert into sittings (tenant_id, member_id, started_at, last_at, checked_at)
   select $1, $2, $3::timestamptz, $3::timestamptz, $4::timestamptz where not exists (select from extended)
   on conflict do nothing returning 1`,
);

/** A play session continues when the person switches to another of their accounts. */
async function recordPlay(
  context: BrandContext,
  { memberId, playSession }: ProtectionState,
  atMs: number,
  checkedAtMs = atMs,
): Promise<void> {
  const moments = [atMs, checkedAtMs].map((ms) => new Date(ms).toISOString());
  const sessionOwnerId =
    playSession && atMs - playSession.lastAtMs <= PAUSE_MS ? playSession.memberId : memberId;
  const started = await extend(context.db, context.tenant.id, sessionOwnerId, ...moments);
  // Their page then knows when to expect the reality check.
  if (started.length > 0) await notifyMembers(context, [memberId], 'protection');
}

export async function recordPlayNow(context: BrandContext, state: ProtectionState): Promise<void> {
  const { playSession } = state;
  if (!playSession || context.nowMs - playSession.lastAtMs >= WRITE_INTERVAL_MS)
    await recordPlay(context, state, context.nowMs);
}

/** For a stake that no guard saw. If it starts a new play session, a reality check that was due stays due. */
export async function recordPastPlay(context: BrandContext, memberId: string, atMs: number): Promise<void> {
  const state = await readProtectionState(context, memberId);
  await recordPlay(
    context,
    state,
    atMs,
    isRealityCheckDue(state, atMs) ? state.playSession?.checkedAtMs : atMs,
  );
}

/** The whole minutes that play at this moment would add to the play session. */
export function unrecordedMinutes({ playSession }: ProtectionState, nowMs: number): bigint {
  const sinceMs = nowMs - (playSession?.lastAtMs ?? nowMs);
  return sinceMs > PAUSE_MS ? 0n : BigInt(Math.floor(sinceMs / 60_000));
}

export function realityCheckAtMs({ playSession, realityMinutes }: ProtectionState): number {
  return playSession && realityMinutes ? playSession.checkedAtMs + realityMinutes * 60_000 : Infinity;
}

/** A check that came due during a play session stays due, so waiting does not get round it. */
export function isRealityCheckDue(state: ProtectionState, nowMs: number): boolean {
  return realityCheckAtMs(state) <= Math.min(nowMs, (state.playSession?.lastAtMs ?? 0) + PAUSE_MS);
}

export async function sweepPlaySessions(db: Db, nowMs: number): Promise<void> {
  await db.delete(playSessions).where(lt(playSessions.lastAtMs, nowMs - PERIOD_MINUTES.month * 60_000));
}
