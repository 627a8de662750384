import { and, desc, eq, isNotNull, type SQL, sql } from 'drizzle-orm';
import { memberById, memberIdNamed, memberRows } from '@/server/features/accounts/public';
import { takesMarketingSql } from '@/server/features/protection/public';
import type { CallContext } from '@/server/platform/context';
import { timestampFields } from '@/server/platform/date-text';
import type { Handlers } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import type { Input } from '@/shared/api/endpoints';
import { INBOX_GATE } from '@/shared/features/inbox/gates';
import { cleanText } from '@/shared/forms/typed-text';
import { isOffered } from '@/shared/tenant/gate';
import { deliverMessage } from './deliver';
import { messages } from './tables';

/** A condition on a member `m`, and the member whom it names. Undefined if nobody has that name. */
async function audienceOf(
  context: CallContext,
  { to, account = '', marketing }: Input<'messageRecipients'>,
): Promise<{ whom: SQL; memberId?: string } | undefined> {
  const willing = marketing === false ? sql`true` : takesMarketingSql(context, 'm.tenant_id', 'm.id');
  if (to === 'everyone') return { whom: willing };
  if (to === 'agents') return { whom: sql`m.is_agent and ${willing}` };
  const memberId = await memberIdNamed(context, account);
  if (!memberId) return undefined;
  const group = to === 'member' ? sql`m.id = ${memberId}` : sql`m.uplines @> array[${memberId}::uuid]`;
  return { whom: sql`${group} and ${willing}`, memberId };
}

export const officeHandlers = {
  async sendMessage(input, tx) {
    if (!isOffered(INBOX_GATE, tx.tenant)) throw new Refusal(409, 'no_inbox');
    const message = { title: cleanText(input.title), text: input.text.trim().normalize('NFC') };
    for (const [field, text] of Object.entries(message))
      if (!text) throw new Refusal(400, 'text_needed').about(field);
    const audience = await audienceOf(tx, input);
    if (!audience) throw new Refusal(404, 'member_unknown').about('account');
    const recipients = await deliverMessage(tx, { ...message, staff: tx.staff?.username }, audience.whom);
    if (recipients === 0) throw new Refusal(409, 'no_recipients');
    return { recipients, memberId: audience.memberId };
  },

  async messageRecipients(input, context) {
    const audience = await audienceOf(context, input);
    if (!audience) return { recipients: 0 };
    const { whom, memberId } = audience;
    return {
      recipients: await context.db.$count(sql`${memberRows(context)} m`, whom),
      account: memberId && (await memberById(context, memberId)).account,
    };
  },

  async sentMessages(_input, context) {
    const rows = await context.db
      .select()
      .from(messages)
      .where(and(eq(messages.tenantId, context.tenant.id), isNotNull(messages.staff)))
      .orderBy(desc(messages.position))
      .limit(50);
    return rows.map(({ title, text, staff, recipients, createdAtMs }) => ({
      title,
      text,
      recipients,
      staff: staff ?? '',
      ...timestampFields(createdAtMs, context),
    }));
  },
} satisfies Partial<Handlers>;
