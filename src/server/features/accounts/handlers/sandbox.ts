import { dateText } from '../../../platform/date-text';
import type { Handlers } from '../../../platform/http/feature';
import { readOutbox } from '../../../providers/outbox/outbox';

export const sandboxHandlers = {
  outbox: async (_input, context) =>
    (await readOutbox(context)).map(({ channel, to, subject, text, sentAtMs }) => ({
      channel,
      to,
      subject: subject ?? undefined,
      text,
      sentDateStr: dateText(sentAtMs, context),
    })),
} satisfies Partial<Handlers>;
