import { and, eq, gt, type SQL } from 'drizzle-orm';
import { mayStillDeposit, withdrawOnlyMinor } from '@/server/features/protection/public';
import { credit, post } from '@/server/ledger/post';
import { lockWallets } from '@/server/ledger/wallets';
import type { BrandContext, CallContext } from '@/server/platform/context';
import { dateText, timestampFields } from '@/server/platform/date-text';
import { found, rowsOf } from '@/server/platform/db/rows';
import { major } from '@/server/platform/http/amounts';
import { visitedOrigin } from '@/server/platform/http/visit';
import { notifyMembers } from '@/server/platform/live/notices';
import type { Cashier } from '@/server/providers/cashier/contract';
import { NOTICE_PATH, signOrder } from '@/server/providers/cashier/protocol';
import type { Deposit } from '@/shared/features/wallet/endpoints/parts';
import { feeOn } from '@/shared/money/terms';
import { type DepositRow, deposits } from '../tables';
import { brandTerms } from '../terms';

export async function lockDeposit(tx: BrandContext, id: string, memberId?: string): Promise<DepositRow> {
  return found(
    await tx.db
      .select()
      .from(deposits)
      .where(rowsOf(deposits, tx, { id, memberId }))
      .for('update'),
  );
}

export async function changeDeposit(
  tx: BrandContext,
  { id, memberId }: DepositRow,
  changes: Partial<DepositRow>,
): Promise<DepositRow> {
  await notifyMembers(tx, [memberId], 'wallet');
  return found(
    await tx.db
      .update(deposits)
      .set(changes)
      .where(rowsOf(deposits, tx, { id }))
      .returning(),
  );
}

/** Credits a locked deposit, unless that has been done. The fee is the one quoted, unless another amount arrived. */
export async function payDeposit(
  tx: BrandContext,
  row: DepositRow,
  amountMinor = row.amountMinor,
): Promise<DepositRow> {
  if (row.status === 'paid') return row;
  const { id: reference, memberId } = row;
  const dueMinor =
    amountMinor === row.amountMinor ? row.feeMinor : feeOn(amountMinor, brandTerms(tx, 'deposit'));
  const feeMinor = dueMinor < amountMinor ? dueMinor : 0n;
  await lockWallets(tx, [memberId]);
  const keptBeforeMinor = await withdrawOnlyMinor(tx, memberId);
  await post(tx, {
    purpose: 'deposit',
    reference,
    feeMinor,
    legs: credit(memberId, amountMinor, 'deposits'),
  });
  if (feeMinor > 0n)
    await post(tx, { purpose: 'depositFee', reference, legs: credit(memberId, -feeMinor, 'fees') });
  return changeDeposit(tx, row, {
    status: 'paid',
    amountMinor,
    feeMinor,
    withdrawOnlyMinor: (await withdrawOnlyMinor(tx, memberId)) - keptBeforeMinor,
    paidAtMs: tx.nowMs,
    reason: null,
    sandboxPaysAtMs: null,
  });
}

function paymentUrl(context: CallContext, row: DepositRow, { url, secret }: Cashier): string {
  const origin = visitedOrigin(context);
  const order = signOrder(secret, {
    brand: context.tenant.id,
    depositId: row.id,
    amount: major(context, row.amountMinor),
    currency: context.tenant.currency.code,
    language: context.language,
    returnUrl: `${origin}/member/deposit?deposit=${row.id}`,
    noticeUrl: origin + NOTICE_PATH,
    expires: String(Math.floor(row.expiresAtMs / 1000)),
  });
  return `${new URL(url, origin).href}?${order}`;
}

/** Those that are pending and have not expired. */
export function isUnpaid({ nowMs }: BrandContext): SQL | undefined {
  return and(eq(deposits.status, 'pending'), gt(deposits.expiresAtMs, nowMs));
}

function statusOf({ nowMs }: BrandContext, { status, expiresAtMs }: DepositRow): Deposit['status'] {
  return status === 'pending' && expiresAtMs <= nowMs ? 'expired' : status;
}

/** Without payment instructions: `offerDeposit` adds those. */
export function describeDeposit(context: CallContext, row: DepositRow): Deposit {
  const { id, method } = row;
  return {
    id,
    method,
    status: statusOf(context, row),
    amount: major(context, row.amountMinor),
    fee: major(context, row.feeMinor),
    reference: id.replaceAll('-', '').slice(0, 10).toUpperCase(),
    withdrawOnly: row.withdrawOnlyMinor ? major(context, row.withdrawOnlyMinor) : undefined,
    reason: row.reason ?? undefined,
    ...timestampFields(row.createdAtMs, context),
  };
}

/** The one place that says how to pay, which it does only while the member's protection would take the money. */
export async function offerDeposit(
  context: CallContext,
  row: DepositRow,
  cashier?: Cashier,
): Promise<Deposit> {
  const deposit = describeDeposit(context, row);
  if (deposit.status !== 'pending') return deposit;
  if (!(await mayStillDeposit(context, row))) return { ...deposit, blocked: true };
  const payByStr = dateText(row.expiresAtMs, context);
  return row.method === 'bank'
    ? { ...deposit, payByStr, bank: context.tenant.operations.bankTransfer }
    : { ...deposit, payByStr, paymentUrl: cashier && paymentUrl(context, row, cashier) };
}
