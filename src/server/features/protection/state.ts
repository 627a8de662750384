import type { BrandContext } from '@/server/platform/context';
import { statement } from '@/server/platform/db/statement';
import type { IdentityStatus, LimitKind, LimitPeriod } from '@/shared/features/protection/kinds';
import { coveringExclusionsSql, type Restriction, takesMarketingByDefault } from './restriction';
import type { RegisterAnswer } from './tables';

export interface LimitInForce {
  kind: LimitKind;
  period: LimitPeriod;
  maximum: bigint;
}

interface PlaySession {
  /** The account that began it. */
  memberId: string;
  startedAtMs: number;
  lastAtMs: number;
  checkedAtMs: number;
}

/** Everything that protection decides by, for one member, read in one query. */
export interface ProtectionState {
  memberId: string;
  personId: string;
  /** Every account of the same person on this brand, this one included. */
  accountIds: string[];
  restriction: Restriction | null;
  /** Those of all the accounts. */
  limits: LimitInForce[];
  /** The person's latest, however long ago. */
  playSession: PlaySession | null;
  /** The sandbox or the demo made the account, so it needs no identity check or prompt. */
  isSandboxAccount: boolean;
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

type Row = Omit<ProtectionState, 'limits' | 'marketing' | 'withdrawOnlySubMinor'> & {
  marketing: boolean | null;
  limits: (Omit<LimitInForce, 'maximum'> & { maximum: string })[] | null;
  withdrawOnlySubMinor: string;
};

const ms = (column: string): string => `round(extract(epoch from ${column}) * 1000)`;

const SELECT_STATES = `select m.id as "memberId", m.origin in ('sandbox', 'demo') as "isSandboxAccount", m.phone_verified or m.email_verified as "hasContact",
     m.profile ->> 'birthday' as birthday, m.profile ->> 'idNumber' is not null as "hasIdNumber",
     m.profile ->> 'postcode' is not null as "hasPostcode",
     coalesce(s.person_id, m.id) as "personId", to_json(person.accounts) as "accountIds",
     coalesce(s.identity, 'none') as identity, s.identity_reason as "identityReason",
     coalesce(s.prompt_answered, false) as "promptAnswered", person.reality_minutes as "realityMinutes",
     s.marketing, coalesce(s.register_answer, 'unanswered') as "registerAnswer",
     coalesce(s.withdraw_only_fine, 0)::text as "withdrawOnlySubMinor",
     (select json_build_object('kind', kind, 'endsAtMs', ${ms('ends_at')})
       from (${coveringExclusionsSql('$1', 'm.id', 's.identity_hashes', '$3::timestamptz')}) found
       order by kind <> 'closure', ends_at desc nulls first limit 1) as restriction,
     (select json_agg(json_build_object('kind', kind, 'period', period, 'maximum', most::text))
       from player_limits where tenant_id = $1 and member_id = any(person.accounts)) as limits,
     (select json_build_object('memberId', member_id, 'startedAtMs', ${ms('started_at')}, 'lastAtMs', ${ms('last_at')}, 'checkedAtMs', ${ms('checked_at')})
       from unnest(person.accounts) account, lateral (select * from sittings
         where tenant_id = $1 and member_id = account order by started_at desc limit 1) latest
       order by last_at desc limit 1) as "playSession"
   from members m left join safeguards s on s.tenant_id = m.tenant_id and s.member_id = m.id,
     lateral (select coalesce(array_agg(member_id), array[m.id]) as accounts, min(reality_minutes) as reality_minutes from safeguards
       where tenant_id = $1 and person_id = s.person_id) person
   where m.tenant_id = $1`;

const readOne = statement<Row>('read_protection_state', `${SELECT_STATES} and m.id = $2`);

const readMany = statement<Row>(
  'read_protection_states',
  `${SELECT_STATES} and m.id = any($2::text::uuid[])`,
);

const DEFAULT_REALITY_CHECK_MINUTES = 60;

function toState(context: BrandContext, row: Row): ProtectionState {
  const isChecked = context.tenant.jurisdiction?.requires.includes('realityCheck');
  return {
    ...row,
    restriction:
      row.restriction ?? (row.registerAnswer === 'listed' ? { kind: 'register', endsAtMs: null } : null),
    limits: (row.limits ?? []).map((limit) => ({ ...limit, maximum: BigInt(limit.maximum) })),
    marketing: row.marketing ?? takesMarketingByDefault(context),
    identity: row.isSandboxAccount ? 'verified' : row.identity,
    realityMinutes: row.realityMinutes ?? (isChecked ? DEFAULT_REALITY_CHECK_MINUTES : null),
    withdrawOnlySubMinor: BigInt(row.withdrawOnlySubMinor),
  };
}

/** A preview's made-up member, whom nothing restricts. */
const STAND_IN: Omit<Row, 'memberId' | 'personId' | 'accountIds'> = {
  restriction: null,
  limits: null,
  playSession: null,
  isSandboxAccount: true,
  hasContact: true,
  hasIdNumber: true,
  hasPostcode: true,
  birthday: null,
  identity: 'verified',
  identityReason: null,
  promptAnswered: true,
  realityMinutes: null,
  marketing: true,
  registerAnswer: 'unanswered',
  withdrawOnlySubMinor: '0',
};

export async function readProtectionState(context: BrandContext, memberId: string): Promise<ProtectionState> {
  const { db, tenant, nowMs } = context;
  if (memberId === context.standIn?.memberId)
    return toState(context, { ...STAND_IN, memberId, personId: memberId, accountIds: [memberId] });
  const [row] = await readOne(db, tenant.id, memberId, new Date(nowMs).toISOString());
  if (!row) throw new Error(`${tenant.id} has no member ${memberId}`);
  return toState(context, row);
}

/** In one query, and in no order. */
export async function readProtectionStates(
  context: BrandContext,
  memberIds: string[],
): Promise<ProtectionState[]> {
  const { db, tenant, nowMs } = context;
  const rows = await readMany(db, tenant.id, `{${String(memberIds)}}`, new Date(nowMs).toISOString());
  return rows.map((row) => toState(context, row));
}

export async function isRestricted(context: BrandContext, memberId: string): Promise<boolean> {
  return (await readProtectionState(context, memberId)).restriction !== null;
}
