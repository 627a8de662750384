import { and, eq, gte, type SQL, sql } from 'drizzle-orm';
import type { BrandContext } from '@/server/platform/context';
import { vendorWallets } from './tables';

export interface WalletOwner {
  player: string;
  product: string;
}

function walletOf({ tenant }: BrandContext, { player, product }: WalletOwner): SQL | undefined {
  return and(
    eq(vendorWallets.tenantId, tenant.id),
    eq(vendorWallets.player, player),
    eq(vendorWallets.product, product),
  );
}

export async function walletBalance(context: BrandContext, holder: WalletOwner): Promise<bigint> {
  const [wallet] = await context.db.select().from(vendorWallets).where(walletOf(context, holder));
  return wallet?.balanceSubMinor ?? 0n;
}

export async function creditWallet(
  { db, tenant }: BrandContext,
  { player, product }: WalletOwner,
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
export async function debitWallet(
  context: BrandContext,
  holder: WalletOwner,
  amountSubMinor: bigint,
): Promise<boolean> {
  const taken = await context.db
    .update(vendorWallets)
    .set({ balanceSubMinor: sql`${vendorWallets.balanceSubMinor} - ${amountSubMinor}` })
    .where(and(walletOf(context, holder), gte(vendorWallets.balanceSubMinor, amountSubMinor)))
    .returning();
  return taken.length > 0;
}
