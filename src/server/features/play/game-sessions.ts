import { and, desc, eq, lte } from 'drizzle-orm';
import type { Db } from '../../platform/db/database';
import { statement } from '../../platform/db/statement';
import type { BrandContext, Caller } from '../../platform/http/feature';
import { digest } from '../../platform/tokens';
import { Declined } from '../../providers/aggregator/protocol';
import { noteActivity, standingSql } from '../accounts/queries';
import { gameSessions } from './tables';

const TOKEN_LIFE_MS = 6 * 3_600_000;

/** How long a launch counts as recent. */
const KEPT_MS = 60 * 86_400_000;

const ACTIVITY_GRAIN_MS = 60_000;

type Found = Record<'member_id' | 'sign_in_id' | 'game_code', string> & {
  suspended: boolean;
  created_ms: number;
  seen_ms: number | null;
};

const findSession = statement<Found>(
  'find_game_session',
  `select member_id, sign_in_id, game_code, suspended, (extract(epoch from created_at) * 1000)::float8 as created_ms,
     (extract(epoch from last_seen_at) * 1000)::float8 as seen_ms
   from game_sessions g, lateral ${standingSql('g.tenant_id', 'g.member_id', 'g.sign_in_id')} standing
   where tenant_id = $1 and token_hash = $2`,
);

export async function openGameSession(
  { db, tenant, nowMs }: BrandContext,
  { memberId, sessionId }: Caller,
  gameCode: string,
  token: string,
): Promise<void> {
  await db.insert(gameSessions).values({
    tenantId: tenant.id,
    tokenHash: digest(token),
    memberId,
    signInId: sessionId,
    gameCode,
    createdAtMs: nowMs,
  });
}

/** The game that a vendor's token is for, if it is this user's and still good. */
export async function launchedGameCode(
  context: BrandContext,
  user: string,
  token: string,
  isActivity = false,
): Promise<string> {
  const { db, tenant, nowMs } = context;
  const [session] = await findSession(db, tenant.id, digest(token));
  if (session?.member_id !== user) throw new Declined('RS_ERROR_INVALID_TOKEN');
  if (session.suspended) throw new Declined('RS_ERROR_USER_DISABLED');
  const idleLimitMs = (tenant.jurisdiction?.idleSignOutMinutes ?? Infinity) * 60_000;
  const idleMs = nowMs - (session.seen_ms ?? -Infinity);
  if (idleMs >= idleLimitMs || nowMs - session.created_ms >= TOKEN_LIFE_MS)
    throw new Declined('RS_ERROR_TOKEN_EXPIRED');
  if (isActivity && idleMs >= ACTIVITY_GRAIN_MS) await noteActivity(context, session.sign_in_id, nowMs);
  return session.game_code;
}

/** For a bet that came with no token: it keeps the sign-in of the member's last launch alive. */
export async function noteLastPlay(context: BrandContext, memberId: string, atMs: number): Promise<void> {
  const [last] = await context.db
    .select()
    .from(gameSessions)
    .where(and(eq(gameSessions.tenantId, context.tenant.id), eq(gameSessions.memberId, memberId)))
    .orderBy(desc(gameSessions.createdAtMs))
    .limit(1);
  if (last) await noteActivity(context, last.signInId, Math.min(atMs, context.nowMs));
}

export async function sweepGameSessions(db: Db, nowMs: number): Promise<void> {
  await db.delete(gameSessions).where(lte(gameSessions.createdAtMs, nowMs - KEPT_MS));
}
