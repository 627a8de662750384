import { type SQL, sql } from 'drizzle-orm';
import type { Db } from '@/server/platform/db/database';
import { at } from '@/server/platform/db/rows';
import { isExcludedSql } from './restriction';

/**
 * An erased or archived account still counts as the person's while an exclusion covers it or they have another account,
 * or erasure would be a way out of both. Once neither is so, this drops its hashes, limits and play sessions.
 * `which` picks rows of `safeguards`, as `s`.
 */
export async function purgeRemovedAccounts(db: Db, nowMs: number, which: SQL): Promise<void> {
  const isTheirs = sql`(tenant_id, member_id) in (select * from forgotten)`;
  await db.execute(sql`with forgotten as (
      update safeguards s set identity_hashes = '{}', verified_hashes = '{}', person_id = gen_random_uuid()
      where s.gone and (${which}) and not ${isExcludedSql(at(nowMs))} and not exists (
        select from safeguards other where other.tenant_id = s.tenant_id and other.person_id = s.person_id and not other.gone)
      returning tenant_id, member_id),
    limits as (delete from player_limits where ${isTheirs}),
    sittings as (delete from sittings where ${isTheirs})
    update exclusions set identity_hashes = '{}' where ${isTheirs}`);
}

export function sweepRemovedAccounts(db: Db, nowMs: number): Promise<void> {
  return purgeRemovedAccounts(db, nowMs, sql`s.identity_hashes <> '{}'`);
}
