import { type SQL, sql } from 'drizzle-orm';
import type { BrandContext } from '@/server/platform/context';
import type { Db } from '@/server/platform/db/database';
import { queryRows, textArray } from '@/server/platform/db/rows';
import { statement } from '@/server/platform/db/statement';
import type { ProtectionState } from './state';

const lock = statement('lock_by_name', 'select pg_advisory_xact_lock(hashtextextended($1, 0))::text');

/** Serialises changes to a tenant's identity hashes, so that two accounts which are made at once find each other. */
export async function lockIdentities({ db, tenant }: BrandContext): Promise<void> {
  await lock(db, `identities ${tenant.id}`);
}

/** Each of a person's accounts has its own wallet lock, so without this two could both spend the last of a shared limit. */
export async function lockLimits(
  { db }: BrandContext,
  { personId, accountIds }: ProtectionState,
): Promise<void> {
  if (accountIds.length > 1) await lock(db, `limits ${personId}`);
}

/** Makes one person of an account and of all those on its brand that share one of its hashes. */
export async function joinPersons(
  { db, tenant }: BrandContext,
  memberId: string,
  hashes: string[],
): Promise<void> {
  // Another account's id is the one that stays, so that as a rule only this account's row changes.
  const [kept, ...merged] = await queryRows<{ id: string }>(
    { db },
    sql`select person_id as id from safeguards where tenant_id = ${tenant.id} and identity_hashes && ${textArray(hashes)}
      group by person_id order by bool_and(member_id = ${memberId}), person_id`,
  );
  if (!kept || merged.length === 0) return;
  await db.execute(
    sql`update safeguards set person_id = ${kept.id} where tenant_id = ${tenant.id} and person_id in ${merged.map(({ id }) => id)}`,
  );
}

/** Spreads the lowest person id along every chain of shared hashes, among the accounts that `which` picks. */
export async function groupIntoPersons(db: Db, which: SQL): Promise<void> {
  const spread = sql`with lowest as (
      select tenant_id, member_id, min(shared)::uuid as person_id from (
        select tenant_id, member_id, min(person_id::text collate "C") over (partition by tenant_id, hash) as shared
        from safeguards, unnest(identity_hashes) hash where ${which}) each_hash
      group by tenant_id, member_id)
    update safeguards s set person_id = lowest.person_id from lowest
    where s.tenant_id = lowest.tenant_id and s.member_id = lowest.member_id and s.person_id <> lowest.person_id returning 1`;
  while ((await queryRows({ db }, spread)).length > 0);
}

/** For accounts that were one person until one of them lost a hash. */
export async function regroupPersons({ db, tenant }: BrandContext, accountIds: string[]): Promise<void> {
  const theirs = sql`tenant_id = ${tenant.id} and member_id in ${accountIds}`;
  await db.execute(sql`update safeguards set person_id = gen_random_uuid() where ${theirs}`);
  await groupIntoPersons(db, theirs);
}

/**
 * An account, and the others that have verified the same address. Anyone can type an address, so only these see each
 * other's limits and figures.
 */
export async function verifiedAccountIds({ db, tenant }: BrandContext, memberId: string): Promise<string[]> {
  const others = await queryRows<{ id: string }>(
    { db },
    sql`select other.member_id as id from safeguards own join safeguards other using (tenant_id, person_id)
      where own.tenant_id = ${tenant.id} and own.member_id = ${memberId} and other.member_id <> own.member_id
        and other.verified_hashes && own.verified_hashes`,
  );
  return [memberId, ...others.map(({ id }) => id)];
}
