import { type CallContext, callerId, inTransaction } from '@/server/platform/context';
import type { Protection } from '@/shared/features/protection/endpoints/member';
import { describeProtection } from './describe';
import { updateProtectionRecord } from './records';
import type { ProtectionRecord } from './tables';

/** Changes the caller's protection under its lock, and answers with its new state. `work` gives the row's changes. */
export function changeOwnProtection(
  context: CallContext,
  work: (
    tx: CallContext,
    row: ProtectionRecord,
  ) => Promise<void> | Promise<Partial<ProtectionRecord>> | Partial<ProtectionRecord>,
): Promise<Protection> {
  const memberId = callerId(context);
  return inTransaction(context, async (tx) => {
    const changes = await work(tx, await updateProtectionRecord(tx, memberId));
    if (changes) await updateProtectionRecord(tx, memberId, changes);
    return describeProtection(tx, memberId);
  });
}
