import { desc, sql } from 'drizzle-orm';
import { memberById } from '@/server/features/accounts/public';
import { consultRegister, guardDeposit } from '@/server/features/protection/public';
import { type CallContext, callerId, inTransaction } from '@/server/platform/context';
import { found, rowsOf } from '@/server/platform/db/rows';
import { readAmount } from '@/server/platform/http/amounts';
import { enforceGate } from '@/server/platform/http/dispatch';
import type { Handlers } from '@/server/platform/http/feature';
import { idempotently } from '@/server/platform/http/idempotency';
import { Refusal } from '@/server/platform/http/refusal';
import { countAttempt } from '@/server/platform/rate-limits';
import { askProvider, cashierFor } from '@/server/providers/brand-providers';
import type { Cashier } from '@/server/providers/cashier/contract';
import type { Deposit } from '@/shared/features/wallet/endpoints/parts';
import { deposits } from '../tables';
import { brandTerms } from '../terms';
import { changeDeposit, describeDeposit, isUnpaid, lockDeposit, offerDeposit, payDeposit } from './deposits';
import { actAsCashier } from './sandbox-cashier';

const HOUR_MS = 3_600_000;

/** A bank transfer has a weekend to arrive in. Money that comes later is still credited. */
const LIFE_MS = { cashier: HOUR_MS, bank: 72 * HOUR_MS };

/** Each one waits in a queue for a person. */
const BANK_DEPOSITS = { name: 'deposit/bank', max: 10, windowMinutes: 60 };

/** A repeat gets the first answer, unless that would invite a payment which has been made or ruled out since. */
async function replayDeposit(context: CallContext, first: Deposit, cashier?: Cashier): Promise<Deposit> {
  const rows = await context.db
    .select()
    .from(deposits)
    .where(rowsOf(deposits, context, { id: first.id }));
  const now = await offerDeposit(context, found(rows), cashier);
  return now.status === 'pending' && !now.blocked ? first : now;
}

export const depositHandlers = {
  async deposit({ amount, expectedFee, method: asked }, context) {
    const memberId = callerId(context);
    const method = asked ?? (context.tenant.settings.hasCashier ? 'cashier' : 'bank');
    const byCashier = method === 'cashier';
    enforceGate({ settings: byCashier ? { hasCashier: true } : { hasBankTransfer: true } }, context);
    const cashier = byCashier
      ? await askProvider(context, cashierFor(context), () => new Refusal(403, 'not_available'))
      : undefined;
    await consultRegister(context, await memberById(context, memberId));
    return idempotently(
      context,
      'deposit',
      { amount, method: asked },
      async (tx) => {
        const money = readAmount(tx, amount, brandTerms(tx, 'deposit'), expectedFee);
        // This also fixes the brand's currency, without which the amount would mean nothing.
        await guardDeposit(tx, memberId, money.amountMinor);
        if (!byCashier) await countAttempt(tx, BANK_DEPOSITS, memberId);
        const expiresAtMs = tx.nowMs + LIFE_MS[method];
        const row = {
          ...money,
          tenantId: tx.tenant.id,
          memberId,
          method,
          createdAtMs: tx.nowMs,
          expiresAtMs,
        };
        const made = await tx.db
          .insert(deposits)
          .values({ ...row, status: 'pending' })
          .returning();
        return offerDeposit(tx, found(made), cashier);
      },
      (first) => replayDeposit(context, first, cashier),
    );
  },

  async deposits(_input, context) {
    // The list is still worth having while the cashier's secret cannot be read.
    const cashier = await cashierFor(context).catch(() => undefined);
    const rows = await context.db
      .select()
      .from(deposits)
      .where(rowsOf(deposits, context, { memberId: callerId(context) }))
      // One that counts towards a limit must stay in reach, to be paid or cancelled.
      .orderBy(desc(sql`${isUnpaid(context)}`), desc(deposits.position))
      .limit(20);
    return Promise.all(rows.map((row) => offerDeposit(context, row, cashier)));
  },

  cancelDeposit: ({ id }, context) =>
    inTransaction(context, async (tx) => {
      const row = await lockDeposit(tx, id, callerId(tx));
      if (row.status === 'pending')
        return describeDeposit(tx, await changeDeposit(tx, row, { status: 'cancelled' }));
      if (row.status === 'cancelled' || row.status === 'failed') return describeDeposit(tx, row);
      throw new Refusal(409, 'deposit_under_way');
    }),

  sandboxCashier: async ({ order, outcome }, context) => {
    await actAsCashier(context, order, outcome);
    return {};
  },

  completeDeposit: ({ id }, context) =>
    inTransaction(context, async (tx) =>
      describeDeposit(tx, await payDeposit(tx, await lockDeposit(tx, id))),
    ),
} satisfies Partial<Handlers>;
