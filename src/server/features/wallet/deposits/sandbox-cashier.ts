import { and, eq, lte } from 'drizzle-orm';
import { mayStillDeposit } from '@/server/features/protection/public';
import type { BrandContext } from '@/server/platform/context';
import { found, rowsOf } from '@/server/platform/db/rows';
import { major } from '@/server/platform/http/amounts';
import { Refusal } from '@/server/platform/http/refusal';
import type { Job } from '@/server/platform/jobs';
import { cashierFor } from '@/server/providers/brand-providers';
import { type PaymentNotice, readOrder, signNotice } from '@/server/providers/cashier/protocol';
import type { Input } from '@/shared/api/endpoints';
import { deposits } from '../tables';
import { receiveNotice } from './notices';

const SANDBOX_DELAY_MS = 20_000;

const NOTICES = { pay: 'paid', fail: 'failed', delay: 'processing' } as const;

/** Signed and checked as a real cashier's would be. Only the trip over the network is left out. */
async function sendNotice(context: BrandContext, notice: PaymentNotice): Promise<void> {
  const body = Buffer.from(JSON.stringify(notice));
  await receiveNotice(
    context,
    body,
    signNotice((await cashierFor(context))?.secret ?? '', body, context.nowMs),
  );
}

export async function actAsCashier(
  context: BrandContext,
  signed: string,
  outcome: Input<'sandboxCashier'>['outcome'],
): Promise<void> {
  const order = readOrder((await cashierFor(context))?.secret ?? '', signed);
  if (!order || Number(order.expires) * 1000 <= context.nowMs) throw new Refusal(400, 'link_expired');
  const { depositId, amount, currency } = order;
  const isIt = rowsOf(deposits, context, { id: depositId });
  const row = found(await context.db.select().from(deposits).where(isIt));
  // This page is the brand's own, so a tab that was left open on it must not take what the brand would refuse.
  const isBlocked = row.status === 'pending' && outcome !== 'fail' && !(await mayStillDeposit(context, row));
  if (isBlocked || row.status === 'cancelled') throw new Refusal(409, 'deposit_not_payable');
  await sendNotice(context, { depositId, amount, currency, status: NOTICES[outcome] });
  await context.db
    .update(deposits)
    .set({ sandboxPaysAtMs: outcome === 'delay' ? context.nowMs + SANDBOX_DELAY_MS : null })
    .where(isIt);
}

export const payDelayedDeposits: Job = {
  everyMs: 2000,
  async run({ brands, onError, ...services }) {
    const due = and(lte(deposits.sandboxPaysAtMs, services.nowMs), eq(deposits.status, 'processing'));
    for (const { tenantId, id, amountMinor } of await services.db.select().from(deposits).where(due)) {
      const tenant = brands.byId(tenantId);
      if (!tenant?.settings.hasSandboxCashier) continue;
      const context = { ...services, tenant };
      const amount = major(context, amountMinor);
      await sendNotice(context, {
        depositId: id,
        status: 'paid',
        amount,
        currency: tenant.currency.code,
      }).catch(onError);
    }
  },
};
