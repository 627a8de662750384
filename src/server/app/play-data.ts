import { sql } from 'drizzle-orm';
import { countPlayAccounts } from '@/server/features/protection/records';
import { isExcludedSql } from '@/server/features/protection/restriction';
import { protectionRecords } from '@/server/features/protection/tables';
import { readLedgerSettings } from '@/server/ledger/settings';
import type { Db } from '@/server/platform/db/database';
import { at, queryRows, textArray } from '@/server/platform/db/rows';
import type { GoLiveExceptions } from '@/server/platform/http/feature';
import { SERVER_FEATURES } from './features';

function declared(part: keyof GoLiveExceptions): string[] {
  return SERVER_FEATURES.flatMap(({ goLive }) => goLive?.[part] ?? []);
}

/** What a brand keeps when it goes live. The rows of every other table are archived, so a new table is by default. */
const KEPT = [
  'audit_events',
  'tenant_revisions',
  'served_revisions',
  'tenant_assets',
  'publications',
  'site_heads',
  'site_history',
  'maintenance_switches',
  'brand_licensees',
  'play_archives',
  ...declared('keptTables'),
];

const CREDENTIALS = declared('credentialColumns');

const DISCARDED = declared('discardedTables');

export interface PlayData {
  /** The brand has real money or real accounts, so nothing of it may be archived. */
  isLive: boolean;
  hasPostings: boolean;
  accounts: number;
}

export async function playDataOf(db: Db, tenantId: string): Promise<PlayData> {
  const ledgerSettings = await readLedgerSettings(db, tenantId);
  const real = await queryRows(
    { db },
    sql`select from safeguards where tenant_id = ${tenantId} and live limit 1`,
  );
  return {
    isLive: ledgerSettings?.live === true || real.length > 0,
    hasPostings: ledgerSettings?.live === false,
    accounts: await countPlayAccounts(db, tenantId),
  };
}

/** Moves a rehearsal into `play_archives`, all or nothing. Resolves to how many rows that was. */
export function archivePlayData(
  database: Db,
  { tenantId, nowMs }: { tenantId: string; nowMs: number },
): Promise<number> {
  return database.transaction(async (db) => {
    // Postings that are under way end first.
    await db.execute(
      sql`select from ledger_wallets where tenant_id = ${tenantId} order by member_id for update`,
    );
    if ((await playDataOf(db, tenantId)).isLive)
      throw new Error(`${tenantId} is live, so it has no play data`);
    const tables = await queryRows<{ name: string }>(
      { db },
      sql`select table_name::text as name from information_schema.columns
        where table_schema = current_schema() and column_name = 'tenant_id' and table_name not in ${KEPT}`,
    );
    const moved = (name: string): ReturnType<typeof sql.identifier> => sql.identifier(`moved_${name}`);
    const deletions = tables.map(
      ({ name }) =>
        sql`${moved(name)} as (delete from ${sql.identifier(name)} t where tenant_id = ${tenantId} returning to_jsonb(t) - ${textArray(CREDENTIALS)} as content)`,
    );
    const rows = tables
      .filter(({ name }) => !DISCARDED.includes(name))
      .map(({ name }) => sql`select ${name}::text as source, content from ${moved(name)}`);
    const excluded = await db
      .select()
      .from(protectionRecords)
      .where(
        sql`(tenant_id, member_id) in (select tenant_id, member_id from safeguards s where s.tenant_id = ${tenantId} and ${isExcludedSql(at(nowMs))})`,
      );
    // The append-only tables allow a deletion under this setting, which ends with the transaction.
    await db.execute(sql`select set_config('marquee.archiving', 'on', true)`);
    // One statement, so that foreign keys are checked once all of it has gone.
    const [archived] = await queryRows<{ rows: number }>(
      { db },
      sql`with ${sql.join(deletions, sql`, `)}, archived as (
          insert into play_archives (tenant_id, archived_at, source, content)
          select ${tenantId}, ${at(nowMs)}, source, content from (${sql.join(rows, sql` union all `)}) everything returning 1)
        select count(*)::int as rows from archived`,
    );
    // Exclusions stay, and so does what they were worked out from, so that a wrong match can still be undone.
    for (const { memberId, personId, identityHashes, verifiedHashes } of excluded)
      await db.insert(protectionRecords).values({
        tenantId,
        memberId,
        personId,
        identityHashes,
        verifiedHashes,
        live: false,
        isRemoved: true,
      });
    return archived?.rows ?? 0;
  });
}
