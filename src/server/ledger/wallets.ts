import { and, eq, type SQL, sql } from 'drizzle-orm';
import type { BrandContext } from '@/server/platform/context';
import { statement } from '@/server/platform/db/statement';
import { subMinorPerMinor } from '@/shared/money/sub-minor';
import { enforceLedgerSettings } from './settings';
import { type Wallet, wallets } from './tables';

type LockedRow = Record<'member_id' | 'available' | 'held' | 'remainder', string> & {
  posted_ms: number;
  settings_match: boolean;
};

/** An update on conflict takes the lock, and returns the row as its last holder left it. */
const lock = statement<LockedRow>(
  'lock_wallets',
  `insert into ledger_wallets (tenant_id, member_id, available_minor, held_minor, posted_at)
   select $1, id::uuid, 0, 0, $3::timestamptz from json_array_elements_text($2::text::json) id
   on conflict (tenant_id, member_id) do update set posted_at = ledger_wallets.posted_at
   returning member_id, available_minor::text as available, held_minor::text as held, remainder_fine::text as remainder,
     round(extract(epoch from posted_at) * 1000)::float8 as posted_ms,
     exists (select from ledger_books where tenant_id = $1 and currency = $4 and live = $5) as settings_match`,
);

const OF_MEMBERS = `select member_id from ledger_wallets
  where tenant_id = $1 and member_id = any(array(select json_array_elements_text($2::text::json)::uuid))`;

const findLocked = statement<{ member_id: string }>(
  'find_locked_wallets',
  `with free as (${OF_MEMBERS} for no key update skip locked) ${OF_MEMBERS} except table free`,
);

const waitFor = statement('wait_for_wallet', `${OF_MEMBERS} for no key update`);

/**
 * Waits for each wallet that is locked, and holds no other meanwhile. Otherwise a transfer that is stuck behind one
 * member's lock would keep the other member's, and stop them too.
 */
async function waitUntilFree({ db, tenant }: BrandContext, ids: string): Promise<void> {
  const releaseLocks = sql`rollback to savepoint wallets`;
  await db.execute(sql`savepoint wallets`);
  const locked = await findLocked(db, tenant.id, ids);
  await db.execute(releaseLocks);
  for (const { member_id: id } of locked) {
    await waitFor(db, tenant.id, JSON.stringify([id]));
    await db.execute(releaseLocks);
  }
  await db.execute(sql`release savepoint wallets`);
}

/** In sorted order, so that two postings between the same members cannot deadlock. */
export async function lockWallets(tx: BrandContext, memberIds: string[]): Promise<Wallet[]> {
  const { db, tenant, nowMs } = tx;
  const ids = JSON.stringify(memberIds.toSorted());
  if (memberIds.length > 1) await waitUntilFree(tx, ids);
  const rows = await lock(
    db,
    tenant.id,
    ids,
    new Date(nowMs).toISOString(),
    tenant.currency.code,
    tenant.settings.live,
  );
  if (!rows[0]?.settings_match) await enforceLedgerSettings(tx);
  return rows.map((row) => ({
    tenantId: tenant.id,
    memberId: row.member_id,
    availableMinor: BigInt(row.available),
    heldMinor: BigInt(row.held),
    remainderSubMinor: BigInt(row.remainder),
    postedAtMs: row.posted_ms,
  }));
}

export function walletOf({ tenant }: BrandContext, memberId: string): SQL | undefined {
  return and(eq(wallets.tenantId, tenant.id), eq(wallets.memberId, memberId));
}

/** The available balance together with its remainder. */
export function availableSubMinorOf({ tenant }: BrandContext, wallet: Wallet): bigint {
  return wallet.availableMinor * subMinorPerMinor(tenant.currency.decimals) + wallet.remainderSubMinor;
}
