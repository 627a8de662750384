import { randomUUID } from 'node:crypto';
import { memberById } from '@/server/features/accounts/public';
import { credit, hold, post } from '@/server/ledger/post';
import { overdrawnAmong } from '@/server/ledger/read';
import { reasonGiven } from '@/server/platform/audit';
import type { CallContext } from '@/server/platform/context';
import { rowsOf } from '@/server/platform/db/rows';
import { major, readAmount } from '@/server/platform/http/amounts';
import type { Handlers } from '@/server/platform/http/feature';
import { required } from '@/server/platform/http/field-refusals';
import { Refusal } from '@/server/platform/http/refusal';
import type { Input } from '@/shared/api/endpoints';
import { DEFAULT_RECEIPT_MINUTES } from '@/shared/features/wallet/terms';
import { allows } from '@/shared/features/wallet/withdrawal-machine';
import { changeDeposit, lockDeposit, payDeposit } from '../deposits/deposits';
import { type DepositRow, type WithdrawalRow, withdrawals } from '../tables';
import { advance, lockWithdrawal } from '../withdrawals/withdrawals';

type Decision = Input<'decideWithdrawal'>;

async function refuseIfWaiting(tx: CallContext, { memberId }: WithdrawalRow): Promise<void> {
  if ((await memberById(tx, memberId)).suspended) throw new Refusal(409, 'member_suspended');
  if ((await overdrawnAmong(tx, [memberId])).size > 0) throw new Refusal(409, 'member_overdrawn');
}

function refuseIfOthers({ staff }: CallContext, { status, claimedBy }: WithdrawalRow): void {
  if (status === 'requested' && claimedBy !== null && claimedBy !== staff?.username)
    throw new Refusal(409, 'being_paid', { 0: claimedBy });
}

const DECISIONS: Record<
  Decision['decision'],
  (tx: CallContext, row: WithdrawalRow, input: Decision) => Promise<WithdrawalRow | undefined>
> = {
  async pay(tx, row) {
    const { id, memberId, amountMinor, feeMinor } = row;
    const { nowMs, tenant } = tx;
    // Once it is claimed the money may have been sent, and that has to be recorded.
    if (row.claimedBy === null) await refuseIfWaiting(tx, row);
    await post(tx, {
      purpose: 'withdrawalPayout',
      reference: id,
      legs: [
        { memberId, account: 'held', amountMinor: -amountMinor },
        { account: 'payouts', amountMinor: amountMinor - feeMinor },
        { account: 'fees', amountMinor: feeMinor },
      ],
    });
    const windowMs = (tenant.operations.wallet?.receiptMinutes ?? DEFAULT_RECEIPT_MINUTES) * 60_000;
    return advance(tx, row, { type: 'pay', nowMs, windowMs }, { paidAtMs: nowMs, messageDueAtMs: nowMs });
  },

  async reject(tx, row, input) {
    const { id, memberId, amountMinor } = row;
    const reason = reasonGiven(input.reason);
    await post(tx, {
      purpose: 'withdrawalRelease',
      reference: id,
      note: reason,
      legs: hold(memberId, -amountMinor),
    });
    return advance(tx, row, { type: 'reject' }, { reason });
  },

  async refund(tx, row, { amount, reason }) {
    const sentMinor = row.amountMinor - row.feeMinor;
    const claimedMinor = sentMinor - (row.arrivedMinor ?? 0n);
    const missingMinor = amount ? readAmount(tx, amount).amountMinor : claimedMinor;
    if (missingMinor > claimedMinor) throw new Refusal(400, 'refund_too_large').about('amount');
    // There is no fee for a payment of which nothing arrived.
    const feeMinor = missingMinor === sentMinor ? row.feeMinor : 0n;
    const refundedMinor = missingMinor + feeMinor;
    await post(tx, {
      purpose: 'withdrawalRefund',
      reference: row.id,
      legs: [
        { memberId: row.memberId, account: 'available', amountMinor: refundedMinor },
        { account: 'payouts', amountMinor: -missingMinor },
        { account: 'fees', amountMinor: -feeMinor },
      ],
    });
    return advance(tx, row, { type: 'refund' }, { refundedMinor, reason: reason?.trim() || null });
  },

  force: (tx, row, { reason }) => advance(tx, row, { type: 'force' }, { reason: reasonGiven(reason) }),
};

/** One that was rejected or cancelled can still be confirmed, since a transfer can arrive late. */
function isOpenTo(decision: 'confirm' | 'reject', { method, status, reported }: DepositRow): boolean {
  return (
    (method === 'bank' || reported !== null) &&
    status !== 'paid' &&
    ((status !== 'failed' && status !== 'cancelled') || decision === 'confirm')
  );
}

/** Each runs inside the transaction that records its key and its audit event. */
export const decisionHandlers = {
  async decideDeposit({ id, decision, amount, reason }, tx) {
    const row = await lockDeposit(tx, id);
    if (!isOpenTo(decision, row)) throw new Refusal(409, 'already_decided');
    const arrivedMinor = (): bigint =>
      amount || row.reported !== null
        ? readAmount(tx, required(tx, 'amount', amount)).amountMinor
        : row.amountMinor;
    const { amountMinor } = await (decision === 'confirm'
      ? payDeposit(tx, row, arrivedMinor())
      : changeDeposit(tx, row, { status: 'failed', reason: reasonGiven(reason) }));
    return { memberId: row.memberId, amount: major(tx, amountMinor) };
  },

  async claimWithdrawal({ id, claim, claimedBy: shown }, tx) {
    const row = await lockWithdrawal(tx, { id });
    if (!allows(row.status, 'pay')) throw new Refusal(409, 'already_decided');
    const isStale = shown !== undefined && shown !== row.claimedBy;
    if (claim || isStale || tx.staff?.role !== 'admin') refuseIfOthers(tx, row);
    if (claim) await refuseIfWaiting(tx, row);
    const claimedBy = claim ? tx.staff?.username : null;
    await tx.db
      .update(withdrawals)
      .set({ claimedBy })
      .where(rowsOf(withdrawals, tx, { id }));
    return { memberId: row.memberId, amount: major(tx, row.amountMinor) };
  },

  async decideWithdrawal(input, tx) {
    const row = await lockWithdrawal(tx, { id: input.id });
    if (!allows(row.status, input.decision)) throw new Refusal(409, 'already_decided');
    refuseIfOthers(tx, row);
    const decided = await DECISIONS[input.decision](tx, row, input);
    return { memberId: row.memberId, amount: major(tx, decided?.refundedMinor ?? row.amountMinor) };
  },

  async adjustBalance({ memberId, direction, amount, reason }, tx) {
    const { amountMinor } = readAmount(tx, amount);
    const note = reasonGiven(reason);
    if ((await memberById(tx, memberId)).isTrial) throw new Refusal(409, 'member_is_trial');
    const legs = credit(memberId, direction === 'credit' ? amountMinor : -amountMinor, 'adjustments');
    await post(tx, { purpose: 'adjustment', reference: randomUUID(), note, legs });
    return { memberId, amount: major(tx, amountMinor) };
  },
} satisfies Partial<Handlers>;
