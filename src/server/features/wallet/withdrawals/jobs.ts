import { and, eq, inArray, lte, notInArray, or, sql } from 'drizzle-orm';
import { memberById, type MemberContact } from '@/server/features/accounts/public';
import { type BrandContext, inTransaction } from '@/server/platform/context';
import { dateText } from '@/server/platform/date-text';
import { rowsOf } from '@/server/platform/db/rows';
import { major } from '@/server/platform/http/amounts';
import type { Job } from '@/server/platform/jobs';
import { switchedOnTenants } from '@/server/platform/live/maintenance-switches';
import { numberStyle } from '@/server/platform/number-style';
import { wordingFor } from '@/server/platform/wording';
import { ProviderError } from '@/server/providers/contracts';
import { deliver, type Message, recordDelivery } from '@/server/providers/deliveries/deliver';
import { formatAmount } from '@/shared/money/amount';
import { type WithdrawalRow, withdrawals } from '../tables';
import { lockWithdrawal } from './withdrawals';

const EVERY_MS = 2000;
const RETRY_MS = 5 * 60_000;
const MAX_ATTEMPTS = 5;

/** Ends the withdrawals whose time is up, and pauses and resumes clocks around maintenance. */
export const updateReceiptDeadlines: Job = {
  everyMs: EVERY_MS,
  async run({ brands, onError, ...services }) {
    const { db, nowMs } = services;
    const byFolder = brands.tenants.flatMap(({ id, identity }) => (identity.maintenance?.enabled ? id : []));
    const closed = [...(await switchedOnTenants(db)), ...byFolder];
    const { tenantId, id, status, deadlineMs } = withdrawals;
    const due = or(
      lte(deadlineMs, nowMs),
      and(eq(status, 'awaitingReceipt'), inArray(tenantId, closed)),
      and(eq(status, 'paused'), notInArray(tenantId, closed)),
    );
    for (const row of await db.select({ tenantId, id }).from(withdrawals).where(due)) {
      const tenant = brands.byId(row.tenantId);
      if (tenant)
        await inTransaction({ ...services, tenant }, (tx) => lockWithdrawal(tx, row)).catch(onError);
    }
  },
};

/** Best first: a verified address, and e-mail before SMS, which costs more. */
function addressesOf(member: MemberContact): Pick<Message, 'channel' | 'to'>[] {
  const given = [
    { channel: 'email', to: member.email, verified: member.emailVerified },
    { channel: 'sms', to: member.phone ?? member.claimedPhone, verified: member.phoneVerified },
  ] as const;
  return given
    .toSorted((a, b) => Number(b.verified) - Number(a.verified))
    .flatMap(({ channel, to }) => (to ? { channel, to } : []));
}

/** Resolves to whether there is nothing more to try. */
async function sendPaidMessage(context: BrandContext, row: WithdrawalRow): Promise<boolean> {
  const { tenant } = context;
  const { memberId, language, deadlineMs } = row;
  if (deadlineMs === null) return row.status !== 'paused';
  const t = wordingFor(tenant, language);
  const values = {
    0: tenant.identity.name,
    1: formatAmount(
      major(context, row.amountMinor - row.feeMinor),
      tenant.currency,
      numberStyle(language, tenant.currency.code),
    ),
    2: `${dateText(deadlineMs, { tenant, language })} (${tenant.identity.timeZone})`,
    3: `${row.origin}/member/withdraw`,
  };
  const message = {
    memberId,
    purpose: 'withdrawal',
    subject: t('message.paid.subject', values),
    text: t('message.paid.text', values),
  };
  const addresses = addressesOf(await memberById(context, memberId));
  if (addresses.length === 0)
    await recordDelivery(context, { ...message, channel: 'email', to: '' }, 'noAddress');
  for (const address of addresses) {
    try {
      await deliver(context, { ...message, ...address });
      return true;
    } catch (error) {
      if (!(error instanceof ProviderError)) throw error;
      context.warn(error.message);
    }
  }
  return addresses.length === 0 || row.messageAttempts >= MAX_ATTEMPTS;
}

/** Tells members that their deadline has started. Moving a message's time on claims it, so that one node sends it. */
export const sendPaidMessages: Job = {
  everyMs: EVERY_MS,
  async run({ brands, onError, ...services }) {
    const { db, nowMs } = services;
    const { messageDueAtMs, messageAttempts, status } = withdrawals;
    const claimed = await db
      .update(withdrawals)
      .set({ messageDueAtMs: nowMs + RETRY_MS, messageAttempts: sql`${messageAttempts} + 1` })
      .where(and(lte(messageDueAtMs, nowMs), notInArray(status, ['paused'])))
      .returning();
    for (const row of claimed) {
      const tenant = brands.byId(row.tenantId);
      const context = tenant && { ...services, tenant };
      if (context && (await sendPaidMessage(context, row).catch(onError)))
        await db
          .update(withdrawals)
          .set({ messageDueAtMs: null })
          .where(rowsOf(withdrawals, context, { id: row.id }));
    }
  },
};
