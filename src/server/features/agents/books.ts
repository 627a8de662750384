import { eq } from 'drizzle-orm';
import type { BrandContext } from '@/server/platform/context';
import { found } from '@/server/platform/db/rows';
import { agentBooks } from './tables';

/** Resolves to the moment up to which periods have been settled. */
export async function lockBooks({ db, tenant }: BrandContext): Promise<number> {
  const rows = await db
    .insert(agentBooks)
    .values({ tenantId: tenant.id, closedUntilMs: 0 })
    .onConflictDoUpdate({ target: agentBooks.tenantId, set: { tenantId: tenant.id } })
    .returning();
  return found(rows).closedUntilMs;
}

export async function closedUntil({ db, tenant }: BrandContext): Promise<number> {
  return (
    (await db.select().from(agentBooks).where(eq(agentBooks.tenantId, tenant.id)))[0]?.closedUntilMs ?? 0
  );
}

export async function closeBooksUntil({ db, tenant }: BrandContext, closedUntilMs: number): Promise<void> {
  await db.update(agentBooks).set({ closedUntilMs }).where(eq(agentBooks.tenantId, tenant.id));
}
