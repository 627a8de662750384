import { and, desc, eq, gte, inArray, lt, ne, type SQL, sql } from 'drizzle-orm';
import { type BrandContext, type CallContext, callerId } from '@/server/platform/context';
import { Refusal } from '@/server/platform/http/refusal';
import type { ContractKind } from '@/shared/features/agents/kinds';
import type { Detail } from '@/shared/features/protection/kinds';
import { AGENT_TYPES, audienceOf, MEMBER_TYPE } from '@/shared/member-types';
import { validField } from './form-checks';
import { confirmSecret } from './proofs/passwords';
import { callingMember, findByName, findMember, readableCode, updateMember } from './store/members';
import { type Member, members, sessions } from './tables';

const MAX_FRIENDS = 2000;

export interface MemberLabel {
  id: string;
  account: string;
  suspended: boolean;
}

/** What another feature may know of a member. */
export interface MemberContact
  extends
    MemberLabel,
    Pick<
      Member,
      | 'uplineId'
      | 'uplines'
      | 'profile'
      | 'email'
      | 'emailVerified'
      | 'phone'
      | 'claimedPhone'
      | 'phoneVerified'
      | 'invitationCode'
      | 'createdAtMs'
    > {
  isTrial: boolean;
  isAgent: boolean;
  holdsContract: boolean;
}

function labelOf({ id, account, suspendedAtMs }: Member): MemberLabel {
  return { id, account, suspended: suspendedAtMs !== null };
}

function contactOf(member: Member): MemberContact {
  const { uplineId, uplines, profile, email, emailVerified, phone, claimedPhone, phoneVerified, type } =
    member;
  const isTrial = type === MEMBER_TYPE.trial;
  return {
    ...labelOf(member),
    uplineId,
    uplines,
    profile,
    email,
    emailVerified,
    phone,
    claimedPhone,
    phoneVerified,
    invitationCode: member.invitationCode,
    createdAtMs: member.createdAtMs,
    isTrial,
    isAgent: audienceOf(type) === 'agent',
    holdsContract: member.contractsHeld.length > 0,
  };
}

async function withIds({ db, tenant }: BrandContext, ids: string[]): Promise<Member[]> {
  if (ids.length === 0) return [];
  return db
    .select()
    .from(members)
    .where(and(eq(members.tenantId, tenant.id), inArray(members.id, [...new Set(ids)])));
}

export async function memberLabels(context: BrandContext, ids: string[]): Promise<Map<string, MemberLabel>> {
  return new Map((await withIds(context, ids)).map((member) => [member.id, labelOf(member)]));
}

/** Each row with its member. */
export async function withMembers<T extends { memberId: string }>(
  context: BrandContext,
  rows: T[],
): Promise<[T, MemberLabel][]> {
  const labels = await memberLabels(
    context,
    rows.map(({ memberId }) => memberId),
  );
  return rows.map((row) => [
    row,
    labels.get(row.memberId) ?? { id: row.memberId, account: '', suspended: false },
  ]);
}

/** Those who registered with a member's invitation, newest first. */
export async function friendsOf({ db, tenant }: BrandContext, memberId: string): Promise<MemberContact[]> {
  const isFriend = and(eq(members.tenantId, tenant.id), eq(members.referrerId, memberId));
  return (
    await db.select().from(members).where(isFriend).orderBy(desc(members.createdAtMs)).limit(MAX_FRIENDS)
  ).map(contactOf);
}

export function validEmail(context: CallContext, typed: string): string {
  return validField(context, 'email', typed);
}

export async function membersById(context: BrandContext, ids: string[]): Promise<Map<string, MemberContact>> {
  return new Map((await withIds(context, ids)).map((member) => [member.id, contactOf(member)]));
}

export async function memberById(context: BrandContext, id: string): Promise<MemberContact> {
  const [member] = await withIds(context, [id]);
  if (!member) throw new Refusal(404, 'not_found');
  return contactOf(member);
}

/** Someone below the caller, at any depth. Anyone else gets a 404. */
export async function teamMember(context: CallContext, id: string): Promise<MemberContact> {
  const member = await memberById(context, id);
  if (member.isTrial || !member.uplines.includes(callerId(context))) throw new Refusal(404, 'not_found');
  return member;
}

/** A subquery for reports: the tenant's accounts, other than trial ones, with their uplines. */
export function memberRows({ tenant }: BrandContext): SQL {
  return sql`(select tenant_id, id, account, account_key, ${inArray(members.type, AGENT_TYPES)} as is_agent, upline_id, uplines, created_at
    from members where tenant_id = ${tenant.id} and type <> ${MEMBER_TYPE.trial})`;
}

export async function setContractsHeld(
  { db, tenant }: BrandContext,
  id: string,
  contractsHeld: ContractKind[],
): Promise<void> {
  await db
    .update(members)
    .set({ contractsHeld })
    .where(and(eq(members.tenantId, tenant.id), eq(members.id, id)));
}

export async function memberIdNamed(context: CallContext, name: string): Promise<string | undefined> {
  return (await findByName(context, name))?.id;
}

/** For a prepared statement to join laterally: `suspended`, and `last_seen_at` unless the sign-in has been ended. */
export function sessionStatusSql(tenantId: string, memberId: string, signInId: string): string {
  return `(select m.suspended_at is not null as suspended, s.last_seen_at from members m
    left join sessions s on s.tenant_id = m.tenant_id and s.id = ${signInId} and s.epoch = m.epoch
    where m.tenant_id = ${tenantId} and m.id = ${memberId})`;
}

/** Keeps a session from going idle. A bet counts as activity, though it reaches us from the vendor. */
export async function touchSession(
  { db, tenant }: BrandContext,
  signInId: string,
  atMs: number,
): Promise<void> {
  await db
    .update(sessions)
    .set({ lastSeenAtMs: atMs })
    .where(and(eq(sessions.tenantId, tenant.id), eq(sessions.id, signInId), lt(sessions.lastSeenAtMs, atMs)));
}

export function countNewMembers({ db, tenant }: BrandContext, sinceMs: number): Promise<number> {
  const { tenantId, createdAtMs, type } = members;
  return db.$count(
    members,
    and(eq(tenantId, tenant.id), gte(createdAtMs, sinceMs), ne(type, MEMBER_TYPE.trial)),
  );
}

/** The caller, once they have given their payment password. Call it outside any transaction, so a wrong guess counts. */
export async function payingMember(context: CallContext, typed: string | undefined): Promise<MemberContact> {
  const member = await callingMember(context);
  const stored = member.paymentPasswordHash;
  if (!stored) throw new Refusal(403, 'payment_password_needed');
  await confirmSecret(context, member, {
    stored,
    typed,
    field: 'paymentPassword',
    ifWrong: 'wrong_payment_password',
  });
  return contactOf(member);
}

/** For a detail that turns out to be someone else's. An account that was named by the number gets a new name. */
export async function removeDetail(
  tx: CallContext,
  memberId: string,
  { detail, value }: { detail: Detail; value: string },
): Promise<void> {
  const member = await findMember(tx, 'id', memberId);
  if (!member) throw new Refusal(404, 'not_found');
  const account = `p${readableCode(9)}`;
  const changes = {
    email: { email: null },
    phone: {
      ...(member.phone === value ? { phone: null } : { claimedPhone: null }),
      ...(member.account === value && { account, accountKey: account }),
    },
    id: { profile: { ...member.profile, idNumber: undefined } },
  };
  await updateMember(tx, member, changes[detail]);
}
