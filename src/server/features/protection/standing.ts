import type { BrandContext } from '@/server/platform/context';
import { statement } from '@/server/platform/db/statement';
import type { IdentityStatus, LimitKind, LimitPeriod } from '@/shared/features/protection/kinds';
import { covering, type Restriction, takesMarketingAtFirst } from './restriction';
import type { RegisterAnswer } from './tables';

export interface LimitInForce {
  kind: LimitKind;
  period: LimitPeriod;
  most: bigint;
}

interface Sitting {
  /** The account that began it. */
  memberId: string;
  startedAtMs: number;
  lastAtMs: number;
  checkedAtMs: number;
}

/** All that the guard knows of a member, from one query. */
export interface Standing {
  memberId: string;
  personId: string;
  /** Every account of the same person on this brand, this one included. */
  accountIds: string[];
  restriction: Restriction | null;
  /** Those of all the accounts. */
  limits: LimitInForce[];
  /** The person's latest, however long ago. */
  sitting: Sitting | null;
  /** The sandbox made the account, and those come ready to play. */
  isReadyMade: boolean;
  hasContact: boolean;
  hasIdNumber: boolean;
  hasPostcode: boolean;
  birthday: string | null;
  identity: IdentityStatus;
  identityReason: string | null;
  promptAnswered: boolean;
  realityMinutes: number | null;
  marketing: boolean;
  registerAnswer: RegisterAnswer;
  withdrawOnlySubMinor: bigint;
}

type Row = Omit<Standing, 'limits' | 'marketing' | 'withdrawOnlySubMinor'> & {
  marketing: boolean | null;
  limits: (Omit<LimitInForce, 'most'> & { most: string })[] | null;
  withdrawOnlySubMinor: string;
};

const ms = (column: string): string => `round(extract(epoch from ${column}) * 1000)`;

const STANDINGS = `select m.id as "memberId", m.origin in ('sandbox', 'demo') as "isReadyMade", m.phone_verified or m.email_verified as "hasContact",
     m.profile ->> 'birthday' as birthday, m.profile ->> 'idNumber' is not null as "hasIdNumber",
     m.profile ->> 'postcode' is not null as "hasPostcode",
     coalesce(s.person_id, m.id) as "personId", to_json(person.accounts) as "accountIds",
     coalesce(s.identity, 'none') as identity, s.identity_reason as "identityReason",
     coalesce(s.prompt_answered, false) as "promptAnswered", person.reality_minutes as "realityMinutes",
     s.marketing, coalesce(s.register_answer, 'unanswered') as "registerAnswer",
     coalesce(s.withdraw_only_fine, 0)::text as "withdrawOnlySubMinor",
     (select json_build_object('kind', kind, 'endsAtMs', ${ms('ends_at')})
       from (${covering('$1', 'm.id', 's.identity_hashes', '$3::timestamptz')}) found
       order by kind <> 'closure', ends_at desc nulls first limit 1) as restriction,
     (select json_agg(json_build_object('kind', kind, 'period', period, 'most', most::text))
       from player_limits where tenant_id = $1 and member_id = any(person.accounts)) as limits,
     (select json_build_object('memberId', member_id, 'startedAtMs', ${ms('started_at')}, 'lastAtMs', ${ms('last_at')}, 'checkedAtMs', ${ms('checked_at')})
       from unnest(person.accounts) account, lateral (select * from sittings
         where tenant_id = $1 and member_id = account order by started_at desc limit 1) latest
       order by last_at desc limit 1) as sitting
   from members m left join safeguards s on s.tenant_id = m.tenant_id and s.member_id = m.id,
     lateral (select coalesce(array_agg(member_id), array[m.id]) as accounts, min(reality_minutes) as reality_minutes from safeguards
       where tenant_id = $1 and person_id = s.person_id) person
   where m.tenant_id = $1`;

const readOne = statement<Row>('read_standing', `${STANDINGS} and m.id = $2`);

const readMany = statement<Row>('read_standings', `${STANDINGS} and m.id = any($2::text::uuid[])`);

const USUAL_REALITY_MINUTES = 60;

function standingOf(context: BrandContext, row: Row): Standing {
  const isChecked = context.tenant.jurisdiction?.requires.includes('realityCheck');
  return {
    ...row,
    restriction:
      row.restriction ?? (row.registerAnswer === 'listed' ? { kind: 'register', endsAtMs: null } : null),
    limits: (row.limits ?? []).map((limit) => ({ ...limit, most: BigInt(limit.most) })),
    marketing: row.marketing ?? takesMarketingAtFirst(context),
    identity: row.isReadyMade ? 'verified' : row.identity,
    realityMinutes: row.realityMinutes ?? (isChecked ? USUAL_REALITY_MINUTES : null),
    withdrawOnlySubMinor: BigInt(row.withdrawOnlySubMinor),
  };
}

export async function readStanding(context: BrandContext, memberId: string): Promise<Standing> {
  const { db, tenant, nowMs } = context;
  const [row] = await readOne(db, tenant.id, memberId, new Date(nowMs).toISOString());
  if (!row) throw new Error(`${tenant.id} has no member ${memberId}`);
  return standingOf(context, row);
}

/** In one query, and in no order. */
export async function readStandings(context: BrandContext, memberIds: string[]): Promise<Standing[]> {
  const { db, tenant, nowMs } = context;
  const rows = await readMany(db, tenant.id, `{${String(memberIds)}}`, new Date(nowMs).toISOString());
  return rows.map((row) => standingOf(context, row));
}

export async function isRestricted(context: BrandContext, memberId: string): Promise<boolean> {
  return (await readStanding(context, memberId)).restriction !== null;
}
