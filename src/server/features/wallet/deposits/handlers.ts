import { desc } from 'drizzle-orm';
import { guardDeposit } from '../../../ledger/protection/guard';
import { enforceGate } from '../../../platform/http/dispatch';
import { callerId, type Handlers, inTransaction } from '../../../platform/http/feature';
import { once } from '../../../platform/http/once';
import { Refusal } from '../../../platform/http/refusal';
import { countAttempt } from '../../../platform/rate-limits';
import { askProvider } from '../../../providers/brand-providers';
import { cashierFor } from '../../../providers/cashier/cashier';
import { readAmount } from '../../../platform/http/amounts';
import { found, rowsOf } from '../../../platform/db/rows';
import { deposits } from '../tables';
import { describeDeposit, lockDeposit, payDeposit } from './deposits';
import { actAsCashier } from './sandbox-cashier';
import { memberById } from '../../accounts/queries';
import { consultRegister } from '../../protection/queries';

const ORDER_LIFE_MS = 60 * 60_000;

/** Each one waits in a queue for a person. */
const BANK_DEPOSITS = { name: 'deposit/bank', max: 10, windowMinutes: 60 };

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
    return once(context, 'deposit', { amount, method: asked }, async (tx) => {
      const money = readAmount(tx, amount, 'deposit', expectedFee);
      // This also fixes the brand's currency, without which the amount would mean nothing.
      await guardDeposit(tx, memberId, money.amountMinor);
      if (!byCashier) await countAttempt(tx, BANK_DEPOSITS, memberId);
      const expiresAtMs = byCashier ? tx.nowMs + ORDER_LIFE_MS : null;
      const row = { ...money, tenantId: tx.tenant.id, memberId, method, createdAtMs: tx.nowMs, expiresAtMs };
      const made = await tx.db
        .insert(deposits)
        .values({ ...row, status: 'pending' })
        .returning();
      return describeDeposit(tx, found(made), cashier);
    });
  },

  async deposits(_input, context) {
    // The list is still worth having while the cashier's secret cannot be read.
    const cashier = await cashierFor(context).catch(() => undefined);
    const rows = await context.db
      .select()
      .from(deposits)
      .where(rowsOf(deposits, context, { memberId: callerId(context) }))
      .orderBy(desc(deposits.position))
      .limit(20);
    return rows.map((row) => describeDeposit(context, row, cashier));
  },

  sandboxCashier: async ({ order, outcome }, context) => {
    await actAsCashier(context, order, outcome);
    return {};
  },

  completeDeposit: ({ id }, context) =>
    inTransaction(context, async (tx) =>
      describeDeposit(tx, await payDeposit(tx, await lockDeposit(tx, id))),
    ),
} satisfies Partial<Handlers>;
