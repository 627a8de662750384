import { randomUUID } from 'node:crypto';
import type { Input } from '../../../../shared/api/endpoints';
import { allows } from '../../../../shared/lifecycles/withdrawal-machine';
import { DEFAULT_RECEIPT_MINUTES } from '../../../../shared/money/terms';
import { credit, post } from '../../../ledger/post';
import { reasonGiven } from '../../../platform/audit';
import type { CallContext, Handlers } from '../../../platform/http/feature';
import { required } from '../../../platform/http/field-refusals';
import { Refusal } from '../../../platform/http/refusal';
import { memberById } from '../../accounts/queries';
import { readAmount } from '../amounts';
import { changeDeposit, lockDeposit, payDeposit } from '../deposits/deposits';
import type { DepositRow, WithdrawalRow } from '../tables';
import { advance, lockWithdrawal } from '../withdrawals/withdrawals';

type Decision = Input<'decideWithdrawal'>;

const DECISIONS: Record<
  Decision['decision'],
  (tx: CallContext, row: WithdrawalRow, input: Decision) => Promise<unknown>
> = {
  async pay(tx, row) {
    const { id, memberId, amountMinor, feeMinor } = row;
    const { nowMs, tenant } = tx;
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
    await advance(tx, row, { type: 'pay', nowMs, windowMs }, { paidAtMs: nowMs, messageDueAtMs: nowMs });
  },

  async reject(tx, row, input) {
    const { id, memberId, amountMinor } = row;
    const reason = reasonGiven(input.reason);
    await post(tx, {
      purpose: 'withdrawalRelease',
      reference: id,
      note: reason,
      legs: [
        { memberId, account: 'held', amountMinor: -amountMinor },
        { memberId, account: 'available', amountMinor },
      ],
    });
    await advance(tx, row, { type: 'reject' }, { reason });
  },

  async refund(tx, row, { amount, reason }) {
    const sentMinor = row.amountMinor - row.feeMinor;
    const missingMinor = amount ? readAmount(tx, amount).amountMinor : sentMinor - (row.arrivedMinor ?? 0n);
    if (missingMinor > sentMinor) throw new Refusal(400, 'refund_too_large').about('amount');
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
    await advance(tx, row, { type: 'refund' }, { refundedMinor, reason: reason?.trim() || null });
  },

  force: (tx, row, { reason }) => advance(tx, row, { type: 'force' }, { reason: reasonGiven(reason) }),
};

function needsStaff({ method, status }: DepositRow): boolean {
  return status === 'review' || (method === 'bank' && status === 'pending');
}

/** Each runs inside the transaction that records its key and its audit event. */
export const decisionHandlers = {
  async decideDeposit({ id, decision, amount, reason }, tx) {
    const row = await lockDeposit(tx, id);
    if (!needsStaff(row)) throw new Refusal(409, 'already_decided');
    if (decision === 'reject')
      await changeDeposit(tx, row, { status: 'failed', reason: reasonGiven(reason) });
    else if (!amount && row.status !== 'review') await payDeposit(tx, row);
    else await payDeposit(tx, row, readAmount(tx, required(tx, 'amount', amount)).amountMinor);
    return { memberId: row.memberId };
  },

  async decideWithdrawal(input, tx) {
    const row = await lockWithdrawal(tx, { id: input.id });
    if (!allows(row.status, input.decision)) throw new Refusal(409, 'already_decided');
    await DECISIONS[input.decision](tx, row, input);
    return { memberId: row.memberId };
  },

  async adjustBalance({ memberId, direction, amount, reason }, tx) {
    const { amountMinor } = readAmount(tx, amount);
    const note = reasonGiven(reason);
    if ((await memberById(tx, memberId)).isTrial) throw new Refusal(409, 'member_is_trial');
    const legs = credit(memberId, direction === 'credit' ? amountMinor : -amountMinor, 'adjustments');
    await post(tx, { purpose: 'adjustment', reference: randomUUID(), note, legs });
    return { memberId };
  },
} satisfies Partial<Handlers>;
