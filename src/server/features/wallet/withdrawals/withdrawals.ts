import { and, desc, inArray, notInArray } from 'drizzle-orm';
import { memberLabels } from '@/server/features/accounts/public';
import type { BrandContext, CallContext } from '@/server/platform/context';
import { timestampFields } from '@/server/platform/date-text';
import { found, rowsOf } from '@/server/platform/db/rows';
import { major } from '@/server/platform/http/amounts';
import { isSwitchedOn } from '@/server/platform/live/maintenance-switches';
import { notifyMembers } from '@/server/platform/live/notices';
import type { PayoutDetails, Withdrawal } from '@/shared/features/wallet/endpoints/parts';
import { step, type WithdrawalEvent } from '@/shared/features/wallet/withdrawal-machine';
import { OPEN_STATUSES } from '@/shared/features/wallet/withdrawal-statuses';
import { type WithdrawalRow, withdrawals } from '../tables';

/** Steps a locked withdrawal, and stores that with `changes`. Undefined if the event does not apply. */
export async function advance(
  tx: BrandContext,
  row: WithdrawalRow,
  event: WithdrawalEvent,
  changes: Partial<WithdrawalRow> = {},
): Promise<WithdrawalRow | undefined> {
  const next = step(row, event);
  if (!next) return undefined;
  await notifyMembers(tx, [row.memberId], 'wallet');
  const stored = tx.db
    .update(withdrawals)
    .set({ ...changes, ...next })
    .where(rowsOf(withdrawals, tx, { id: row.id }));
  return found(await stored.returning());
}

/** The clock stands still while the member cannot sign in to answer. */
async function cannotSignIn(tx: BrandContext, memberId: string): Promise<boolean> {
  if (tx.tenant.identity.maintenance?.enabled || (await isSwitchedOn(tx))) return true;
  return (await memberLabels(tx, [memberId])).get(memberId)?.suspended ?? false;
}

/**
 * Locks a withdrawal and brings its clock up to now. Everything that can end one comes through here, so whatever
 * races, the first decides and the rest find it decided.
 */
export async function lockWithdrawal(
  tx: BrandContext,
  which: { id: string; memberId?: string },
): Promise<WithdrawalRow> {
  const row = found(
    await tx.db
      .select()
      .from(withdrawals)
      .where(rowsOf(withdrawals, tx, which))
      .for('update'),
  );
  if (row.status !== 'awaitingReceipt' && row.status !== 'paused') return row;
  const running = row.status === 'paused' ? 'resume' : 'deadline';
  const type = (await cannotSignIn(tx, row.memberId)) ? 'pause' : running;
  return (await advance(tx, row, { type, nowMs: tx.nowMs })) ?? row;
}

export function masked({ bankName, accountName, accountNumber }: PayoutDetails): PayoutDetails {
  return { bankName, accountName, accountNumber: `••••${[...accountNumber].slice(-4).join('')}` };
}

export function describeWithdrawal(context: CallContext, row: WithdrawalRow): Withdrawal {
  const { id, status, proofIds, arrivedMinor, refundedMinor, deadlineMs } = row;
  const sentMinor = row.amountMinor - row.feeMinor;
  const leftMs = deadlineMs === null ? row.remainingMs : deadlineMs - context.nowMs;
  return {
    id,
    status,
    amount: major(context, row.amountMinor),
    fee: major(context, row.feeMinor),
    sent: major(context, sentMinor),
    ...(arrivedMinor !== null && {
      arrived: major(context, arrivedMinor),
      missing: major(context, sentMinor - arrivedMinor),
    }),
    refunded: refundedMinor === null ? undefined : major(context, refundedMinor),
    payTo: masked(row.payTo),
    secondsLeft: leftMs === null ? undefined : Math.max(0, Math.floor(leftMs / 1000)),
    proofIds,
    reason: row.reason ?? undefined,
    ...timestampFields(row.createdAtMs, context),
  };
}

export async function withdrawalsOf(context: CallContext, memberId: string): Promise<Withdrawal[]> {
  const [own, open] = [rowsOf(withdrawals, context, { memberId }), [...OPEN_STATUSES]];
  const select = () => context.db.select().from(withdrawals);
  const rows = await select()
    .where(and(own, inArray(withdrawals.status, open)))
    .unionAll(
      select()
        .where(and(own, notInArray(withdrawals.status, open)))
        .orderBy(desc(withdrawals.position))
        .limit(20),
    );
  return rows.sort((a, b) => b.position - a.position).map((row) => describeWithdrawal(context, row));
}
