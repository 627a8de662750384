import { sql } from 'drizzle-orm';
import type { BrandContext } from '@/server/platform/context';
import { at, queryRows, textArray } from '@/server/platform/db/rows';
import { notifyMembers } from '@/server/platform/live/notices';
import { regroupPersons } from './persons';
import { updateProtectionRecord, readProtectionRecord } from './records';
import { purgeRemovedAccounts } from './removed-accounts';
import { shareLicenseeSql, spreadExclusions } from './restriction';

/** Removes a hash that belongs to someone else, then recomputes which accounts are one person and whom exclusions cover. */
export async function removeIdentityHash(tx: BrandContext, memberId: string, hash: string): Promise<void> {
  const { db, tenant, nowMs } = tx;
  const { personId, identityHashes } = await readProtectionRecord(tx, memberId);
  const accounts = await queryRows<{ id: string }>(
    tx,
    sql`select member_id as id from safeguards where tenant_id = ${tenant.id} and person_id = ${personId}`,
  );
  const accountIds = accounts.map(({ id }) => id);
  await updateProtectionRecord(tx, memberId, {
    identityHashes: identityHashes.filter((each) => each !== hash),
  });
  const isRelated = sql`exists (select from (select ${tenant.id}::text as id) brand
    where brand.id = e.tenant_id or ${sql.raw(shareLicenseeSql('brand.id', 'e.tenant_id'))})`;
  await spreadExclusions(db, at(nowMs), sql`e.identity_hashes && ${textArray([hash])} and ${isRelated}`, {
    rebuild: true,
  });
  await regroupPersons(tx, accountIds);
  await purgeRemovedAccounts(db, nowMs, sql`s.tenant_id = ${tenant.id} and s.member_id in ${accountIds}`);
  await notifyMembers(tx, accountIds, 'protection');
}
