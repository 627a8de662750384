import { and, eq } from 'drizzle-orm';
import { hasDuty } from '../../ledger/protection/barriers';
import { provenAccountIds } from '../../ledger/protection/persons';
import { changeSafeguards } from '../../ledger/protection/safeguards';
import { isRealityCheckDue } from '../../ledger/protection/sittings';
import { readStanding, type Standing } from '../../ledger/protection/standing';
import { sittings } from '../../ledger/protection/tables';
import { rowsOf } from '../../platform/db/rows';
import type { CallContext, Handlers } from '../../platform/http/feature';
import { Refusal } from '../../platform/http/refusal';
import { ownChange } from './own-change';

async function countFromNow(tx: CallContext, { sitting }: Standing): Promise<void> {
  if (!sitting) return;
  await tx.db
    .update(sittings)
    .set({ checkedAtMs: tx.nowMs })
    .where(
      and(
        rowsOf(sittings, tx, { memberId: sitting.memberId }),
        eq(sittings.startedAtMs, sitting.startedAtMs),
      ),
    );
}

export const realityCheckHandlers = {
  setRealityCheck: ({ minutes = null }, context) =>
    ownChange(context, async (tx, { memberId }) => {
      if (minutes === null && hasDuty(tx, 'realityCheck')) throw new Refusal(409, 'reality_check_required');
      const standing = await readStanding(tx, memberId);
      if (isRealityCheckDue(standing, tx.nowMs)) throw new Refusal(409, 'reality_check_due');
      if (standing.realityMinutes === null) await countFromNow(tx, standing);
      for (const id of await provenAccountIds(tx, memberId))
        await changeSafeguards(tx, id, { realityMinutes: minutes });
    }),

  acknowledgeRealityCheck: (_input, context) =>
    ownChange(context, async (tx, { memberId }) => {
      const standing = await readStanding(tx, memberId);
      // One that is not due cannot be put off in advance.
      if (isRealityCheckDue(standing, tx.nowMs)) await countFromNow(tx, standing);
    }),
} satisfies Partial<Handlers>;
