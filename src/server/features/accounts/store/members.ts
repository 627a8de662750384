import { randomInt } from 'node:crypto';
import { and, eq, ne, type SQL, sql } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import { syncIdentityHashes } from '@/server/features/protection/public';
import { type BrandContext, type CallContext, inTransaction } from '@/server/platform/context';
import { type Db, violatedUnique } from '@/server/platform/db/database';
import { Refusal } from '@/server/platform/http/refusal';
import { AVATARS } from '@/shared/avatars';
import type { MemberInfo } from '@/shared/features/accounts/endpoints/parts';
import type { Profile } from '@/shared/features/accounts/profile-fields';
import { readPhone } from '@/shared/features/accounts/registration/phone';
import { CONTRACT_KINDS } from '@/shared/features/agents/kinds';
import { matchKey } from '@/shared/forms/typed-text';
import { audienceOf } from '@/shared/member-types';
import { recordOf } from '@/shared/records';
import { factsThatHold, FORCED_CHANGE_FACTS, type MemberFact } from '@/shared/tenant/member-facts';
import { type Member, members, type Origin, type Session } from '../tables';
import { nameKeyOf } from './name-search';

export type NewMember = Omit<
  typeof members.$inferInsert,
  'tenantId' | 'accountKey' | 'nameKey' | 'uplines' | 'avatar' | 'invitationCode' | 'createdAtMs'
>;

/** Without the letters and digits that are mistaken for each other. */
const READABLE = 'abcdefghjkmnpqrstuvwxyz23456789';

export function readableCode(length: number): string {
  return Array.from({ length }, () => READABLE.charAt(randomInt(READABLE.length))).join('');
}

export function readablePassword(): string {
  return [4, 4, 4].map(readableCode).join('-');
}

/** The brand's members who exist on this server: demo accounts do only in the sandbox. */
export function ofBrand({ tenant }: BrandContext): SQL | undefined {
  return and(
    eq(members.tenantId, tenant.id),
    tenant.settings.sandbox ? undefined : ne(members.origin, 'demo'),
  );
}

export function rowOf({ tenantId, id }: Member): SQL | undefined {
  return and(eq(members.tenantId, tenantId), eq(members.id, id));
}

export async function findMember(
  context: BrandContext,
  by: 'id' | 'accountKey' | 'phone' | 'invitationCode',
  value: string,
): Promise<Member | undefined> {
  const [member] = await context.db
    .select()
    .from(members)
    .where(and(ofBrand(context), eq(members[by], value)));
  return member;
}

/** By username in any spelling, or failing that by phone number. */
export async function findByName(context: CallContext, name: string): Promise<Member | undefined> {
  const member = await findMember(context, 'accountKey', matchKey(name));
  const phone = member ? undefined : readPhone(name, undefined, context.tenant.phoneCountry);
  return phone ? findMember(context, 'phone', phone.number) : member;
}

export async function callingMember(context: CallContext): Promise<Member> {
  const member = context.caller && (await findMember(context, 'id', context.caller.memberId));
  if (!member) throw new Refusal(401, 'not_signed_in');
  return member;
}

/** The unique indexes decide who gets a name or a number, however many ask at once. */
async function refuseDuplicates(write: Promise<Member[]>, namedByPhone: boolean): Promise<Member> {
  const [member] = await write.catch((error: unknown) => {
    const index = violatedUnique(error);
    if (index !== 'members_phone' && index !== 'members_account') throw error;
    throw index === 'members_phone' || namedByPhone
      ? new Refusal(409, 'mobile_taken').about('mobileNum')
      : new Refusal(409, 'username_taken').about('username');
  });
  if (!member) throw new Refusal(401, 'session_expired');
  return member;
}

/** Writes an account, and the identity hashes that exclusions are matched by. */
function saveMember(
  context: BrandContext,
  origin: Origin,
  write: (db: Db) => Promise<Member[]>,
): Promise<Member> {
  return inTransaction(context, async (tx) => {
    const member = await refuseDuplicates(write(tx.db), origin === 'mobile');
    if (audienceOf(member.type) !== 'trial') await syncIdentityHashes(tx, member);
    return member;
  });
}

export function createMember(context: BrandContext, member: NewMember): Promise<Member> {
  const { tenant, nowMs } = context;
  const row = {
    tenantId: tenant.id,
    accountKey: matchKey(member.account),
    nameKey: nameKeyOf(member.profile),
    avatar: AVATARS[randomInt(AVATARS.length)] ?? 'star',
    invitationCode: readableCode(10).toUpperCase(),
    passwordSetAtMs: member.passwordHash ? nowMs : null,
    createdAtMs: nowMs,
    uplines: sql`coalesce((select uplines || id from members where tenant_id = ${tenant.id} and id = ${member.uplineId ?? null}), '{}')`,
    ...member,
  };
  return saveMember(context, member.origin, (db) => db.insert(members).values(row).returning());
}

/** Refuses if the member's credentials were replaced since `member` was read. */
export function updateMember(
  context: CallContext,
  member: Member,
  changes: PgUpdateSetSource<typeof members> & { profile?: Profile },
): Promise<Member> {
  const unchanged = and(rowOf(member), eq(members.epoch, member.epoch));
  const values = { ...changes, ...(changes.profile && { nameKey: nameKeyOf(changes.profile) }) };
  return saveMember(context, member.origin, (db) =>
    db.update(members).set(values).where(unchanged).returning(),
  );
}

type SessionFacts = Pick<Session, 'firstLogin' | 'forcedChange'>;

export function factsOf(member: Member, { firstLogin, forcedChange }: SessionFacts): MemberFact[] {
  if (audienceOf(member.type) === 'trial') return [];
  return factsThatHold({
    firstLogin,
    unverified: !member.phoneVerified && !member.emailVerified,
    hasUpline: member.uplineId !== null,
    ...recordOf(CONTRACT_KINDS, (kind) => member.contractsHeld.includes(kind)),
    ...(forcedChange && { [FORCED_CHANGE_FACTS[forcedChange]]: true }),
  });
}

export function describeMember(member: Member, session: SessionFacts): MemberInfo {
  const { id, account, type, avatar, profile } = member;
  const isAgent = audienceOf(type) === 'agent';
  return {
    id,
    account,
    nickname: profile.nickname,
    type,
    isAgent,
    avatar,
    facts: factsOf(member, session),
    forcedChange: session.forcedChange ?? undefined,
  };
}
