import { and, desc, eq, isNotNull, type SQL, sql } from 'drizzle-orm';
import type { Input } from '../../../shared/api/endpoints';
import { INBOX_GATE } from '../../../shared/content-gates';
import { cleanText } from '../../../shared/registration/typed-text';
import { isOffered } from '../../../shared/tenant/gate';
import { when } from '../../platform/date-text';
import type { CallContext, Handlers } from '../../platform/http/feature';
import { Refusal } from '../../platform/http/refusal';
import { memberIdNamed } from '../accounts/queries';
import { deliverMessage } from './queries';
import { messages } from './tables';
import { takesMarketingSql } from '../../ledger/protection/restriction';

async function groupOf(context: CallContext, { to, account = '' }: Input<'sendMessage'>): Promise<SQL> {
  if (to === 'everyone') return sql`true`;
  if (to === 'agents') return sql`m.is_agent`;
  const id = await memberIdNamed(context, account);
  if (!id) throw new Refusal(404, 'member_unknown').about('account');
  return to === 'member' ? sql`m.id = ${id}` : sql`m.uplines @> array[${id}::uuid]`;
}

export const officeHandlers = {
  async sendMessage(input, tx) {
    if (!isOffered(INBOX_GATE, tx.tenant)) throw new Refusal(409, 'no_inbox');
    const message = { title: cleanText(input.title), text: input.text.trim().normalize('NFC') };
    for (const [field, text] of Object.entries(message))
      if (!text) throw new Refusal(400, 'text_needed').about(field);
    const recipients = await deliverMessage(
      tx,
      { ...message, staff: tx.staff?.username },
      sql`${await groupOf(tx, input)} and ${input.marketing === false ? sql`true` : takesMarketingSql(tx, 'm.tenant_id', 'm.id')}`,
    );
    if (recipients === 0) throw new Refusal(409, 'no_recipients');
    return { recipients };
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
      ...when(createdAtMs, context),
    }));
  },
} satisfies Partial<Handlers>;
