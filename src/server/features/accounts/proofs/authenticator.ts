import { and, lt } from 'drizzle-orm';
import { newTotpSecret, totpStep, totpUri } from '../../../platform/credentials/totp';
import type { CallContext } from '../../../platform/http/feature';
import { Refusal } from '../../../platform/http/refusal';
import { rowOf } from '../store/members';
import { type Member, members } from '../tables';

export function newAuthenticator(issuer: string, account: string): { secret: string; uri: string } {
  const secret = newTotpSecret();
  return { secret, uri: totpUri(issuer, account, secret) };
}

/** Never accepts a code of a step at or before the last accepted. */
export async function passAuthenticator(
  { db, nowMs }: CallContext,
  member: Member,
  secret: string,
  typed: string,
): Promise<void> {
  const step = totpStep(secret, typed, nowMs) ?? 0;
  const isNew = and(rowOf(member), lt(members.authenticatorStep, step));
  const accepted = await db.update(members).set({ authenticatorStep: step }).where(isNew).returning();
  if (accepted.length === 0) throw new Refusal(400, 'invalid_code').about('verificationCode');
}
