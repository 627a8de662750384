import { randomUUID } from 'node:crypto';
import { and, eq, gt, gte, inArray, isNull, or, sql } from 'drizzle-orm';
import { post } from '../../ledger/post';
import { readBalance } from '../../ledger/read';
import { callerId, type Handlers } from '../../platform/http/feature';
import { once } from '../../platform/http/once';
import { Refusal } from '../../platform/http/refusal';
import { memberById, payingMember } from '../accounts/queries';
import { fineMajor, major, readAmount } from '../../platform/http/amounts';
import { moneyInGames } from '../play/queries';
import { historyCsv, historyOf } from './history';
import { found, rowsOf, sumOf } from '../../platform/db/rows';
import { deposits, withdrawals } from './tables';

const RECENT_MS = 30 * 86_400_000;

export const walletHandlers = {
  balance: (_input, context) => readBalance(context, callerId(context)),

  async funds(_input, context) {
    const { db, nowMs } = context;
    const memberId = callerId(context);
    const isOnItsWay = or(
      inArray(deposits.status, ['processing', 'review']),
      and(eq(deposits.status, 'pending'), or(isNull(deposits.expiresAtMs), gt(deposits.expiresAtMs, nowMs))),
    );
    const coming = found(
      await db
        .select({
          pending: sumOf(deposits.amountMinor, isOnItsWay),
          recent: sumOf(deposits.amountMinor, gte(deposits.paidAtMs, nowMs - RECENT_MS)),
        })
        .from(deposits)
        .where(rowsOf(deposits, context, { memberId })),
    );
    const { amountMinor, feeMinor, refundedMinor, status, paidAtMs } = withdrawals;
    const going = found(
      await db
        .select({
          unconfirmed: sumOf(
            sql`${amountMinor} - ${feeMinor}`,
            inArray(status, ['awaitingReceipt', 'paused', 'disputed']),
          ),
          recent: sumOf(
            sql`${amountMinor} - coalesce(${refundedMinor}, 0)`,
            gte(paidAtMs, nowMs - RECENT_MS),
          ),
        })
        .from(withdrawals)
        .where(rowsOf(withdrawals, context, { memberId })),
    );
    const { atVendors, onOpenBets } = await moneyInGames(context, { memberId });
    return {
      ...(await readBalance(context, memberId)),
      inGames: fineMajor(context, atVendors + onOpenBets),
      pendingDeposits: major(context, coming.pending),
      unconfirmedWithdrawals: major(context, going.unconfirmed),
      deposited: major(context, coming.recent),
      withdrawn: major(context, going.recent),
    };
  },

  transactions: (query, context) => historyOf(context, callerId(context), query),

  exportTransactions: async (query, context) => ({
    fileName: `${context.tenant.id}-transactions.csv`,
    csv: await historyCsv(context, callerId(context), query),
  }),

  async transferToUpline({ amount, expectedFee, paymentPassword }, context) {
    const { id: memberId, uplineId } = await payingMember(context, paymentPassword);
    return once(context, 'transferToUpline', { amount }, async (tx) => {
      const { amountMinor, feeMinor } = readAmount(tx, amount, 'transfer', expectedFee);
      if (!uplineId || (await memberById(tx, uplineId)).suspended)
        throw new Refusal(409, 'upline_unavailable');
      const id = await post(tx, {
        purpose: 'transfer',
        reference: randomUUID(),
        legs: [
          { memberId, account: 'available', amountMinor: -amountMinor },
          { memberId: uplineId, account: 'available', amountMinor: amountMinor - feeMinor },
          { account: 'fees', amountMinor: feeMinor },
        ],
      });
      return {
        id,
        amount: major(tx, amountMinor),
        fee: major(tx, feeMinor),
        ...(await readBalance(tx, memberId)),
      };
    });
  },
} satisfies Partial<Handlers>;
