import { sql } from 'drizzle-orm';
import { bigint, index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { minorUnits, OF_MEMBER } from '@/server/platform/db/columns';
import type { REDEMPTION_STATUSES } from '@/shared/features/mall/redemptions';

export const redemptions = pgTable(
  'redemptions',
  {
    ...OF_MEMBER,
    itemId: text().notNull(),
    title: text().notNull(),
    language: text().notNull(),
    quantity: integer().notNull(),
    /** For the whole quantity, as is the amount. */
    points: bigint({ mode: 'number' }).notNull(),
    amountMinor: minorUnits().notNull(),
    delivery: text(),
    status: text().$type<(typeof REDEMPTION_STATUSES)[number]>().notNull(),
    reason: text(),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.id] }),
    index('redemptions_member').on(table.tenantId, table.memberId, table.position),
    index('redemptions_waiting')
      .on(table.tenantId, table.position)
      .where(sql`${table.status} = 'process'`),
  ],
);

export type RedemptionRow = typeof redemptions.$inferSelect;
