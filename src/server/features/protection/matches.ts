import { sql } from 'drizzle-orm';
import { memberById, removeDetail, withMembers } from '@/server/features/accounts/public';
import { reasonGiven } from '@/server/platform/audit';
import type { CallContext } from '@/server/platform/context';
import { at, queryRows } from '@/server/platform/db/rows';
import type { Handlers } from '@/server/platform/http/feature';
import { paged } from '@/server/platform/http/paging';
import { Refusal } from '@/server/platform/http/refusal';
import type { Output } from '@/shared/api/endpoints';
import { detailsOf, type KnownDetail } from './identity-hashes';
import { lockIdentities } from './persons';
import { removeIdentityHash } from './remove-identity-hash';
import { coveringExclusionsSql } from './restriction';

type Matches = Output<'memberMatches'>;

/** An account, with its identity hashes. */
interface MatchedAccount {
  memberId: string;
  hashes: string[];
  verifiedHashes: string[];
  isIdentityVerified: boolean;
  isRemoved: boolean;
}

/** Any exclusion that covers the member, as `e`, beside their own row, as `own`. */
const COVERING = sql.raw(
  `lateral (${coveringExclusionsSql('own.tenant_id', 'own.member_id', 'own.identity_hashes', 'moment.now')}) e`,
);

const MAX_LISTED = 50;

/** The member first, then the person's other accounts and those whose exclusions cover the member. */
function matchedAccounts(context: CallContext, memberId: string): Promise<MatchedAccount[]> {
  return queryRows<MatchedAccount>(
    context,
    sql`select s.member_id as "memberId", to_json(s.verified_hashes) as "verifiedHashes", s.identity = 'verified' as "isIdentityVerified",
        to_json(s.identity_hashes) as hashes, s.gone as "isRemoved"
      from safeguards own, (select ${at(context.nowMs)} as now) moment,
        lateral (select member_id from safeguards where tenant_id = own.tenant_id and person_id = own.person_id
          union select e.member_id from ${COVERING} where e.tenant_id = own.tenant_id) matched, safeguards s
      where own.tenant_id = ${context.tenant.id} and own.member_id = ${memberId}
        and s.tenant_id = own.tenant_id and s.member_id = matched.member_id
      order by s.member_id <> own.member_id, s.member_id limit ${MAX_LISTED}`,
  );
}

async function excludingBrands(context: CallContext, memberId: string): Promise<string[]> {
  const rows = await queryRows<{ id: string }>(
    context,
    sql`select distinct e.tenant_id as id from safeguards own, (select ${at(context.nowMs)} as now) moment, ${COVERING}
      where own.tenant_id = ${context.tenant.id} and own.member_id = ${memberId} and e.tenant_id <> own.tenant_id order by 1`,
  );
  return rows.map(({ id }) => id);
}

function isVerifiedBy(account: MatchedAccount, { detail, hash }: KnownDetail): boolean {
  return detail === 'id' ? account.isIdentityVerified : account.verifiedHashes.includes(hash);
}

function heldBy(account: MatchedAccount, details: KnownDetail[]): Matches['details'] {
  return details
    .filter(({ hash }) => account.hashes.includes(hash))
    .map((known) => ({ detail: known.detail, value: known.value, verified: isVerifiedBy(account, known) }));
}

export const matchHandlers = {
  async memberMatches({ memberId }, context) {
    const details = detailsOf(context.keys, await memberById(context, memberId));
    const [own, ...others] = await matchedAccounts(context, memberId);
    return {
      details: own ? heldBy(own, details) : [],
      accounts: (await withMembers(context, others)).map(([account, member]) => ({
        member,
        shared: heldBy(account, details),
      })),
      excludedOn: await excludingBrands(context, memberId),
    };
  },

  async duplicateAccounts(paging, context) {
    const persons = sql`select array_agg(member_id order by created_at) as ids, max(created_at) as latest
      from safeguards s join members m on m.tenant_id = s.tenant_id and m.id = s.member_id
      where s.tenant_id = ${context.tenant.id} and not gone and person_id in (
        select person_id from safeguards where tenant_id = ${context.tenant.id} and not gone group by person_id having count(*) > 1)
      group by person_id`;
    const { offset, limit, ...page } = paged(paging, await context.db.$count(sql`(${persons}) persons`));
    const rows = await queryRows<{ ids: string[]; count: number }>(
      context,
      sql`select to_json(ids[:${sql.raw(String(MAX_LISTED))}]) as ids, cardinality(ids) as count from (${persons}) persons
        order by latest desc, ids[1] offset ${offset} limit ${limit}`,
    );
    const content = [];
    for (const { ids, count } of rows) {
      const accounts = await withMembers(
        context,
        ids.map((memberId) => ({ memberId })),
      );
      content.push({ count, accounts: accounts.map(([, member]) => member) });
    }
    return { ...page, content };
  },

  /** The request names the kind of detail and not its value, which would stay in the audit log after an erasure. */
  async disownDetail({ memberId, detail, ownerId = memberId, reason }, tx) {
    reasonGiven(reason);
    await lockIdentities(tx);
    const [account] = await matchedAccounts(tx, memberId);
    const known = detailsOf(tx.keys, await memberById(tx, ownerId)).find(
      (each) => each.detail === detail && account?.hashes.includes(each.hash),
    );
    if (!known || !account) throw new Refusal(409, 'detail_not_held');
    const own = account.isRemoved ? [] : detailsOf(tx.keys, await memberById(tx, memberId));
    const current = own.find(({ hash }) => hash === known.hash);
    // Erasure forgets whether a document was verified, so an erased account's number may have been.
    if (isVerifiedBy(account, known) || (detail === 'id' && !current))
      throw new Refusal(409, 'detail_verified');
    if (current) await removeDetail(tx, memberId, current);
    await removeIdentityHash(tx, memberId, known.hash);
    return {};
  },
} satisfies Partial<Handlers>;
