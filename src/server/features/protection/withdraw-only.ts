import { and, eq, gt, sql } from 'drizzle-orm';
import type { BrandContext } from '@/server/platform/context';
import { rowsOf } from '@/server/platform/db/rows';
import { tellMembers } from '@/server/platform/live/notices';
import type { Move } from '@/shared/money/posting';
import { subMinorPerMinor } from '@/shared/money/sub-minor';
import { readStanding } from './standing';
import { keptShares, safeguards } from './tables';

const least = (a: bigint, b: bigint): bigint => (a < b ? a : b);

export async function withdrawOnlyMinor(context: BrandContext, memberId: string): Promise<bigint> {
  const unit = subMinorPerMinor(context.tenant.currency.decimals);
  return (await readStanding(context, memberId)).withdrawOnlySubMinor / unit;
}

/** Like the rest here, it runs under the wallet's lock. */
export async function addWithdrawOnly(
  tx: BrandContext,
  memberId: string,
  changeSubMinor: bigint,
): Promise<void> {
  await tx.db
    .update(safeguards)
    .set({
      withdrawOnlySubMinor: sql`${safeguards.withdrawOnlySubMinor} + ${String(changeSubMinor)}::numeric`,
    })
    .where(rowsOf(safeguards, tx, { memberId }));
  await tellMembers(tx, [memberId], 'protection');
}

/** A withdrawal takes such money first. */
export async function takeShare(
  tx: BrandContext,
  { memberId, reference, amountSubMinor }: Move,
): Promise<void> {
  const shareSubMinor = least((await readStanding(tx, memberId)).withdrawOnlySubMinor, -amountSubMinor);
  if (shareSubMinor === 0n) return;
  await tx.db
    .insert(keptShares)
    .values({ tenantId: tx.tenant.id, memberId, reference, amountSubMinor: shareSubMinor });
  await addWithdrawOnly(tx, memberId, -shareSubMinor);
}

/** For a withdrawal that is rejected or refunded. */
export async function returnShare(
  tx: BrandContext,
  { memberId, reference, amountSubMinor }: Move,
): Promise<void> {
  const isIt = and(rowsOf(keptShares, tx, { memberId }), eq(keptShares.reference, reference));
  const [share] = await tx.db.delete(keptShares).where(isIt).returning();
  if (share) await addWithdrawOnly(tx, memberId, least(share.amountSubMinor, amountSubMinor));
}

/** A correction can take the money itself, and the mark must not then fall on a later deposit. */
export async function keepWithinBalance(
  tx: BrandContext,
  { memberId, amountSubMinor, availableSubMinor }: Move,
): Promise<void> {
  const leftSubMinor = availableSubMinor + amountSubMinor < 0n ? 0n : availableSubMinor + amountSubMinor;
  await tx.db
    .update(safeguards)
    .set({ withdrawOnlySubMinor: leftSubMinor })
    .where(and(rowsOf(safeguards, tx, { memberId }), gt(safeguards.withdrawOnlySubMinor, leftSubMinor)));
}
