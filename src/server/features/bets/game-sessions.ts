import { createHmac, timingSafeEqual } from 'node:crypto';
import { and, desc, eq, lte } from 'drizzle-orm';
import { touchSession, sessionStatusSql } from '@/server/features/accounts/public';
import type { BrandContext, CallContext, Caller } from '@/server/platform/context';
import type { Db } from '@/server/platform/db/database';
import { statement } from '@/server/platform/db/statement';
import { digest, randomToken } from '@/server/platform/tokens';
import { Declined } from '@/server/providers/aggregator/protocol';
import { gameSessions } from './tables';

const TOKEN_LIFE_MS = 6 * 3_600_000;

/** How long a launch counts as recent. */
const KEPT_MS = 60 * 86_400_000;

const TOUCH_INTERVAL_MS = 60_000;

type SessionRow = Record<'member_id' | 'sign_in_id' | 'game_code', string> & {
  country: string | null;
  suspended: boolean;
  created_ms: number;
  seen_ms: number | null;
};

const findSession = statement<SessionRow>(
  'find_game_session',
  `select member_id, sign_in_id, game_code, country, suspended, (extract(epoch from created_at) * 1000)::float8 as created_ms,
     (extract(epoch from last_seen_at) * 1000)::float8 as seen_ms
   from game_sessions g, lateral ${sessionStatusSql('g.tenant_id', 'g.member_id', 'g.sign_in_id')} session_status
   where tenant_id = $1 and token_hash = $2`,
);

/** A token is signed with its member's id, since a prize can name it long after its launch has been deleted. */
async function signedToken(
  { db, keys, tenant }: BrandContext,
  memberId: string,
  nonce: string,
): Promise<string> {
  const key = await keys.serverKey(db, 'game tokens', randomToken);
  const signature = createHmac('sha256', key)
    .update(JSON.stringify([tenant.id, memberId, nonce]))
    .digest();
  return nonce + signature.subarray(0, 16).toString('base64url');
}

/** Resolves to the token for the vendor. */
export async function openGameSession(
  context: CallContext,
  { memberId, sessionId }: Caller,
  gameCode: string,
): Promise<string> {
  const { db, tenant, nowMs, country } = context;
  const token = await signedToken(context, memberId, randomToken());
  await db.insert(gameSessions).values({
    tenantId: tenant.id,
    tokenHash: digest(token),
    memberId,
    signInId: sessionId,
    gameCode,
    country,
    createdAtMs: nowMs,
  });
  return token;
}

/** Accepts any token that was ever this user's, however old. Resolves to its game, if that is still known. */
export async function checkPastLaunchToken(
  context: BrandContext,
  user: string,
  token: string,
): Promise<string | undefined> {
  const [session] = await findSession(context.db, context.tenant.id, digest(token));
  if (session?.member_id === user) return session.game_code;
  const expected = await signedToken(context, user, token.slice(0, token.length / 2));
  if (timingSafeEqual(Buffer.from(digest(expected)), Buffer.from(digest(token)))) return undefined;
  throw new Declined('RS_ERROR_INVALID_TOKEN');
}

/** The launch that a vendor's token is for, if it is this user's and still good. */
export async function requireLiveLaunch(
  context: BrandContext,
  user: string,
  token: string,
  isActivity = false,
): Promise<{ gameCode: string; country?: string }> {
  const { db, tenant, nowMs } = context;
  const [session] = await findSession(db, tenant.id, digest(token));
  if (session?.member_id !== user) throw new Declined('RS_ERROR_INVALID_TOKEN');
  if (session.suspended) throw new Declined('RS_ERROR_USER_DISABLED');
  const idleLimitMs = (tenant.jurisdiction?.idleSignOutMinutes ?? Infinity) * 60_000;
  const idleMs = nowMs - (session.seen_ms ?? -Infinity);
  if (idleMs >= idleLimitMs || nowMs - session.created_ms >= TOKEN_LIFE_MS)
    throw new Declined('RS_ERROR_TOKEN_EXPIRED');
  if (isActivity && idleMs >= TOUCH_INTERVAL_MS) await touchSession(context, session.sign_in_id, nowMs);
  return { gameCode: session.game_code, country: session.country ?? undefined };
}

export async function lastLaunch(
  context: BrandContext,
  memberId: string,
): Promise<typeof gameSessions.$inferSelect | undefined> {
  const [last] = await context.db
    .select()
    .from(gameSessions)
    .where(and(eq(gameSessions.tenantId, context.tenant.id), eq(gameSessions.memberId, memberId)))
    .orderBy(desc(gameSessions.createdAtMs))
    .limit(1);
  return last;
}

/** For a bet that came with no token: it keeps the sign-in of the member's last launch alive. */
export async function touchLastLaunchSession(
  context: BrandContext,
  memberId: string,
  atMs: number,
): Promise<void> {
  const last = await lastLaunch(context, memberId);
  if (last) await touchSession(context, last.signInId, Math.min(atMs, context.nowMs));
}

export async function sweepGameSessions(db: Db, nowMs: number): Promise<void> {
  await db.delete(gameSessions).where(lte(gameSessions.createdAtMs, nowMs - KEPT_MS));
}
