import { bigint, index, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { moment } from '@/server/platform/db/columns';
import type { DELIVERY_OUTCOMES } from '@/shared/deliveries';

/** That a message was tried, and how it went. Never its text, which can hold a code. */
export const deliveries = pgTable(
  'deliveries',
  {
    tenantId: text().notNull(),
    position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    /** Null for a code sent to someone who is not signed in. Those are found by address. */
    memberId: uuid(),
    channel: text().$type<'sms' | 'email'>().notNull(),
    to: text('recipient').notNull(),
    purpose: text().notNull(),
    outcome: text().$type<(typeof DELIVERY_OUTCOMES)[number]>().notNull(),
    createdAtMs: moment('created_at').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.position] }),
    index('deliveries_member').on(table.tenantId, table.memberId),
    index('deliveries_recipient').on(table.tenantId, table.to),
    index('deliveries_age').on(table.createdAtMs),
  ],
);
