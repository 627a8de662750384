import { and, eq } from 'drizzle-orm';
import { memberLabels, validEmail } from '@/server/features/accounts/public';
import { timestampFields } from '@/server/platform/date-text';
import { found, rowsOf } from '@/server/platform/db/rows';
import type { Handlers } from '@/server/platform/http/feature';
import { refusalFor } from '@/server/platform/http/field-refusals';
import { Refusal } from '@/server/platform/http/refusal';
import { countAttempt, networkOf } from '@/server/platform/rate-limits';
import { wordingFor } from '@/server/platform/wording';
import { INBOX_GATE } from '@/shared/features/inbox/gates';
import { commentProblem } from '@/shared/forms/comment';
import { cleanText } from '@/shared/forms/typed-text';
import { MAX_QUEUED } from '@/shared/office/queues';
import { isOffered } from '@/shared/tenant/gate';
import { sendNote } from './deliver';
import { feedback } from './tables';

/** Each one waits in a queue for a person. */
const FEEDBACK = { name: 'feedback', max: 10, windowMinutes: 60 };

export const feedbackHandlers = {
  async sendFeedback({ questionType, content, email: typed }, context) {
    const { db, tenant, caller, language, nowMs } = context;
    const problem = commentProblem(content);
    if (problem) throw refusalFor(context, { content: problem });
    const email = typed?.trim() ? validEmail(context, typed) : null;
    const memberId = caller?.viewer.audience === 'trial' ? undefined : caller?.memberId;
    await countAttempt(context, FEEDBACK, memberId ?? networkOf(context.ip));
    await db.insert(feedback).values({
      tenantId: tenant.id,
      memberId,
      email,
      questionType,
      content: cleanText(content),
      language,
      createdAtMs: nowMs,
    });
    return {};
  },

  async feedbackQueue(_input, context) {
    const rows = await context.db
      .select()
      .from(feedback)
      .where(and(rowsOf(feedback, context), eq(feedback.closed, false)))
      .orderBy(feedback.position)
      .limit(MAX_QUEUED);
    const labels = await memberLabels(
      context,
      rows.flatMap(({ memberId }) => memberId ?? []),
    );
    return rows.map(({ id, memberId, email, questionType, content, language, createdAtMs }) => ({
      ...{ id, questionType, content, language },
      member: labels.get(memberId ?? ''),
      email: email ?? undefined,
      hasInbox: memberId !== null && isOffered(INBOX_GATE, context.tenant),
      ...timestampFields(createdAtMs, context),
    }));
  },

  async closeFeedback({ id, reply }, tx) {
    const row = rowsOf(feedback, tx, { id });
    const { memberId, content, language, closed } = found(
      await tx.db.select().from(feedback).where(row).for('update'),
    );
    if (closed) throw new Refusal(409, 'already_decided');
    await tx.db.update(feedback).set({ closed: true }).where(row);
    if (reply !== undefined) {
      if (!memberId || !isOffered(INBOX_GATE, tx.tenant)) throw new Refusal(409, 'no_inbox');
      if (!reply.trim()) throw new Refusal(400, 'text_needed').about('reply');
      const t = wordingFor(tx.tenant, language);
      await sendNote(
        tx,
        memberId,
        t('message.reply.title'),
        `${reply.trim()}\n\n${t('message.reply.quote', { 0: content })}`,
      );
    }
    return { memberId: memberId ?? undefined };
  },
} satisfies Partial<Handlers>;
