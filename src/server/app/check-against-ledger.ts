import { countPlayAccounts } from '@/server/features/protection/records';
import { liabilities, ledgerSettingsProblems } from '@/server/ledger/settings';
import type { Database, Db } from '@/server/platform/db/database';
import type { Tenant } from '@/server/tenants/tenant';
import type { Problem } from '@/shared/tenant/findings';

/** What is wrong with these revisions that only the database can tell. */
export async function checkAgainstLedger(
  { db, embedded }: Database,
  tenants: readonly Tenant[],
): Promise<Problem[]> {
  const problems = await ledgerSettingsProblems(db, tenants);
  for (const { id } of tenants.filter(({ settings }) => settings.live)) {
    const messages = [
      embedded &&
        'A live brand needs PostgreSQL, since the embedded database is for one process and a rehearsal. Set DATABASE_URL.',
      !problems.some(({ tenant }) => tenant === id) &&
        (await countPlayAccounts(db, id)) > 0 &&
        `The brand has play-money accounts. Archive them with "marquee go-live ${id}".`,
    ].filter((message) => message !== false);
    const place = { severity: 'error', tenant: id, file: 'tenant.json', line: 1 } as const;
    problems.push(...messages.map((message) => ({ ...place, message })));
  }
  return problems;
}

/** A warning for each brand that owes its members money and is not being served. */
export async function strandedMoney(db: Db, isServed: (tenantId: string) => boolean): Promise<string[]> {
  return (await liabilities(db))
    .filter(({ tenantId, owedMinor }) => owedMinor > 0n && !isServed(tenantId))
    .map(
      ({ tenantId, owed }) =>
        `${tenantId} is not served, and still owes its members ${owed}. Its data is kept: put its folder back.`,
    );
}
