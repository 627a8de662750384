import type { CallContext } from '@/server/platform/context';
import { secretMatches } from '@/server/platform/credentials/secret-hash';
import { required } from '@/server/platform/http/field-refusals';
import { type ErrorCode, Refusal } from '@/server/platform/http/refusal';
import { limitGuesses } from '@/server/platform/rate-limits';
import { matchKey } from '@/shared/forms/typed-text';
import { LIMITS } from '../limits';
import { callingSession } from '../store/sessions';
import type { Member, Session } from '../tables';

const DEFAULT_MAX_AGE_DAYS = 90;

/** For this long after signing in, a member is not asked to authenticate again. */
const JUST_PROVED_MS = 5 * 60_000;

function isWeak({ tenant }: CallContext, password: string): boolean {
  const listed = tenant.operations.accounts?.weakPasswords ?? [];
  return listed.some((weak) => matchKey(weak) === matchKey(password));
}

export function refuseWeak(context: CallContext, password: string, field: string): void {
  if (isWeak(context, password)) throw new Refusal(400, 'weak_password').about(field);
}

export function reasonToChange(
  context: CallContext,
  member: Member,
  password: string,
): Session['forcedChange'] {
  const { flags, operations } = context.tenant;
  // Without PASS3 there is no way to change it.
  if (!flags.PASS3 || member.origin === 'demo') return null;
  if (isWeak(context, password)) return 'weak';
  const ageDays = (context.nowMs - (member.passwordSetAtMs ?? 0)) / 86_400_000;
  const isExpired = ageDays >= (operations.accounts?.passwordMaxAgeDays ?? DEFAULT_MAX_AGE_DAYS);
  return flags.PWDEXPFORCECHANGE3 && isExpired ? 'expired' : null;
}

export function mayHavePassword({ tenant }: CallContext, member: Member): boolean {
  return (
    member.passwordHash !== null || member.origin !== 'mobile' || Boolean(tenant.flags.MOBILENUMPASSREG3)
  );
}

export function isJustProved({ nowMs }: CallContext, { provedAtMs }: Session): boolean {
  return provedAtMs !== null && nowMs - provedAtMs < JUST_PROVED_MS;
}

/** Checks one of a signed-in member's secrets. Guesses are limited, since a token can be stolen. */
export async function confirmSecret(
  context: CallContext,
  member: Member,
  secret: { stored: string; typed: string | undefined; field: string; ifWrong: ErrorCode },
): Promise<void> {
  const typed = required(context, secret.field, secret.typed);
  await limitGuesses(context, [[LIMITS.wrongSecretsPerAccount, member.id]], async () => {
    if (!(await secretMatches(secret.stored, typed)))
      throw new Refusal(400, secret.ifWrong).about(secret.field);
  });
}

/** The caller, once shown to be the account's owner: by its password, or if it has none by a fresh sign-in. */
export async function confirmedOwner(
  context: CallContext,
  typed: string | undefined,
  field = 'password',
): Promise<Member> {
  const { session, member } = await callingSession(context);
  const stored = member.passwordHash;
  if (stored) await confirmSecret(context, member, { stored, typed, field, ifWrong: 'wrong_password' });
  else if (!isJustProved(context, session)) throw new Refusal(403, 'sign_in_again');
  return member;
}
