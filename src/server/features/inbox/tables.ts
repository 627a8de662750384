import { sql } from 'drizzle-orm';
import { bigint, boolean, index, integer, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { moment, OF_MEMBER } from '@/server/platform/db/columns';
import type { QuestionType } from '@/shared/features/inbox/feedback-types';

/** Kept once, however many inboxes it is in. */
export const messages = pgTable(
  'messages',
  {
    tenantId: text().notNull(),
    id: uuid().notNull().defaultRandom(),
    position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    title: text().notNull(),
    text: text().notNull(),
    /** Null for one that the platform wrote. */
    staff: text(),
    recipients: integer().notNull().default(0),
    /** Set if it went to one member only, and so is their personal data. */
    memberId: uuid(),
    createdAtMs: moment('created_at').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.id] }),
    index('messages_by_staff')
      .on(table.tenantId, table.position)
      .where(sql`${table.staff} is not null`),
  ],
);

export const inboxEntries = pgTable(
  'inbox_entries',
  {
    tenantId: text().notNull(),
    memberId: uuid().notNull(),
    /** The message's. */
    id: uuid().notNull(),
    read: boolean().notNull().default(false),
  },
  (table) => [primaryKey({ columns: [table.tenantId, table.memberId, table.id] })],
);

export const feedback = pgTable(
  'feedback',
  {
    ...OF_MEMBER,
    /** Null for a guest or a trial account. */
    memberId: uuid(),
    email: text(),
    questionType: text().$type<QuestionType>().notNull(),
    content: text().notNull(),
    language: text().notNull(),
    closed: boolean().notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.id] }),
    index('feedback_open')
      .on(table.tenantId, table.position)
      .where(sql`not ${table.closed}`),
  ],
);
