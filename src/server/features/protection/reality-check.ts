import { and, eq } from 'drizzle-orm';
import type { CallContext } from '@/server/platform/context';
import { rowsOf } from '@/server/platform/db/rows';
import type { Handlers } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { hasDuty } from './barriers';
import { ownChange } from './own-change';
import { provenAccountIds } from './persons';
import { changeSafeguards } from './safeguards';
import { isRealityCheckDue } from './sittings';
import { readStanding, type Standing } from './standing';
import { sittings } from './tables';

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
