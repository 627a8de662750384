import { type CallContext, callerId, inTransaction } from '@/server/platform/context';
import type { Protection } from '@/shared/features/protection/endpoints/member';
import { describeProtection } from './describe';
import { changeSafeguards } from './safeguards';
import type { Safeguards } from './tables';

/** Changes the caller's protection under its lock, and answers with how it then stands. `work` gives the row's changes. */
export function ownChange(
  context: CallContext,
  work: (
    tx: CallContext,
    row: Safeguards,
  ) => Promise<void> | Promise<Partial<Safeguards>> | Partial<Safeguards>,
): Promise<Protection> {
  const memberId = callerId(context);
  return inTransaction(context, async (tx) => {
    const changes = await work(tx, await changeSafeguards(tx, memberId));
    if (changes) await changeSafeguards(tx, memberId, changes);
    return describeProtection(tx, memberId);
  });
}
