import { and, arrayContains, lt, sql } from 'drizzle-orm';
import type { CallContext } from '@/server/platform/context';
import { totpStep } from '@/server/platform/credentials/totp';
import { required } from '@/server/platform/http/field-refusals';
import { Refusal } from '@/server/platform/http/refusal';
import { limitGuesses } from '@/server/platform/rate-limits';
import { cleanCode } from '@/shared/forms/typed-text';
import { LIMITS } from '../limits';
import { readableCode, rowOf, updateMember } from '../store/members';
import { type Member, members } from '../tables';
import { confirmedOwner } from './passwords';

const RECOVERY_CODES = 10;

export const NO_AUTHENTICATOR = { authenticatorSecret: null, authenticatorStep: 0, recoveryCodeHashes: [] };

const wrongCode = (): Refusal => new Refusal(400, 'invalid_code').about('verificationCode');

/** As it may be copied from paper: in capitals, with spaces, or without its hyphen. */
function recoveryHash({ keys }: CallContext, { id }: Member, typed: string): string {
  const code = cleanCode(typed.normalize('NFKC').toLowerCase()).replace(/[^a-z\d]/g, '');
  return keys.hash('recovery code', id, code);
}

/** Replaces the member's recovery codes, along with `changes`. Only their hashes are kept. */
export async function issueRecoveryCodes(
  context: CallContext,
  member: Member,
  changes: Partial<Member> = {},
): Promise<string[]> {
  const codes = Array.from({ length: RECOVERY_CODES }, () => `${readableCode(5)}-${readableCode(5)}`);
  const recoveryCodeHashes = codes.map((code) => recoveryHash(context, member, code));
  await updateMember(context, member, { ...changes, recoveryCodeHashes });
  return codes;
}

/** Never accepts a code of a step at or before the last accepted. */
export async function verifyAppCode(
  { db, keys, nowMs }: CallContext,
  member: Member,
  sealedSecret: string,
  typed: string,
): Promise<void> {
  const step = totpStep(keys.unseal(sealedSecret), typed, nowMs) ?? 0;
  const isNew = and(rowOf(member), lt(members.authenticatorStep, step));
  const accepted = await db.update(members).set({ authenticatorStep: step }).where(isNew).returning();
  if (accepted.length === 0) throw wrongCode();
}

/** Takes the app's code, or spends a recovery code. Nothing else stands in for the app. */
export async function verifyAuthenticator(
  context: CallContext,
  member: Member,
  given?: string,
): Promise<void> {
  const typed = required(context, 'verificationCode', given);
  if (!member.authenticatorSecret) throw new Refusal(409, 'authenticator_changed');
  const hash = recoveryHash(context, member, typed);
  if (!member.recoveryCodeHashes.includes(hash))
    return verifyAppCode(context, member, member.authenticatorSecret, typed);
  const spent = await context.db
    .update(members)
    .set({ recoveryCodeHashes: sql`array_remove(${members.recoveryCodeHashes}, ${hash})` })
    .where(and(rowOf(member), arrayContains(members.recoveryCodeHashes, [hash])))
    .returning();
  if (spent.length === 0) throw wrongCode();
}

/** The caller, once they have shown that they hold both the account and its authenticator. */
export async function confirmedHolder(
  context: CallContext,
  { password, verificationCode }: { password?: string; verificationCode?: string },
): Promise<Member> {
  const member = await confirmedOwner(context, password);
  await limitGuesses(context, [[LIMITS.failedChecksPerAccount, member.id]], () =>
    verifyAuthenticator(context, member, verificationCode),
  );
  return member;
}
