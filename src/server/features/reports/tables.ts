import { bigint, date, jsonb, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { moment, subMinorSum } from '@/server/platform/db/columns';
import type { ReportFigure } from '@/shared/features/reports/movements';

/** How far each tenant's report is closed. The row is also the lock on that report. */
export const reportStatus = pgTable('report_books', {
  tenantId: text().primaryKey(),
  /** Days before this one are closed. Null until one is. */
  firstOpenDay: date(),
});

/** What each figure changed by on each of the brand's days. */
export const reportDays = pgTable(
  'report_days',
  {
    tenantId: text().notNull(),
    day: date().notNull(),
    figure: text().$type<ReportFigure>().notNull(),
    amount: subMinorSum().notNull(),
  },
  (table) => [primaryKey({ columns: [table.tenantId, table.day, table.figure] })],
);

/** Each member's balances as far as the days have counted, to tell when one is below zero. */
export const reportBalances = pgTable(
  'report_balances',
  {
    tenantId: text().notNull(),
    memberId: uuid().notNull(),
    walletSubMinor: subMinorSum('wallet_fine').notNull(),
    atVendorsSubMinor: subMinorSum('at_vendors_fine').notNull(),
  },
  (table) => [primaryKey({ columns: [table.tenantId, table.memberId] })],
);

/** What postings and bets have done that the report has yet to count. Each row commits with its cause. */
export const reportQueue = pgTable(
  'report_queue',
  {
    tenantId: text().notNull(),
    position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    memberId: uuid().notNull(),
    atMs: moment('at').notNull(),
    /** `ReportChanges`. Only SQL reads them, since a float would lose digits. */
    changes: jsonb().notNull(),
  },
  (table) => [primaryKey({ columns: [table.tenantId, table.position] })],
);
