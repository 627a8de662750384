import { eq, inArray, sql } from 'drizzle-orm';
import type { BrandContext } from '@/server/platform/context';
import type { Db } from '@/server/platform/db/database';
import { currencyOf } from '@/server/tenants/compile/currency';
import type { Tenant } from '@/server/tenants/tenant';
import { toMajor } from '@/shared/money/amount';
import { placeOf, type Problem } from '@/shared/tenant/findings';
import { ledgerSettings, wallets } from './tables';

export async function readLedgerSettings(
  db: Db,
  tenantId: string,
): Promise<typeof ledgerSettings.$inferSelect | undefined> {
  return (await db.select().from(ledgerSettings).where(eq(ledgerSettings.tenantId, tenantId)))[0];
}

/** Where a revision contradicts what the tenant's first posting fixed. */
function problemsWith(fixed: typeof ledgerSettings.$inferSelect | undefined, tenant: Tenant): Problem[] {
  const problem = (key: string, message: string): Problem => ({
    severity: 'error',
    tenant: tenant.id,
    ...placeOf(tenant.sourceLocations[key] ?? 'tenant.json'),
    message: `${message} Change it back, or ${fixed?.live ? 'start a new brand' : `archive its play data with "marquee go-live ${tenant.id}"`}.`,
  });
  const mode = fixed?.live ? 'live' : 'play money';
  return [
    fixed &&
      fixed.currency !== tenant.currency.code &&
      problem(
        'currency',
        `The brand has deposits or postings in ${fixed.currency}, so its currency cannot become ${tenant.currency.code}.`,
      ),
    fixed &&
      fixed.live !== tenant.settings.live &&
      problem('live', `The brand's postings are ${mode}, so "live" cannot be changed.`),
  ].filter((each) => typeof each === 'object');
}

export async function ledgerSettingsProblems(db: Db, tenants: readonly Tenant[]): Promise<Problem[]> {
  const ids = tenants.map(({ id }) => id);
  const rows = await db.select().from(ledgerSettings).where(inArray(ledgerSettings.tenantId, ids));
  const fixed = new Map(rows.map((row) => [row.tenantId, row]));
  return tenants.flatMap((tenant) => problemsWith(fixed.get(tenant.id), tenant));
}

/**
 * Fixes the settings at the first posting, and throws if the revision contradicts them. The registry refuses such a
 * revision too, but a first posting can arrive while one is being loaded.
 */
export async function enforceLedgerSettings({ db, tenant }: BrandContext): Promise<void> {
  await db
    .insert(ledgerSettings)
    .values({ tenantId: tenant.id, currency: tenant.currency.code, live: tenant.settings.live })
    .onConflictDoNothing();
  const [problem] = await ledgerSettingsProblems(db, [tenant]);
  if (problem) throw new Error(problem.message);
}

export interface Liability {
  tenantId: string;
  owedMinor: bigint;
  /** Such as "120.50 EUR". */
  owed: string;
}

/** What each brand with postings owes its members. */
export async function liabilities(db: Db): Promise<Liability[]> {
  const rows = await db
    .select({
      tenantId: ledgerSettings.tenantId,
      currency: ledgerSettings.currency,
      owedMinor: sql`sum(greatest(${wallets.availableMinor} + ${wallets.heldMinor}, 0))`.mapWith(BigInt),
    })
    .from(ledgerSettings)
    .innerJoin(wallets, eq(wallets.tenantId, ledgerSettings.tenantId))
    .groupBy(ledgerSettings.tenantId);
  return rows.map(({ currency, ...row }) => ({
    ...row,
    owed: `${toMajor(row.owedMinor, currencyOf(currency).decimals)} ${currency}`,
  }));
}
