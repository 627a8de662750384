import { sql } from 'drizzle-orm';
import { textArray } from '../../platform/db/rows';
import type { BrandContext } from '../../platform/http/feature';
import { tellMembers } from '../../platform/live/notices';
import { regroup } from './persons';
import { areSisters } from './restriction';
import { changeSafeguards, readSafeguards } from './safeguards';
import { readStanding } from './standing';

/**
 * Takes a hash from an account that had no right to it, and undoes all that followed. An exclusion copies the hashes of
 * the accounts that it matched, so each side's exclusions lose the other side's. The account's own still cover it.
 */
export async function disownHash(tx: BrandContext, memberId: string, hash: string): Promise<void> {
  const { db, tenant } = tx;
  const { accountIds } = await readStanding(tx, memberId);
  const left = (await readSafeguards(tx, memberId)).identityHashes.filter((each) => each !== hash);
  await changeSafeguards(tx, memberId, { identityHashes: left });
  const isRelated = sql`(s.tenant_id = ${tenant.id} or exists (select from (select ${tenant.id}::text as id) own
    where ${sql.raw(areSisters('own.id', 's.tenant_id'))}))`;
  const isOwn = sql`e.tenant_id = ${tenant.id} and e.member_id = ${memberId}`;
  await db.execute(sql`update exclusions e set identity_hashes = array(
      select unnest(e.identity_hashes) except (
        select unnest(s.identity_hashes) from safeguards s where s.identity_hashes && array[${hash}::text] and ${isRelated}
        union select ${hash}::text except select unnest(${textArray(left)})))
    where ${isOwn}`);
  await db.execute(sql`update exclusions e set identity_hashes = array(
      select unnest(e.identity_hashes)
      except (select unnest(${textArray(left)}) except select unnest(s.identity_hashes || s.verified_hashes)))
    from safeguards s where s.tenant_id = e.tenant_id and s.member_id = e.member_id
      and e.identity_hashes && array[${hash}::text] and ${isRelated} and not (${isOwn})`);
  await regroup(tx, accountIds);
  await tellMembers(tx, accountIds, 'protection');
}
