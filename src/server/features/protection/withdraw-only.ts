import { and, eq, gt, sql } from 'drizzle-orm';
import type { BrandContext } from '@/server/platform/context';
import { rowsOf } from '@/server/platform/db/rows';
import { notifyMembers } from '@/server/platform/live/notices';
import type { Move } from '@/shared/money/posting';
import { subMinorPerMinor } from '@/shared/money/sub-minor';
import { readProtectionState } from './state';
import { withdrawOnlyShares, protectionRecords } from './tables';

const least = (a: bigint, b: bigint): bigint => (a < b ? a : b);

export async function withdrawOnlyMinor(context: BrandContext, memberId: string): Promise<bigint> {
  const unit = subMinorPerMinor(context.tenant.currency.decimals);
  return (await readProtectionState(context, memberId)).withdrawOnlySubMinor / unit;
}

/** Withdraw-only money arrived during a break or over a deposit limit. Every change to it runs under the wallet's lock. */
export async function addWithdrawOnly(
  tx: BrandContext,
  memberId: string,
  changeSubMinor: bigint,
): Promise<void> {
  await tx.db
    .update(protectionRecords)
    .set({
      withdrawOnlySubMinor: sql`${protectionRecords.withdrawOnlySubMinor} + ${String(changeSubMinor)}::numeric`,
    })
    .where(rowsOf(protectionRecords, tx, { memberId }));
  await notifyMembers(tx, [memberId], 'protection');
}

/** A withdrawal takes withdraw-only money first. */
export async function takeWithdrawOnly(
  tx: BrandContext,
  { memberId, reference, amountSubMinor }: Move,
): Promise<void> {
  const shareSubMinor = least(
    (await readProtectionState(tx, memberId)).withdrawOnlySubMinor,
    -amountSubMinor,
  );
  if (shareSubMinor === 0n) return;
  await tx.db
    .insert(withdrawOnlyShares)
    .values({ tenantId: tx.tenant.id, memberId, reference, amountSubMinor: shareSubMinor });
  await addWithdrawOnly(tx, memberId, -shareSubMinor);
}

/** For a withdrawal that is rejected or refunded. */
export async function restoreWithdrawOnly(
  tx: BrandContext,
  { memberId, reference, amountSubMinor }: Move,
): Promise<void> {
  const isIt = and(rowsOf(withdrawOnlyShares, tx, { memberId }), eq(withdrawOnlyShares.reference, reference));
  const [share] = await tx.db.delete(withdrawOnlyShares).where(isIt).returning();
  if (share) await addWithdrawOnly(tx, memberId, least(share.amountSubMinor, amountSubMinor));
}

/** A correction can take withdraw-only money. The amount must shrink with it, or it would restrict a later deposit. */
export async function capWithdrawOnly(
  tx: BrandContext,
  { memberId, amountSubMinor, availableSubMinor }: Move,
): Promise<void> {
  const leftSubMinor = availableSubMinor + amountSubMinor < 0n ? 0n : availableSubMinor + amountSubMinor;
  await tx.db
    .update(protectionRecords)
    .set({ withdrawOnlySubMinor: leftSubMinor })
    .where(
      and(
        rowsOf(protectionRecords, tx, { memberId }),
        gt(protectionRecords.withdrawOnlySubMinor, leftSubMinor),
      ),
    );
}
