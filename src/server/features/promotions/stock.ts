import { and, eq, inArray, sql } from 'drizzle-orm';
import type { BrandContext } from '@/server/platform/context';
import { found } from '@/server/platform/db/rows';
import { Refusal } from '@/server/platform/http/refusal';
import { stocks } from './tables';

/** How many of each limited thing have been taken, by its key. A key with no entry has had none taken. */
export async function readStockTaken(
  { db, tenant }: BrandContext,
  keys: string[],
): Promise<Map<string, number>> {
  if (keys.length === 0) return new Map();
  const rows = await db
    .select()
    .from(stocks)
    .where(and(eq(stocks.tenantId, tenant.id), inArray(stocks.key, keys)));
  return new Map(rows.map(({ key, taken }) => [key, taken]));
}

/** Resolves to the new count. The row stays locked, so of two members who race for the last one only one gets it. */
async function addToTaken({ db, tenant }: BrandContext, key: string, quantity: number): Promise<number> {
  const rows = await db
    .insert(stocks)
    .values({ tenantId: tenant.id, key, taken: quantity })
    .onConflictDoUpdate({
      target: [stocks.tenantId, stocks.key],
      set: { taken: sql`${stocks.taken} + ${quantity}` },
    })
    .returning();
  return found(rows).taken;
}

/** It counts even when there is no `stock`, so that one which is set later includes what has already been taken. */
export async function takeStock(
  tx: BrandContext,
  key: string,
  quantity: number,
  stock = Infinity,
): Promise<void> {
  if ((await addToTaken(tx, key, quantity)) > stock) throw new Refusal(409, 'sold_out');
}

export async function returnStock(tx: BrandContext, key: string, quantity: number): Promise<void> {
  await addToTaken(tx, key, -quantity);
}
