import { pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { moment } from '@/server/platform/db/columns';

export const aggregatorLists = pgTable('aggregator_lists', {
  /** A hash of the aggregator's address and the operator's id. */
  account: text().primaryKey(),
  /** `ListedGame`s as JSON, and their hash. Both are null until a list has been read. */
  rows: text(),
  version: text(),
  dueAtMs: moment('due_at').notNull(),
});

export const favourites = pgTable(
  'favourites',
  {
    tenantId: text().notNull(),
    memberId: uuid().notNull(),
    gameCode: text().notNull(),
    createdAtMs: moment('created_at').notNull(),
  },
  (table) => [primaryKey({ columns: [table.tenantId, table.memberId, table.gameCode] })],
);
