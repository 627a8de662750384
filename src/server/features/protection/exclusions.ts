import { Temporal } from 'temporal-polyfill';
import { memberById } from '@/server/features/accounts/public';
import type { CallContext } from '@/server/platform/context';
import { Refusal } from '@/server/platform/http/refusal';
import { notifyMembers } from '@/server/platform/live/notices';
import type { Input } from '@/shared/api/endpoints';
import type { ExclusionKind } from '@/shared/features/protection/kinds';
import { lockIdentities } from './persons';
import { updateProtectionRecord, syncIdentityHashes, widenExclusionsOf } from './records';
import { exclusions } from './tables';

export interface Terms extends Omit<Input<'exclude'>, 'kind'> {
  kind: ExclusionKind;
  reason?: string;
}

/** An exclusion cannot be undone, so an ambiguous length is refused. */
function endOf({ tenant, nowMs }: CallContext, { kind, days, months, indefinite }: Terms): number | null {
  const refuse = (field: string, why: string): never => {
    throw new Refusal(400, 'invalid_field', { 0: field, 1: why });
  };
  const given = [days, months, indefinite || undefined].filter((each) => each !== undefined).length;
  if (kind === 'closure') return given === 0 ? null : refuse('kind', '"closure" takes no length');
  if (kind === 'timeOut')
    return days && given === 1
      ? nowMs + days * 86_400_000
      : refuse('days', 'must be the only length of a time-out');
  if (days || given !== 1) refuse('months', 'or "indefinite" must be the only length of an exclusion');
  const now = Temporal.Instant.fromEpochMilliseconds(nowMs).toZonedDateTimeISO(tenant.identity.timeZone);
  return months ? now.add({ months }).epochMilliseconds : null;
}

/** Exclusions add up, so a short one never cuts a long one short. */
export async function startExclusion(tx: CallContext, memberId: string, terms: Terms): Promise<void> {
  const endsAtMs = endOf(tx, terms);
  const member = await memberById(tx, memberId);
  if (member.isTrial) throw new Refusal(409, 'member_is_trial');
  // Without the lock, an account that the same person is registering at this moment could escape the exclusion.
  await lockIdentities(tx);
  await syncIdentityHashes(tx, member);
  const { tenantId } = await updateProtectionRecord(tx, memberId);
  const { kind, reason } = terms;
  await tx.db
    .insert(exclusions)
    .values({ tenantId, memberId, kind, identityHashes: [], endsAtMs, reason, createdAtMs: tx.nowMs });
  await widenExclusionsOf(tx, memberId);
  await notifyMembers(tx, [memberId], 'rewards');
}
