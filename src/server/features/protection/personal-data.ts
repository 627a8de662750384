import { type SQL, sql } from 'drizzle-orm';
import type { BrandContext } from '@/server/platform/context';
import { at, found, queryRows } from '@/server/platform/db/rows';

interface TablePolicy {
  /** Which rows are the member's, who is `m`. Usually those with their `member_id`. */
  whose?: string;
  /** Credentials and the like, which an export leaves out. */
  withheld?: string[];
  /** "delete", or what to set. Without it the rows stay: they say what happened, and not to whom. */
  erasure?: string;
}

const KEPT: TablePolicy = {};
const DELETED: TablePolicy = { erasure: 'delete' };
const TO_THEIR_ADDRESS = 't.recipient in (m.email, m.phone, m.claimed_phone)';

/** Every table that has members' rows, in the order of erasure. A conformance test finds any that is missing. */
export const PERSONAL_DATA: Record<string, TablePolicy> = {
  sessions: { ...DELETED, withheld: ['token_hash', 'device_hash'] },
  sign_ins: DELETED,
  known_places: { ...DELETED, withheld: ['key'] },
  social_identities: DELETED,
  referral_links: DELETED,
  deliveries: { ...DELETED, whose: `t.member_id = m.id or t.member_id is null and ${TO_THEIR_ADDRESS}` },
  outbox: { ...DELETED, whose: TO_THEIR_ADDRESS, withheld: ['text'] },
  request_keys: { ...DELETED, whose: 't.actor_id = m.id', withheld: ['outcome', 'payload_hash'] },
  proofs: DELETED,
  favourites: DELETED,
  game_sessions: { ...DELETED, withheld: ['token_hash'] },
  messages: { ...DELETED, withheld: ['staff'] },
  inbox_entries: DELETED,
  feedback: {
    ...DELETED,
    whose: 't.member_id = m.id or t.member_id is null and lower(t.email) = lower(m.email)',
  },
  payout_accounts: DELETED,
  withdrawals: {
    erasure: `pay_to = '{"bankName": "", "accountName": "", "accountNumber": ""}', proof_ids = '{}', message_due_at = null`,
    withheld: ['claimed_by'],
  },
  reward_claims: { erasure: `comment = null, image_ids = '{}'` },
  redemptions: { erasure: 'delivery = null' },
  // These two, and the hashes below, go when `purgeRemovedAccounts` finds that no protection needs them.
  player_limits: KEPT,
  sittings: KEPT,
  safeguards: {
    erasure: `gone = true, document_ids = '{}', identity = 'none', identity_reason = null, marketing = false`,
    withheld: ['identity_hashes', 'verified_hashes', 'person_id'],
  },
  exclusions: {
    erasure: `identity_hashes = case when t.lifted_at is null and coalesce(t.ends_at > moment.now, true) then t.identity_hashes else '{}' end`,
    withheld: ['identity_hashes'],
  },
  withdraw_only_shares: KEPT,
  audit_events: { withheld: ['staff', 'ip'] },
  ledger_wallets: KEPT,
  ledger_entries: KEPT,
  report_queue: KEPT,
  report_balances: KEPT,
  deposits: KEPT,
  bets: KEPT,
  game_transactions: KEPT,
  game_transfers: KEPT,
  bet_fetches: KEPT,
  unbooked_transactions: KEPT,
  activity: KEPT,
  contracts: KEPT,
  statements: KEPT,
  play_slots: KEPT,
  member_days: KEPT,
  team_days: KEPT,
  reward_accounts: KEPT,
  reward_days: KEPT,
  point_entries: KEPT,
  members: {
    whose: 't.id = m.id',
    withheld: ['password_hash', 'payment_password_hash', 'authenticator_secret', 'recovery_code_hashes'],
    erasure: `account = 'erased ' || t.id, account_key = 'erased ' || t.id, invitation_code = t.id, epoch = t.epoch + 1,
      password_hash = null, payment_password_hash = null, authenticator_secret = null, recovery_code_hashes = '{}',
      profile = '{}', custom_answers = '[]', name_key = null, source = '{}',
      phone = null, claimed_phone = null, phone_verified = false, email = null, email_verified = false`,
  },
};

function theirRows(
  { tenant }: BrandContext,
  memberId: string,
  { whose = 't.member_id = m.id' }: TablePolicy,
): SQL {
  return sql`m.tenant_id = ${tenant.id} and m.id = ${memberId} and t.tenant_id = m.tenant_id and (${sql.raw(whose)})`;
}

/** The database writes the JSON, so that no amount passes through a float. */
export async function exportPersonalData(context: BrandContext, memberId: string): Promise<string> {
  const parts = [];
  for (const [table, policy] of Object.entries(PERSONAL_DATA)) {
    const withheld = sql.raw(`'{${String(policy.withheld ?? [])}}'::text[]`);
    const { rows } = found(
      await queryRows<{ rows: string | null }>(
        context,
        sql`select jsonb_pretty(jsonb_agg(to_jsonb(t) - ${withheld})) as rows
          from ${sql.identifier(table)} t, members m where ${theirRows(context, memberId, policy)}`,
      ),
    );
    if (rows) parts.unshift(`"${table}": ${rows}`);
  }
  return `{\n${parts.join(',\n')}\n}\n`;
}

/** Takes a member's locks, in the order that other calls take them. Money that is on its way in arrives first, or finds the account closed. */
export async function lockPerson(tx: BrandContext, memberId: string): Promise<void> {
  for (const [table, key] of [
    ['ledger_wallets', 'member_id'],
    ['members', 'id'],
    ['safeguards', 'member_id'],
  ])
    await tx.db.execute(
      sql`select from ${sql.raw(`${table} where ${key}`)} = ${memberId} and tenant_id = ${tx.tenant.id} for no key update`,
    );
}

/**
 * A rehearsal's accounts have ids of their own, so the member's are found by name and by identity hash. Whatever erasure
 * would change in a table is deleted from the archive.
 */
async function eraseArchived(tx: BrandContext, memberId: string): Promise<void> {
  const archived = (table: string): SQL =>
    sql`(select a.position as archived_position, r.* from play_archives a, jsonb_populate_record(null::${sql.identifier(table)}, a.content) r
      where a.tenant_id = ${tx.tenant.id} and a.source = ${table})`;
  const accounts = await queryRows<{ id: string }>(
    tx,
    sql`select old.id from members m join safeguards s on s.tenant_id = m.tenant_id and s.member_id = m.id,
        ${archived('members')} old left join ${archived('safeguards')} known on known.member_id = old.id
      where m.tenant_id = ${tx.tenant.id} and m.id = ${memberId}
        and (old.account_key = m.account_key or known.identity_hashes && s.identity_hashes)`,
  );
  for (const { id } of accounts)
    for (const [table, policy] of Object.entries(PERSONAL_DATA).filter(([, { erasure }]) => erasure))
      await tx.db.execute(
        sql`delete from play_archives where tenant_id = ${tx.tenant.id} and position in (
          select t.archived_position from ${archived(table)} t, ${archived('members')} m where ${theirRows(tx, id, policy)})`,
      );
}

export async function erasePersonalData(tx: BrandContext, memberId: string): Promise<void> {
  await eraseArchived(tx, memberId);
  for (const [name, policy] of Object.entries(PERSONAL_DATA)) {
    const [table, rows, { erasure }] = [sql.identifier(name), theirRows(tx, memberId, policy), policy];
    if (erasure === 'delete') await tx.db.execute(sql`delete from ${table} t using members m where ${rows}`);
    else if (erasure)
      await tx.db.execute(
        sql`update ${table} t set ${sql.raw(erasure)} from members m, (select ${at(tx.nowMs)} as now) moment where ${rows}`,
      );
  }
}
