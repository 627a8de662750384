import { and, eq, gt, sql } from 'drizzle-orm';
import { finePerMinor } from '../../../shared/money/fine';
import { rowsOf } from '../../platform/db/rows';
import type { BrandContext } from '../../platform/http/feature';
import { tellMembers } from '../../platform/live/notices';
import type { Move } from './guard';
import { readStanding } from './standing';
import { keptShares, safeguards } from './tables';

const least = (a: bigint, b: bigint): bigint => (a < b ? a : b);

export async function withdrawOnlyMinor(context: BrandContext, memberId: string): Promise<bigint> {
  const unit = finePerMinor(context.tenant.currency.decimals);
  return (await readStanding(context, memberId)).withdrawOnlyFine / unit;
}

/** Like the rest here, it runs under the wallet's lock. */
export async function addWithdrawOnly(tx: BrandContext, memberId: string, changeFine: bigint): Promise<void> {
  await tx.db
    .update(safeguards)
    .set({ withdrawOnlyFine: sql`${safeguards.withdrawOnlyFine} + ${String(changeFine)}::numeric` })
    .where(rowsOf(safeguards, tx, { memberId }));
  await tellMembers(tx, [memberId], 'protection');
}

/** A withdrawal takes such money first. */
export async function takeShare(tx: BrandContext, { memberId, reference, amountFine }: Move): Promise<void> {
  const shareFine = least((await readStanding(tx, memberId)).withdrawOnlyFine, -amountFine);
  if (shareFine === 0n) return;
  await tx.db
    .insert(keptShares)
    .values({ tenantId: tx.tenant.id, memberId, reference, amountFine: shareFine });
  await addWithdrawOnly(tx, memberId, -shareFine);
}

/** For a withdrawal that is rejected or refunded. */
export async function returnShare(
  tx: BrandContext,
  { memberId, reference, amountFine }: Move,
): Promise<void> {
  const isIt = and(rowsOf(keptShares, tx, { memberId }), eq(keptShares.reference, reference));
  const [share] = await tx.db.delete(keptShares).where(isIt).returning();
  if (share) await addWithdrawOnly(tx, memberId, least(share.amountFine, amountFine));
}

/** A correction can take the money itself, and the mark must not then fall on a later deposit. */
export async function keepWithinBalance(
  tx: BrandContext,
  { memberId, amountFine, availableFine }: Move,
): Promise<void> {
  const leftFine = availableFine + amountFine < 0n ? 0n : availableFine + amountFine;
  await tx.db
    .update(safeguards)
    .set({ withdrawOnlyFine: leftFine })
    .where(and(rowsOf(safeguards, tx, { memberId }), gt(safeguards.withdrawOnlyFine, leftFine)));
}
