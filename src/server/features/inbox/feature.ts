import { and, desc, eq } from 'drizzle-orm';
import { type CallContext, callerId } from '@/server/platform/context';
import { timestampFields } from '@/server/platform/date-text';
import { rowsOf } from '@/server/platform/db/rows';
import type { ServerFeature } from '@/server/platform/http/feature';
import { paged } from '@/server/platform/http/paging';
import { notifyMembers } from '@/server/platform/live/notices';
import { auditSentences } from './audit-sentences';
import { feedbackHandlers } from './feedback';
import { officeHandlers } from './office';
import { inboxEntries, messages } from './tables';

const own = (context: CallContext, id?: string): ReturnType<typeof rowsOf> =>
  rowsOf(inboxEntries, context, { id, memberId: callerId(context) });

async function changed(context: CallContext): Promise<object> {
  await notifyMembers(context, [callerId(context)], 'inbox');
  return {};
}

export const inboxFeature: ServerFeature = {
  handlers: {
    unreadCount: async (_input, context) => ({
      messages: await context.db.$count(inboxEntries, and(own(context), eq(inboxEntries.read, false))),
    }),

    async messages(paging, context) {
      const { offset, limit, ...page } = paged(paging, await context.db.$count(inboxEntries, own(context)));
      const rows = await context.db
        .select({ read: inboxEntries.read, message: messages })
        .from(inboxEntries)
        .innerJoin(
          messages,
          and(eq(messages.tenantId, inboxEntries.tenantId), eq(messages.id, inboxEntries.id)),
        )
        .where(own(context))
        .orderBy(desc(messages.position))
        .offset(offset)
        .limit(limit);
      const content = rows.map(({ read, message: { id, title, text, createdAtMs } }) => ({
        id,
        title,
        text,
        read,
        ...timestampFields(createdAtMs, context),
      }));
      return { ...page, content };
    },

    async readMessages({ id }, context) {
      await context.db.update(inboxEntries).set({ read: true }).where(own(context, id));
      return changed(context);
    },

    async deleteMessage({ id }, context) {
      await context.db.delete(inboxEntries).where(own(context, id));
      return changed(context);
    },

    ...feedbackHandlers,
    ...officeHandlers,
  },
  auditSentences,
};
