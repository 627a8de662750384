import { type SQL, sql } from 'drizzle-orm';
import type { BrandContext } from '@/server/platform/context';
import type { Db } from '@/server/platform/db/database';
import { at } from '@/server/platform/db/rows';
import { statement } from '@/server/platform/db/statement';
import { asksForMarketing } from '@/shared/features/accounts/registration/check-registration';
import type { RestrictionKind } from '@/shared/features/protection/kinds';
import { hashesOf, type Person } from './identity-hashes';

/** While a member has one, they can sign in, read and withdraw, and no more. */
export interface Restriction {
  kind: RestrictionKind;
  endsAtMs: number | null;
}

export function shareLicenseeSql(one: string, other: string): string {
  return `exists (select from brand_licensees a join brand_licensees b using (licensee)
    where a.tenant_id = ${one} and b.tenant_id = ${other})`;
}

/**
 * The exclusions that cover an account: its own, another account's time-out if that is the same person's on this
 * brand, and the same person's exclusion on any brand of the licensee. Each argument is an SQL expression.
 */
export function coveringExclusionsSql(
  tenantId: string,
  memberId: string,
  hashes: string,
  now: string,
): string {
  return `select e.kind, e.ends_at, e.tenant_id, e.member_id from exclusions e
    where e.lifted_at is null and (e.ends_at is null or e.ends_at > ${now})
      and (e.tenant_id = ${tenantId} and e.member_id = ${memberId}
        or e.identity_hashes && ${hashes} and (e.tenant_id = ${tenantId} or e.kind <> 'timeOut' and ${shareLicenseeSql(tenantId, 'e.tenant_id')}))`;
}

/** A condition for a query over many members. `tenantId` and `memberId` are SQL expressions. */
function isRestrictedSql(tenantId: string, memberId: string, nowMs: number): SQL {
  const now = `'${new Date(nowMs).toISOString()}'::timestamptz`;
  return sql.raw(`exists (select from safeguards s where s.tenant_id = ${tenantId} and s.member_id = ${memberId}
    and (s.register_answer = 'listed' or exists (${coveringExclusionsSql('s.tenant_id', 's.member_id', 's.identity_hashes', now)})))`);
}

/** As `isRestrictedSql`, but false unless some exclusion began in the last minute, which keeps a frequent job cheap. */
export function isNewlyRestrictedSql(tenantId: string, memberId: string, nowMs: number): SQL {
  return sql`(exists (select from exclusions where created_at > ${at(nowMs - 60_000)})
    and ${isRestrictedSql(tenantId, memberId, nowMs)})`;
}

/** Applies until the member chooses. */
export function takesMarketingByDefault({ tenant }: BrandContext): boolean {
  return !asksForMarketing(tenant);
}

/** As `isRestrictedSql`, for those who may be sent marketing. */
export function takesMarketingSql(context: BrandContext, tenantId: string, memberId: string): SQL {
  const chosen = `select s.marketing from safeguards s where s.tenant_id = ${tenantId} and s.member_id = ${memberId}`;
  return sql`coalesce((${sql.raw(chosen)}), ${takesMarketingByDefault(context)})
    and not ${isRestrictedSql(tenantId, memberId, context.nowMs)}`;
}

const findCovering = statement(
  'find_covering_exclusion',
  coveringExclusionsSql(
    '$1',
    'null',
    'array(select json_array_elements_text($2::text::json))',
    '$3::timestamptz',
  ),
);

/** For someone who has no account yet. */
export async function isPersonExcluded(
  { db, keys, tenant, nowMs }: BrandContext,
  person: Person,
): Promise<boolean> {
  const hashes = JSON.stringify(hashesOf(keys, person));
  return (await findCovering(db, tenant.id, hashes, new Date(nowMs).toISOString())).length > 0;
}

/** Whether an exclusion other than a closure covers the row of `safeguards` that is named `s`. */
export function isExcludedSql(now: SQL): SQL {
  return sql`exists (select from (select ${now} as now) moment,
    lateral (${sql.raw(coveringExclusionsSql('s.tenant_id', 's.member_id', 's.identity_hashes', 'moment.now'))}) e where e.kind <> 'closure')`;
}

/**
 * Gives the running exclusions that `which` picks, as `e`, every hash that a chain of accounts leads to from their own
 * account, as far as each one covers. `rebuild` drops those that nothing leads to any more. `db` is a transaction.
 */
export async function spreadExclusions(
  db: Db,
  now: SQL,
  which: SQL,
  { rebuild = false } = {},
): Promise<void> {
  // The planner takes the chain for millions of rows, and would spend a sixth of a second compiling it.
  await db.execute(sql`set local jit = off`);
  await db.execute(sql`update exclusions e set identity_hashes = array(with recursive reached (hash) as (
        select unnest(case when not ${rebuild} then e.identity_hashes end
          || (select identity_hashes from safeguards where tenant_id = e.tenant_id and member_id = e.member_id))
        union select unnest(s.identity_hashes) from reached join safeguards s on s.identity_hashes @> array[reached.hash]
          where s.tenant_id = e.tenant_id or e.kind <> 'timeOut' and ${sql.raw(shareLicenseeSql('e.tenant_id', 's.tenant_id'))})
      select hash from reached)
    where e.kind <> 'closure' and e.lifted_at is null and coalesce(e.ends_at > ${now}, true) and (${which})`);
}
