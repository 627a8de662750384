import { randomUUID } from 'node:crypto';
import type { Withdrawal } from '../../../../shared/api/money-parts';
import { hold, post } from '../../../ledger/post';
import { cleanImage } from '../../../platform/clean-image';
import { callerId, type CallContext, type Handlers, inTransaction } from '../../../platform/http/feature';
import { refusalFor } from '../../../platform/http/field-refusals';
import { once } from '../../../platform/http/once';
import { Refusal } from '../../../platform/http/refusal';
import { visitedOrigin } from '../../../platform/http/visit';
import { countAttempt } from '../../../platform/rate-limits';
import { payingMember } from '../../accounts/queries';
import { readAmount, readMinor } from '../../../platform/http/amounts';
import { found, rowsOf } from '../../../platform/db/rows';
import { payoutAccounts, proofs, type WithdrawalRow, withdrawals } from '../tables';
import { advance, describeWithdrawal, lockWithdrawal, withdrawalsOf } from './withdrawals';

/** Decoding an image is costly. */
const UPLOADS = { name: 'dispute/account', max: 30, windowMinutes: 60 };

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

export async function readProof(
  context: CallContext,
  which: { id: string; memberId?: string },
): Promise<{ dataUrl: string; memberId: string }> {
  const { mediaType, content, memberId } = found(
    await context.db
      .select()
      .from(proofs)
      .where(rowsOf(proofs, context, which)),
  );
  return { dataUrl: `data:${mediaType};base64,${content.toString('base64')}`, memberId };
}

export const withdrawalHandlers = {
  async withdraw({ amount, expectedFee, payoutAccountId, paymentPassword }, context) {
    const { id: memberId } = await payingMember(context, paymentPassword);
    return once(context, 'withdraw', { amount, payoutAccountId }, async (tx) => {
      const { db, tenant, language, nowMs } = tx;
      const { amountMinor, feeMinor } = readAmount(tx, amount, 'withdrawal', expectedFee);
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
    await countAttempt(context, UPLOADS, callerId(context));
    const cleaned = await Promise.all(
      images.map(async (image) => ({ ...(await cleanImage(image, 'images')), id: randomUUID() })),
    );
    const isRepeat = (row: WithdrawalRow): boolean =>
      row.status === 'disputed' && row.arrivedMinor === arrivedMinor;
    return answer(context, id, isRepeat, async (tx, row) => {
      if (arrivedMinor >= row.amountMinor - row.feeMinor)
        throw refusalFor(tx, { arrived: { key: 'problem.arrivedAll' } });
      const owner = {
        tenantId: row.tenantId,
        memberId: row.memberId,
        withdrawalId: id,
        createdAtMs: tx.nowMs,
      };
      await tx.db.insert(proofs).values(cleaned.map((image) => ({ ...owner, ...image })));
      return advance(
        tx,
        row,
        { type: 'notReceived' },
        { arrivedMinor, proofIds: cleaned.map((image) => image.id) },
      );
    });
  },

  proof: async ({ id }, context) => ({
    dataUrl: (await readProof(context, { id, memberId: callerId(context) })).dataUrl,
  }),
} satisfies Partial<Handlers>;
