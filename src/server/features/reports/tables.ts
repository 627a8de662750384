import { date, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import type { ReportFigure } from '../../../shared/money/movements';
import { fineSum } from '../../platform/db/columns';

/** Its row is the lock on a brand's report. */
export const reportBooks = pgTable('report_books', {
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
    amount: fineSum().notNull(),
  },
  (table) => [primaryKey({ columns: [table.tenantId, table.day, table.figure] })],
);

/** Each member's balances as far as the days have counted, to tell when one is below zero. */
export const reportBalances = pgTable(
  'report_balances',
  {
    tenantId: text().notNull(),
    memberId: uuid().notNull(),
    walletFine: fineSum().notNull(),
    atVendorsFine: fineSum().notNull(),
  },
  (table) => [primaryKey({ columns: [table.tenantId, table.memberId] })],
);
