import type { CheckMethod, ExtraCheck, SignedIn } from '../../../shared/api/account-parts';
import type { CallContext } from '../../platform/http/feature';
import { Refusal } from '../../platform/http/refusal';
import { updateMember } from './store/members';
import { isKnownPlace, rememberPlace } from './store/places';
import { openSession, type SessionTerms } from './store/sessions';
import { recordSignIn, refuseIfSuspended } from './store/sign-ins';
import { issueTicket } from './store/tickets';
import type { Member } from './tables';
import { vetSignIn } from '../protection/queries';

/** What the person has just proved. */
export type Factor = 'password' | 'sms' | 'email' | 'social';

/**
 * The ways to pass the extra check. A password can be known to others, so it always needs a second proof, if the
 * account has any. Other factors need one only if the member has asked for it by adding an authenticator.
 */
function checkMethods(member: Member, proved: Factor): CheckMethod[] {
  if (proved !== 'password' && !member.authenticatorSecret) return [];
  const held = {
    authenticator: member.authenticatorSecret,
    sms: member.phoneVerified,
    email: member.emailVerified,
  };
  const strong = (['authenticator', 'sms', 'email'] as const).filter(
    (method) => held[method] && method !== proved,
  );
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
  await vetSignIn(context, member);
  if (member.firstLoginAtMs === null) await updateMember(context, member, { firstLoginAtMs: context.nowMs });
  return openSession(context, member, { provedAtMs: context.nowMs, ...terms });
}

/** Signs in a member who has proved one factor, unless the place is unknown: then it refuses, asking for another. */
export async function admit(
  context: CallContext,
  member: Member,
  proved: Factor,
  terms: SessionTerms = {},
): Promise<SignedIn> {
  await refuseIfSuspended(context, member);
  const isChecked =
    context.tenant.operations.accounts?.checkUnknownAddress !== false && member.origin !== 'demo';
  const methods = isChecked ? checkMethods(member, proved) : [];
  if (methods.length > 0 && !(await isKnownPlace(context, member))) {
    const ticket = await issueTicket(context, 'extraCheck', {
      memberId: member.id,
      epoch: member.epoch,
      methods,
      terms,
    });
    const check: ExtraCheck = {
      ticket,
      methods: methods.map((method) => ({ method, hint: hintFor(method, member) })),
    };
    await recordSignIn(context, member, 'extraCheck');
    throw new Refusal(403, 'extra_check_needed', undefined, check);
  }
  await rememberPlace(context, member);
  return completeSignIn(context, member, terms);
}
