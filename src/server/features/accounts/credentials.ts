import type { CallContext } from '@/server/platform/context';
import { resetCounter } from '@/server/platform/rate-limits';
import { LIMITS } from './limits';
import { forgetDevicesAndNetworks } from './store/known-devices';
import { findMember, updateMember } from './store/members';
import type { MemberClaim } from './store/tickets';
import type { Member } from './tables';

export async function forgetFailedLogins(context: CallContext, { id }: Member): Promise<void> {
  for (const limit of [LIMITS.failedLoginsPerAccount, LIMITS.failuresBeforeCaptcha])
    await resetCounter(context, limit, id);
}

/** Changes a member's credentials, and ends all of their sessions, tickets and trusted devices. */
export async function replaceCredentials(
  context: CallContext,
  member: Member,
  changes: Partial<Member>,
): Promise<Member> {
  const changed = await updateMember(context, member, { ...changes, epoch: member.epoch + 1 });
  await forgetDevicesAndNetworks(context, member);
  if (changes.passwordHash) await forgetFailedLogins(context, member);
  return changed;
}

/** The member whom a ticket was issued to, unless the ticket is void. */
export async function ticketHolder(
  context: CallContext,
  claim: MemberClaim | undefined,
): Promise<Member | undefined> {
  const member = claim && (await findMember(context, 'id', claim.memberId));
  return member?.epoch === claim?.epoch ? member : undefined;
}
