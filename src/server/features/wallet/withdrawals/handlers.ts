import { payingMember } from '@/server/features/accounts/public';
import { readProtectionState } from '@/server/features/protection/public';
import { hold, post } from '@/server/ledger/post';
import { readBalance } from '@/server/ledger/read';
import { type CallContext, callerId, inTransaction } from '@/server/platform/context';
import { found, rowsOf } from '@/server/platform/db/rows';
import { minorOf, readAmount, readMinor } from '@/server/platform/http/amounts';
import type { Handlers } from '@/server/platform/http/feature';
import { refusalFor } from '@/server/platform/http/field-refusals';
import { idempotently } from '@/server/platform/http/idempotency';
import { Refusal } from '@/server/platform/http/refusal';
import { visitedOrigin } from '@/server/platform/http/visit';
import { cleanUploads, readProof, storeProofs } from '@/server/platform/proofs';
import type { Withdrawal } from '@/shared/features/wallet/endpoints/parts';
import { finalWithdrawalTerms } from '@/shared/features/wallet/terms';
import type { Terms } from '@/shared/money/terms';
import { payoutAccounts, type WithdrawalRow, withdrawals } from '../tables';
import { brandTerms } from '../terms';
import { advance, describeWithdrawal, lockWithdrawal, withdrawalsOf } from './withdrawals';

/** The same answer twice is no fault: the first reply may have been lost. */
function answer(
  context: CallContext,
  id: string,
  isRepeat: (row: WithdrawalRow) => boolean,
  act: (tx: CallContext, row: WithdrawalRow) => Promise<WithdrawalRow | undefined>,
): Promise<Withdrawal> {
  return inTransaction(context, async (tx) => {
    const row = await lockWithdrawal(tx, { id, memberId: callerId(tx) });
    const next = isRepeat(row) ? row : await act(tx, row);
    if (!next) throw new Refusal(409, 'receipt_closed');
    return describeWithdrawal(tx, next);
  });
}

async function withdrawalTerms(tx: CallContext, memberId: string): Promise<Terms> {
  const { restriction, withdrawOnlySubMinor } = await readProtectionState(tx, memberId);
  const terms = brandTerms(tx, 'withdrawal');
  if (!restriction && withdrawOnlySubMinor === 0n) return terms;
  return finalWithdrawalTerms(terms, minorOf(tx, (await readBalance(tx, memberId)).available));
}

export const withdrawalHandlers = {
  async withdraw({ amount, expectedFee, payoutAccountId, paymentPassword }, context) {
    const { id: memberId } = await payingMember(context, paymentPassword);
    return idempotently(context, 'withdraw', { amount, payoutAccountId }, async (tx) => {
      const { db, tenant, language, nowMs } = tx;
      const { amountMinor, feeMinor } = readAmount(
        tx,
        amount,
        await withdrawalTerms(tx, memberId),
        expectedFee,
      );
      const { bankName, accountName, accountNumber } = payoutAccounts;
      const [payTo] = await db
        .select({ bankName, accountName, accountNumber })
        .from(payoutAccounts)
        .where(rowsOf(payoutAccounts, tx, { id: payoutAccountId, memberId }));
      if (!payTo) throw new Refusal(404, 'payout_account_unknown');
      const asked = {
        tenantId: tenant.id,
        memberId,
        amountMinor,
        feeMinor,
        payTo,
        language,
        createdAtMs: nowMs,
      };
      const row = found(
        await db
          .insert(withdrawals)
          .values({ ...asked, status: 'requested', origin: visitedOrigin(tx) })
          .returning(),
      );
      await post(tx, {
        purpose: 'withdrawalHold',
        reference: row.id,
        legs: hold(memberId, amountMinor),
      });
      return describeWithdrawal(tx, row);
    });
  },

  withdrawals: (_input, context) => withdrawalsOf(context, callerId(context)),

  confirmReceipt: ({ id }, context) =>
    answer(
      context,
      id,
      ({ status }) => status === 'received',
      (tx, row) => advance(tx, row, { type: 'received' }),
    ),

  async disputeReceipt({ id, arrived, images = [] }, context) {
    if (images.length === 0) throw new Refusal(400, 'image_count').about('images');
    const arrivedMinor = arrived?.trim() ? readMinor(context, 'arrived', arrived) : 0n;
    const cleaned = await cleanUploads(context, images);
    const isRepeat = (row: WithdrawalRow): boolean =>
      row.status === 'disputed' && row.arrivedMinor === arrivedMinor;
    return answer(context, id, isRepeat, async (tx, row) => {
      if (arrivedMinor >= row.amountMinor - row.feeMinor)
        throw refusalFor(tx, { arrived: { key: 'problem.arrivedAll' } });
      return advance(
        tx,
        row,
        { type: 'notReceived' },
        { arrivedMinor, proofIds: await storeProofs(tx, cleaned) },
      );
    });
  },

  proof: async ({ id }, context) => ({
    dataUrl: (await readProof(context, { id, memberId: callerId(context) })).dataUrl,
  }),
} satisfies Partial<Handlers>;
