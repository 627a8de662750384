import { dateText } from '@/server/platform/date-text';
import type { ServerFeature } from '@/server/platform/http/feature';
import { readOutbox } from '@/server/providers/outbox/outbox';
import { brandIndex } from './brand-index';

export const sandboxFeature: ServerFeature = {
  handlers: {
    outbox: async (_input, context) =>
      (await readOutbox(context)).map(({ channel, to, subject, text, sentAtMs }) => ({
        channel,
        to,
        subject: subject ?? undefined,
        text,
        sentDateStr: dateText(sentAtMs, context),
      })),
  },
  sandboxIndexPage: brandIndex,
};
