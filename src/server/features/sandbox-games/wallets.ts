import { and, eq, gte, type SQL, sql } from 'drizzle-orm';
import type { BrandContext } from '@/server/platform/context';
import { vendorWallets } from './tables';

export interface Holder {
  player: string;
  product: string;
}

function walletOf({ tenant }: BrandContext, { player, product }: Holder): SQL | undefined {
  return and(
    eq(vendorWallets.tenantId, tenant.id),
    eq(vendorWallets.player, player),
    eq(vendorWallets.product, product),
  );
}

export async function heldFor(context: BrandContext, holder: Holder): Promise<bigint> {
  const [wallet] = await context.db.select().from(vendorWallets).where(walletOf(context, holder));
  return wallet?.balanceSubMinor ?? 0n;
}

export async function give(
  { db, tenant }: BrandContext,
  { player, product }: Holder,
  amountSubMinor: bigint,
): Promise<void> {
  await db
    .insert(vendorWallets)
    .values({ tenantId: tenant.id, player, product, balanceSubMinor: amountSubMinor })
    .onConflictDoUpdate({
      target: [vendorWallets.tenantId, vendorWallets.player, vendorWallets.product],
      set: { balanceSubMinor: sql`${vendorWallets.balanceSubMinor} + ${amountSubMinor}` },
    });
}

/** False, with nothing taken, if there is not that much. */
export async function take(context: BrandContext, holder: Holder, amountSubMinor: bigint): Promise<boolean> {
  const taken = await context.db
    .update(vendorWallets)
    .set({ balanceSubMinor: sql`${vendorWallets.balanceSubMinor} - ${amountSubMinor}` })
    .where(and(walletOf(context, holder), gte(vendorWallets.balanceSubMinor, amountSubMinor)))
    .returning();
  return taken.length > 0;
}
