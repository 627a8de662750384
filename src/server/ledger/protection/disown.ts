import { sql } from 'drizzle-orm';
import { found, queryRows, textArray } from '../../platform/db/rows';
import type { BrandContext } from '../../platform/http/feature';
import { tellMembers } from '../../platform/live/notices';
import { regroup } from './persons';
import { reachedFrom } from './restriction';
import { changeSafeguards, readSafeguards } from './safeguards';
import { readStanding } from './standing';

async function sideOf(tx: BrandContext, seed: string[]): Promise<string[]> {
  const query = sql`select to_json(${reachedFrom(textArray(seed), 'brand.id', 'true')}) as hashes
    from (select ${tx.tenant.id}::text as id) brand`;
  return found(await queryRows<{ hashes: string[] }>(tx, query)).hashes;
}

/**
 * Takes a hash from an account that had no right to it, and undoes all that followed. One person has become two sides:
 * the account's, and that of the hash's owner. Each side's exclusions lose the hashes that only the other side has.
 */
export async function disownHash(tx: BrandContext, memberId: string, hash: string): Promise<void> {
  const { accountIds } = await readStanding(tx, memberId);
  const left = (await readSafeguards(tx, memberId)).identityHashes.filter((each) => each !== hash);
  await changeSafeguards(tx, memberId, { identityHashes: left });
  const [ours, theirs] = [await sideOf(tx, left), await sideOf(tx, [hash])];
  const isOwn = sql`e.tenant_id = ${tx.tenant.id} and e.member_id = ${memberId}`;
  for (const [side, other] of [
    [ours, theirs],
    [theirs, ours],
  ] as const) {
    const isOnSide = sql`(s.identity_hashes || s.verified_hashes) && ${textArray(side)}`;
    const dropped = textArray(other.filter((each) => !side.includes(each)));
    await tx.db
      .execute(sql`update exclusions e set identity_hashes = array(select unnest(e.identity_hashes) except select unnest(${dropped}))
      from safeguards s where s.tenant_id = e.tenant_id and s.member_id = e.member_id
        and e.identity_hashes && ${dropped} and case when ${isOwn} then ${side === ours} else ${isOnSide} end`);
  }
  await regroup(tx, accountIds);
  await tellMembers(tx, accountIds, 'protection');
}
