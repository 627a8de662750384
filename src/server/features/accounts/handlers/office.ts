import { and, asc, desc, eq, ne, or, type SQL, sql } from 'drizzle-orm';
import { checkGameWalletsSoon } from '@/server/features/protection/public';
import { reasonGiven } from '@/server/platform/audit';
import type { CallContext } from '@/server/platform/context';
import { timestampFields } from '@/server/platform/date-text';
import type { Handlers } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { visitedOrigin } from '@/server/platform/http/visit';
import { resetCounter } from '@/server/platform/rate-limits';
import { deliveriesTo } from '@/server/providers/deliveries/deliver';
import type { Output } from '@/shared/api/endpoints';
import { Id } from '@/shared/api/parts';
import { RESETS } from '@/shared/features/accounts/endpoints/office';
import { readPhone } from '@/shared/features/accounts/registration/phone';
import { matchKey } from '@/shared/forms/typed-text';
import { audienceOf, MEMBER_TYPE } from '@/shared/member-types';
import { MEMBERS_PER_PAGE } from '@/shared/office/queues';
import { englishSource } from '@/shared/wording/english';
import { replaceCredentials } from '../credentials';
import { answerForStaff } from '../custom-answers';
import { exportAnswers } from '../export-answers';
import { LIMITS } from '../limits';
import { NO_AUTHENTICATOR } from '../proofs/authenticator';
import { mayHavePassword } from '../proofs/passwords';
import { findMember, ofBrand } from '../store/members';
import { nameMatch } from '../store/name-search';
import { signInsOf } from '../store/sign-ins';
import { issueTicket } from '../store/tickets';
import { type Member, members } from '../tables';

const IS_ID = new RegExp(String(Id.pattern));

type Reset = (typeof RESETS)[number];

function summaryOf(
  context: CallContext,
  { id, account, profile, type, suspendedAtMs, createdAtMs }: Member,
): Output<'findMembers'>[number] {
  return {
    id,
    account,
    name: profile.fullname ?? profile.payeeName,
    role: audienceOf(type),
    suspended: suspendedAtMs !== null,
    ...timestampFields(createdAtMs, context),
  };
}

/** A search's condition and order: the exact username first, then names by how well they match. */
function memberSearch({ tenant }: CallContext, search: string): { where: SQL | undefined; order: SQL[] } {
  const key = matchKey(search);
  const phone = readPhone(search, undefined, tenant.phoneCountry)?.number;
  const name = nameMatch(search);
  return {
    where: or(
      sql`starts_with(${members.accountKey}, ${key})`,
      name.where,
      key.includes('@') ? sql`lower(${members.email}) = ${key}` : undefined,
      IS_ID.test(key) ? eq(members.id, key) : undefined,
      phone ? or(eq(members.phone, phone), eq(members.claimedPhone, phone)) : undefined,
    ),
    order: [ne(members.accountKey, key), name.rank, asc(members.accountKey)],
  };
}

async function existing(context: CallContext, memberId: string): Promise<Member> {
  const member = await findMember(context, 'id', memberId);
  if (!member) throw new Refusal(404, 'not_found');
  return member;
}

function resettable(context: CallContext, member: Member): Reset[] {
  const has: Record<Reset, unknown> = {
    password:
      context.tenant.flags.PASS3 && mayHavePassword(context, member) && member.type !== MEMBER_TYPE.trial,
    paymentPassword: member.paymentPasswordHash,
    authenticator: member.authenticatorSecret,
  };
  return RESETS.filter((what) => has[what]);
}

async function detailsOf(context: CallContext, member: Member): Promise<Output<'lookUpMember'>['details']> {
  const contact = (address: string | null, verified: boolean): string | null =>
    address && `${address} (${verified ? 'verified' : 'not verified'})`;
  const details = [
    ['E-mail address', contact(member.email, member.emailVerified)],
    ['Mobile number', contact(member.phone ?? member.claimedPhone, member.phoneVerified)],
    ['Upline', member.uplineId && (await findMember(context, 'id', member.uplineId))?.account],
    ...Object.entries(member.profile).map(([name, value]) => [englishSource(`field.${name}`) ?? name, value]),
    ...member.customAnswers.map((answer) => answerForStaff(context, answer)),
    ['Id', member.id],
  ];
  return details.flatMap(([label, value]) => (label && value ? { label, value } : []));
}

export const officeHandlers = {
  async findMembers({ search, pageNum = 1 }, context) {
    const { where, order } = search
      ? memberSearch(context, search)
      : { where: ne(members.type, MEMBER_TYPE.trial), order: [desc(members.createdAtMs), asc(members.id)] };
    const found = await context.db
      .select()
      .from(members)
      .where(and(ofBrand(context), where))
      .orderBy(...order)
      .offset((pageNum - 1) * MEMBERS_PER_PAGE)
      .limit(MEMBERS_PER_PAGE);
    return found.map((member) => summaryOf(context, member));
  },

  async lookUpMember({ memberId }, context) {
    const member = await existing(context, memberId);
    const addresses = [member.email, member.phone, member.claimedPhone].filter((address) => address !== null);
    const [signIns, deliveries] = [
      await signInsOf(context, member),
      await deliveriesTo(context, memberId, addresses),
    ];
    return {
      ...summaryOf(context, member),
      details: await detailsOf(context, member),
      resettable: resettable(context, member),
      signIns: signIns.map(({ outcome, ip, device, createdAtMs }) => ({
        outcome,
        ip,
        device,
        ...timestampFields(createdAtMs, context),
      })),
      deliveries: deliveries.map(({ channel, to, purpose, outcome, createdAtMs }) => ({
        channel,
        to,
        purpose,
        outcome,
        ...timestampFields(createdAtMs, context),
      })),
    };
  },

  exportAnswers,

  async suspendMember({ memberId, suspended, reason }, tx) {
    reasonGiven(reason);
    await replaceCredentials(tx, await existing(tx, memberId), {
      suspendedAtMs: suspended ? tx.nowMs : null,
    });
    await checkGameWalletsSoon(tx, memberId);
    return {};
  },

  async resetMember({ memberId, what, reason }, tx) {
    reasonGiven(reason);
    const member = await existing(tx, memberId);
    if (!resettable(tx, member).includes(what)) throw new Refusal(403, 'not_available');
    await resetCounter(tx, LIMITS.wrongSecretsPerAccount, memberId);
    // Each signs the member out everywhere: whoever holds a stolen token must not be the one to set the new secret.
    const cleared = {
      password: {},
      paymentPassword: { paymentPasswordHash: null },
      authenticator: NO_AUTHENTICATOR,
    };
    const { epoch } = await replaceCredentials(tx, member, cleared[what]);
    if (what !== 'password') return {};
    return { url: `${visitedOrigin(tx)}/reset#${await issueTicket(tx, 'resetLink', { memberId, epoch })}` };
  },
} satisfies Partial<Handlers>;
