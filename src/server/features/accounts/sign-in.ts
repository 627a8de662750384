import { screenSignIn } from '@/server/features/protection/public';
import { type CallContext, inTransaction } from '@/server/platform/context';
import { Refusal } from '@/server/platform/http/refusal';
import type { CheckMethod, ExtraCheck, SignedIn } from '@/shared/features/accounts/endpoints/parts';
import { replaceCredentials } from './credentials';
import type { Spend } from './proofs/codes';
import { recognisedKinds, rememberDeviceAndNetwork, USUAL_KINDS } from './store/known-devices';
import { updateMember } from './store/members';
import { openSession, type SessionTerms } from './store/sessions';
import { recordSignIn, refuseIfSuspended } from './store/sign-ins';
import { type Changes, issueTicket } from './store/tickets';
import type { Member } from './tables';

/** What the person has just proved. A hand-off link and one click prove only that a browser was signed in before. */
export type Factor = 'password' | 'sms' | 'email' | 'social' | 'handOff' | 'oneClick';

/** Without an authenticator, only a password needs a second proof, since it can be known to others. */
function otherMethods({ tenant }: CallContext, member: Member, proved: Factor): CheckMethod[] {
  const isOff = tenant.operations.accounts?.checkUnknownAddress === false || member.origin === 'demo';
  if (proved !== 'password' || isOff) return [];
  const held = { sms: member.phoneVerified, email: member.emailVerified };
  const strong = (['sms', 'email'] as const).filter((method) => held[method]);
  // A name is easy to learn, so it must not open a way round anything better.
  return strong.length === 0 && member.profile.payeeName ? ['payeeName'] : strong;
}

function hintFor(method: CheckMethod, { phone, email }: Member): string | undefined {
  if (method === 'sms') return `•••${phone?.slice(-3)}`;
  return method === 'email' ? email?.replace(/^(.).*@/u, '$1•••@') : undefined;
}

/** Opens the session of a member who has passed every check. */
export async function completeSignIn(
  context: CallContext,
  member: Member,
  terms: SessionTerms,
): Promise<SignedIn> {
  await screenSignIn(context, member);
  if (member.firstLoginAtMs === null) await updateMember(context, member, { firstLoginAtMs: context.nowMs });
  // Whoever made the account has seen its password, and could not accept the terms or answer for its holder.
  const isUnclaimed =
    context.tenant.flags.PASS3 && member.origin === 'given' && member.termsAcceptedAtMs === null;
  return openSession(context, member, {
    provedAtMs: context.nowMs,
    ...terms,
    ...(isUnclaimed && { forcedChange: 'given' }),
  });
}

/** Refuses a sign-in for now, with a ticket that finishes it. `changes` wait in the ticket. */
async function requireExtraCheck(
  context: CallContext,
  member: Member,
  pending: { methods: CheckMethod[]; terms: SessionTerms; changes?: Changes },
  always?: boolean,
): Promise<never> {
  const ticket = await issueTicket(context, 'extraCheck', {
    memberId: member.id,
    epoch: member.epoch,
    ...pending,
  });
  const methods = pending.methods.map((method) => ({ method, hint: hintFor(method, member) }));
  await recordSignIn(context, member, 'extraCheck');
  throw new Refusal(403, 'extra_check_needed', undefined, { ticket, methods, always } satisfies ExtraCheck);
}

/** Signs in a member who has proved one factor, unless another is needed here: then it refuses, asking for that. */
export async function signIn(
  context: CallContext,
  member: Member,
  proved: Factor,
  terms: SessionTerms = {},
): Promise<SignedIn> {
  await refuseIfSuspended(context, member);
  const known = await recognisedKinds(context, member);
  if (member.authenticatorSecret) {
    // One click and trust rest on the same cookie, so together they would be a single proof.
    const always = proved === 'oneClick';
    if (always || !known.includes('trusted'))
      await requireExtraCheck(context, member, { methods: ['authenticator'], terms }, always);
  } else {
    const methods = otherMethods(context, member, proved);
    if (methods.length > 0 && known.length === 0)
      await requireExtraCheck(context, member, { methods, terms });
  }
  const isProof = proved !== 'handOff' && proved !== 'oneClick';
  await rememberDeviceAndNetwork(context, member, isProof ? [...known, ...USUAL_KINDS] : known);
  return completeSignIn(context, member, terms);
}

/**
 * As `signIn`, for a sign-in that also replaces credentials. With an authenticator nothing changes until its code is
 * given, even on a trusted browser. `spend` uses up the proof.
 */
export async function signInWithChanges(
  context: CallContext,
  member: Member,
  proved: Factor,
  { changes, spend, terms = {} }: { changes: Changes; spend?: Spend; terms?: SessionTerms },
): Promise<SignedIn> {
  await refuseIfSuspended(context, member);
  const changed = await inTransaction(context, async (tx) => {
    await spend?.(tx);
    return member.authenticatorSecret ? undefined : replaceCredentials(tx, member, changes);
  });
  return changed
    ? signIn(context, changed, proved, terms)
    : requireExtraCheck(context, member, { methods: ['authenticator'], terms, changes });
}
