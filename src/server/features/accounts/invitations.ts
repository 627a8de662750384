import { and, eq, gt, isNull, or, type SQL } from 'drizzle-orm';
import type { CallContext } from '@/server/platform/context';
import { Refusal } from '@/server/platform/http/refusal';
import type { Input } from '@/shared/api/endpoints';
import { cleanText } from '@/shared/forms/typed-text';
import { audienceOf } from '@/shared/member-types';
import { domainRouteOf } from '@/shared/tenant/domain-route';
import { findByName, findMember, type NewMember } from './store/members';
import { type Member, referralLinks } from './tables';

const FIELDS = ['referralCode', 'affiliateCode', 'recommenderId'] as const;

type InvitationField = (typeof FIELDS)[number];

const MAX_CODE_LENGTH = 64;

export function isOpenLink({ nowMs }: CallContext): SQL | undefined {
  return or(isNull(referralLinks.expiresAtMs), gt(referralLinks.expiresAtMs, nowMs));
}

async function holderOfCode(context: CallContext, code: string): Promise<Member | undefined> {
  const [link] = await context.db
    .select()
    .from(referralLinks)
    .where(
      and(eq(referralLinks.tenantId, context.tenant.id), eq(referralLinks.code, code), isOpenLink(context)),
    );
  return link ? findMember(context, 'id', link.memberId) : findMember(context, 'invitationCode', code);
}

async function findInviter(
  context: CallContext,
  field: InvitationField,
  code: string,
): Promise<Member | undefined> {
  const member =
    field === 'recommenderId'
      ? await findByName(context, code)
      : await holderOfCode(context, code.toUpperCase());
  return member && audienceOf(member.type) !== 'trial' ? member : undefined;
}

/** A code that the brand gives to one of its domains is valid, whether or not an agent holds it. */
function isBrandCode({ tenant }: CallContext, code: string): boolean {
  return (tenant.identity.domainRoute ?? []).some(
    ({ affiliateCode }) => affiliateCode?.toUpperCase() === code.toUpperCase(),
  );
}

/** Whom a code names. It refuses one that names nobody. */
export async function requireInviter(
  context: CallContext,
  field: InvitationField,
  code: string,
): Promise<Member | undefined> {
  const inviter = await findInviter(context, field, cleanText(code));
  if (inviter || (field === 'affiliateCode' && isBrandCode(context, cleanText(code)))) return inviter;
  throw new Refusal(400, 'invitation_code_error').about(field);
}

/**
 * Who brought a new member. A code that was `typed` into the form must be right. One from a link or a domain cannot
 * be corrected by the visitor, so if it names nobody it is only recorded. Agents and members both call theirs an
 * invitation code, so `affiliateCode` takes either: a member's makes them the referrer, and never the upline.
 */
export async function readInvitations(
  context: CallContext,
  input: Input<'register'>,
  typed: Partial<Record<InvitationField, string>>,
): Promise<Pick<NewMember, 'uplineId' | 'referrerId' | 'source'>> {
  const linked = new URLSearchParams(/\?([^#]*)/.exec(input.registerUrl ?? '')?.[1]);
  const ofDomain = domainRouteOf(context.tenant.identity, context.host.name)?.affiliateCode;
  const source: NewMember['source'] = { domain: context.host.name, registerMethod: input.registerMethod };
  const ids: Partial<Record<InvitationField, string>> = {};
  const read = async (
    field: InvitationField,
    text: string | null | undefined,
    isTyped: boolean,
  ): Promise<void> => {
    const code = cleanText(text ?? '');
    if (!code || (!isTyped && (source[field] || code.length > MAX_CODE_LENGTH || /\p{Cc}/u.test(code))))
      return;
    const inviter = await (isTyped ? requireInviter : findInviter)(context, field, code);
    const isFriend = field === 'affiliateCode' && inviter && audienceOf(inviter.type) === 'member';
    const role = isFriend ? 'referralCode' : field;
    if (ids[role]) return;
    source[role] = code;
    ids[role] = inviter?.id;
  };
  const brought = {
    affiliateCode: linked.get('affiliateCode') ?? ofDomain,
    referralCode: linked.get('referralCode'),
  };
  // A required field is filled from either kind of link. The link still decides what part the code's holder plays.
  const isFromOtherLink = (field: InvitationField, code: string): boolean => {
    if (field === 'recommenderId' || !context.tenant.register[field].required) return false;
    const isCode = (text: string | null | undefined): boolean => text?.toUpperCase() === code.toUpperCase();
    return !isCode(brought[field]) && Object.values(brought).some(isCode);
  };
  // For each part that someone can play, the form comes before the link, and the link before the domain.
  for (const field of FIELDS) {
    const code = typed[field];
    if (code && isFromOtherLink(field, code)) await requireInviter(context, 'affiliateCode', code);
    else await read(field, input[field], Boolean(code));
  }
  for (const field of FIELDS) await read(field, linked.get(field), false);
  await read('affiliateCode', ofDomain, false);
  return { uplineId: ids.affiliateCode, referrerId: ids.referralCode ?? ids.recommenderId, source };
}
