import { and, desc, eq, gt, type SQL, sql } from 'drizzle-orm';
import type { CallContext, Caller } from '@/server/platform/context';
import { Refusal } from '@/server/platform/http/refusal';
import { digest, randomToken } from '@/server/platform/tokens';
import type { SignedIn } from '@/shared/features/accounts/endpoints/parts';
import { audienceOf } from '@/shared/member-types';
import { SIGNED_IN_COOKIE } from '@/shared/storage-keys';
import { type Member, members, type Session, sessions } from '../tables';
import { identifyDevice } from './known-devices';
import { describeMember, factsOf, ofBrand } from './members';
import { recordSignIn, refuseIfSuspended } from './sign-ins';

const HOUR_MS = 3_600_000;
const LIFE_MS = 12 * HOUR_MS;
export const REMEMBERED_LIFE_MS = 24 * HOUR_MS;
const DEFAULT_IDLE_MINUTES = 120;
/** Activity is written this often at most, so that most calls only read. */
const TOUCH_INTERVAL_MS = 15_000;

export type SessionTerms = Partial<
  Pick<Session, 'remembered' | 'firstLogin' | 'forcedChange' | 'provedAtMs' | 'expiresAtMs'>
>;

/** "Remember me" lifts the brand's idle limit, and never the jurisdiction's. */
function isLive(context: CallContext): SQL | undefined {
  const { tenant, nowMs } = context;
  const byLaw = tenant.jurisdiction?.idleSignOutMinutes ?? REMEMBERED_LIFE_MS / 60_000;
  const usual = Math.min(byLaw, tenant.operations.accounts?.idleMinutes ?? DEFAULT_IDLE_MINUTES);
  const seenWithin = (minutes: number): SQL => gt(sessions.lastSeenAtMs, nowMs - minutes * 60_000);
  return and(
    ofBrand(context),
    eq(sessions.epoch, members.epoch),
    gt(sessions.expiresAtMs, nowMs),
    sql`case when ${sessions.remembered} then ${seenWithin(byLaw)} else ${seenWithin(usual)} end`,
  );
}

export function liveSessions(
  context: CallContext,
  by: 'id' | 'tokenHash' | 'memberId',
  value: string,
): Promise<{ session: Session; member: Member }[]> {
  return context.db
    .select({ session: sessions, member: members })
    .from(sessions)
    .innerJoin(members, and(eq(members.tenantId, sessions.tenantId), eq(members.id, sessions.memberId)))
    .where(and(eq(sessions[by], value), isLive(context)))
    .orderBy(desc(sessions.lastSeenAtMs));
}

export async function callingSession(context: CallContext): Promise<{ session: Session; member: Member }> {
  const [found] = context.caller ? await liveSessions(context, 'id', context.caller.sessionId) : [];
  if (!found) throw new Refusal(401, 'session_expired');
  return found;
}

function isSession({ tenantId, id }: Session): SQL | undefined {
  return and(eq(sessions.tenantId, tenantId), eq(sessions.id, id));
}

export async function authenticate(
  token: string,
  context: CallContext,
  passive: boolean,
): Promise<Caller | undefined> {
  const { db, tenant, nowMs } = context;
  const [found] = await liveSessions(context, 'tokenHash', digest(token));
  if (!found) return undefined;
  const { session, member } = found;
  const audience = audienceOf(member.type);
  if (audience === 'trial' && !tenant.flags.FREEPLAY3) return undefined;
  if (!passive && nowMs - session.lastSeenAtMs >= TOUCH_INTERVAL_MS)
    await db.update(sessions).set({ lastSeenAtMs: nowMs }).where(isSession(session));
  return {
    memberId: member.id,
    sessionId: session.id,
    viewer: { audience, facts: factsOf(member, session) },
    mustChangePassword: session.forcedChange !== null,
  };
}

export async function openSession(
  context: CallContext,
  member: Member,
  terms: SessionTerms,
): Promise<SignedIn> {
  const { db, nowMs, ip, browser } = context;
  const firstTimeLogin = member.firstLoginAtMs === null && audienceOf(member.type) !== 'trial';
  const { remembered = false, firstLogin = firstTimeLogin, forcedChange = null, provedAtMs } = terms;
  await refuseIfSuspended(context, member);
  await recordSignIn(context, member, 'signedIn');
  const token = randomToken();
  await db.insert(sessions).values({
    tenantId: member.tenantId,
    memberId: member.id,
    epoch: member.epoch,
    tokenHash: digest(token),
    remembered,
    firstLogin,
    forcedChange,
    provedAtMs,
    lastSeenAtMs: nowMs,
    expiresAtMs: terms.expiresAtMs ?? nowMs + (remembered ? REMEMBERED_LIFE_MS : LIFE_MS),
    ip,
    deviceHash: identifyDevice(context),
    userAgent: browser.userAgent.slice(0, 300),
  });
  const cookieLifeMs = remembered ? REMEMBERED_LIFE_MS : undefined;
  browser.setCookie('session', token, cookieLifeMs);
  browser.setCookie(SIGNED_IN_COOKIE, '1', cookieLifeMs);
  return {
    token,
    firstTimeLogin,
    passwordExpired: Boolean(forcedChange),
    userInfo: describeMember(member, { firstLogin, forcedChange }),
  };
}

export async function closeSession({ db }: CallContext, session: Session): Promise<void> {
  await db.delete(sessions).where(isSession(session));
}

export function clearSessionCookies({ browser }: CallContext): void {
  browser.setCookie('session', '', 0);
  browser.setCookie(SIGNED_IN_COOKIE, '', 0);
}
