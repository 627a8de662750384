import { and, eq } from 'drizzle-orm';
import type { CallContext } from '@/server/platform/context';
import { rowsOf } from '@/server/platform/db/rows';
import type { Handlers } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { jurisdictionRequires } from './barriers';
import { changeOwnProtection } from './change-own-protection';
import { verifiedAccountIds } from './persons';
import { isRealityCheckDue } from './play-sessions';
import { updateProtectionRecord } from './records';
import { readProtectionState, type ProtectionState } from './state';
import { playSessions } from './tables';

async function countFromNow(tx: CallContext, { playSession }: ProtectionState): Promise<void> {
  if (!playSession) return;
  await tx.db
    .update(playSessions)
    .set({ checkedAtMs: tx.nowMs })
    .where(
      and(
        rowsOf(playSessions, tx, { memberId: playSession.memberId }),
        eq(playSessions.startedAtMs, playSession.startedAtMs),
      ),
    );
}

export const realityCheckHandlers = {
  setRealityCheck: ({ minutes = null }, context) =>
    changeOwnProtection(context, async (tx, { memberId }) => {
      if (minutes === null && jurisdictionRequires(tx, 'realityCheck'))
        throw new Refusal(409, 'reality_check_required');
      const state = await readProtectionState(tx, memberId);
      if (isRealityCheckDue(state, tx.nowMs)) throw new Refusal(409, 'reality_check_due');
      if (state.realityMinutes === null) await countFromNow(tx, state);
      for (const id of await verifiedAccountIds(tx, memberId))
        await updateProtectionRecord(tx, id, { realityMinutes: minutes });
    }),

  acknowledgeRealityCheck: (_input, context) =>
    changeOwnProtection(context, async (tx, { memberId }) => {
      const state = await readProtectionState(tx, memberId);
      // One that is not due cannot be put off in advance.
      if (isRealityCheckDue(state, tx.nowMs)) await countFromNow(tx, state);
    }),
} satisfies Partial<Handlers>;
