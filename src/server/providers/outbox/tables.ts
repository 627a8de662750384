import { bigint, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { moment } from '@/server/platform/db/columns';

export const outbox = pgTable(
  'outbox',
  {
    tenantId: text().notNull(),
    position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    channel: text().$type<'sms' | 'email'>().notNull(),
    to: text('recipient').notNull(),
    subject: text(),
    text: text().notNull(),
    sentAtMs: moment('sent_at').notNull(),
  },
  (table) => [primaryKey({ columns: [table.tenantId, table.position] })],
);
