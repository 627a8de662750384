import { and, desc, eq } from 'drizzle-orm';
import type { CallContext } from '@/server/platform/context';
import { Refusal } from '@/server/platform/http/refusal';
import { type Member, signIns } from '../tables';

type SignIn = typeof signIns.$inferSelect;

/** In order: each of these also names the ones after it. */
const BROWSERS = {
  Edge: /Edg/,
  Opera: /OPR/,
  'Samsung Internet': /SamsungBrowser/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  Android: /Android/,
  iOS: /iPhone|iPad/,
  Windows: /Windows/,
  ChromeOS: /CrOS/,
  macOS: /Mac OS/,
  Linux: /Linux/,
};

export function deviceName(userAgent: string): string {
  return [BROWSERS, SYSTEMS]
    .flatMap((names) => Object.entries(names).find(([, pattern]) => pattern.test(userAgent))?.[0] ?? [])
    .join(' · ');
}

export async function recordSignIn(
  { db, nowMs, ip, browser }: CallContext,
  member: Member,
  outcome: SignIn['outcome'],
): Promise<void> {
  const device = deviceName(browser.userAgent);
  await db
    .insert(signIns)
    .values({ tenantId: member.tenantId, memberId: member.id, outcome, ip, device, createdAtMs: nowMs });
}

export async function refuseIfSuspended(context: CallContext, member: Member): Promise<void> {
  if (member.suspendedAtMs === null) return;
  await recordSignIn(context, member, 'suspended');
  throw new Refusal(403, 'account_suspended');
}

export function signInsOf({ db }: CallContext, { tenantId, id }: Member): Promise<SignIn[]> {
  return db
    .select()
    .from(signIns)
    .where(and(eq(signIns.tenantId, tenantId), eq(signIns.memberId, id)))
    .orderBy(desc(signIns.position))
    .limit(50);
}
