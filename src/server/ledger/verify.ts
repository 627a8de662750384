import { sql } from 'drizzle-orm';
import type { Db } from '@/server/platform/db/database';
import { CURRENCIES } from '@/server/tenants/compile/currency';
import type { MemberAccount } from '@/shared/money/posting';
import type { Purpose } from '@/shared/money/purposes';
import { subMinorPerMinor } from '@/shared/money/sub-minor';
import { liabilities } from './settings';

/** Each invariant, with a query for the rows that break it: their `tenant_id`, and an `id` to find them by. */
export type Invariants = Readonly<Record<string, string>>;

export interface Verification {
  checks: { invariant: string; breaches: string[] }[];
  transfers: number;
  debts: { tenantId: string; owed: string }[];
}

/** For an invariant: what some purposes have done to each member's money, or to one of their accounts, as `posted`. */
export function postedTo(purposes: readonly Purpose[], account?: MemberAccount): string {
  return `(select e.tenant_id, member_id, sum(amount_minor) as posted from ledger_entries e
    join ledger_transfers t on t.tenant_id = e.tenant_id and t.id = e.transfer_id
    where purpose in ('${purposes.join("', '")}') and ${account ? `account = '${account}'` : 'member_id is not null'}
    group by 1, 2) postings`;
}

const SUB_MINOR_PER_MINOR = `case currency ${CURRENCIES.map(({ code, decimals }) => `when '${code}' then ${subMinorPerMinor(decimals)}`).join(' ')} end`;

/** For an invariant: members whose figure, in sub-minor units, differs from what was posted for it. */
export function mismatchedMembers(figures: string, postings: string, remainder = '0'): string {
  return `
    select tenant_id, member_id as id
    from (select tenant_id, member_id, sum(sub_minor) as sub_minor from (${figures}) each_one group by 1, 2) figures
    full join ${postings} using (tenant_id, member_id)
    full join ledger_wallets using (tenant_id, member_id) join ledger_books using (tenant_id)
    where coalesce(sub_minor, 0) <> coalesce(posted, 0) * ${SUB_MINOR_PER_MINOR} + coalesce(${remainder}, 0)`;
}

const MAX_BREACHES_LISTED = 20;

const LEDGER_INVARIANTS: Invariants = {
  'Every transfer has entries that sum to zero': `
    select t.tenant_id, t.id from ledger_transfers t
    left join ledger_entries e on e.tenant_id = t.tenant_id and e.transfer_id = t.id
    group by 1, 2 having count(e.position) < 2 or sum(e.amount_minor) <> 0`,
  "Every wallet is the sum of its member's entries": `
    select tenant_id, member_id as id from ledger_wallets full join (
      select tenant_id, member_id,
        sum(amount_minor) filter (where account = 'available') as available,
        sum(amount_minor) filter (where account = 'held') as held
      from ledger_entries where member_id is not null group by 1, 2) sums using (tenant_id, member_id)
    where coalesce(available, 0) is distinct from available_minor or coalesce(held, 0) is distinct from held_minor`,
  "Every entry's balance follows from the one before, and only a rollback takes it below zero": `
    select tenant_id, position as id from (
      select e.tenant_id, position, amount_minor, balance_minor, purpose,
        sum(amount_minor) over (partition by e.tenant_id, member_id, account order by posted_at, position) as expected
      from ledger_entries e join ledger_transfers t on t.tenant_id = e.tenant_id and t.id = e.transfer_id
      where member_id is not null) running
    where balance_minor is distinct from expected or (expected < 0 and amount_minor < 0 and purpose <> 'betRollback')`,
  'The database refuses to change the journal': `
    select '' as tenant_id, name as id from unnest(array['ledger_entries', 'ledger_transfers']) name
    where not exists (select from pg_trigger
      where tgrelid = name::regclass and tgname = 'append_only' and tgenabled <> 'D')`,
};

/** Reads one snapshot, so it can run beside servers that are moving money. */
export function verifyLedger(database: Db, others: Invariants): Promise<Verification> {
  return database.transaction(
    async (db) => {
      const rowsOf = async <T>(query: string): Promise<T[]> =>
        ((await db.execute(sql.raw(query))) as { rows: T[] }).rows;
      const checks = [];
      for (const [invariant, query] of Object.entries({ ...LEDGER_INVARIANTS, ...others })) {
        const rows = await rowsOf<{ tenant_id: string; id: string }>(`${query} limit ${MAX_BREACHES_LISTED}`);
        checks.push({ invariant, breaches: rows.map((row) => `${row.tenant_id} ${row.id}`.trim()) });
      }
      const [all] = await rowsOf<{ count: string }>('select count(*) from ledger_transfers');
      const owing = (await liabilities(db)).map(({ tenantId, owed }) => ({ tenantId, owed }));
      return { checks, transfers: Number(all?.count), debts: owing };
    },
    { isolationLevel: 'repeatable read', accessMode: 'read only' },
  );
}
