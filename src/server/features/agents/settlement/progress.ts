import { eq } from 'drizzle-orm';
import type { BrandContext } from '@/server/platform/context';
import { found } from '@/server/platform/db/rows';
import { settlementProgress } from '../tables';

/** Locks the tenant's contracts, roll-ups and settlements. Resolves to the moment up to which periods have been settled. */
export async function lockSettlement({ db, tenant }: BrandContext): Promise<number> {
  const rows = await db
    .insert(settlementProgress)
    .values({ tenantId: tenant.id, closedUntilMs: 0 })
    .onConflictDoUpdate({ target: settlementProgress.tenantId, set: { tenantId: tenant.id } })
    .returning();
  return found(rows).closedUntilMs;
}

export async function settledUntil({ db, tenant }: BrandContext): Promise<number> {
  return (
    (await db.select().from(settlementProgress).where(eq(settlementProgress.tenantId, tenant.id)))[0]
      ?.closedUntilMs ?? 0
  );
}

export async function markSettledUntil({ db, tenant }: BrandContext, closedUntilMs: number): Promise<void> {
  await db
    .update(settlementProgress)
    .set({ closedUntilMs })
    .where(eq(settlementProgress.tenantId, tenant.id));
}
