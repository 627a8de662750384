import { sql } from 'drizzle-orm';
import {
  bigint,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { minorUnits, moment, OF_MEMBER } from '@/server/platform/db/columns';
import type { Deposit, PayoutDetails } from '@/shared/features/wallet/endpoints/parts';
import type { WithdrawalStatus } from '@/shared/features/wallet/withdrawal-statuses';

export const deposits = pgTable(
  'deposits',
  {
    ...OF_MEMBER,
    method: text().$type<Deposit['method']>().notNull(),
    /** "expired" is not stored: it is a pending deposit past its time, and money that still arrives is credited. */
    status: text().$type<Exclude<Deposit['status'], 'expired'>>().notNull(),
    /** What was asked for, and once it is paid, what arrived. */
    amountMinor: minorUnits().notNull(),
    feeMinor: minorUnits().notNull(),
    /** The part that came during a break or over a limit, and so could only be withdrawn. */
    withdrawOnlyMinor: minorUnits(),
    /** What the cashier said was paid, where that is something else. */
    reported: text(),
    reason: text(),
    expiresAtMs: moment('expires_at').notNull(),
    paidAtMs: moment('paid_at'),
    /** When the sandbox cashier sends the notice that it was told to delay. */
    sandboxPaysAtMs: moment('sandbox_pays_at'),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.id] }),
    index('deposits_member').on(table.tenantId, table.memberId, table.position),
    index('deposits_status').on(table.tenantId, table.status, table.method),
    index('deposits_paid').on(table.tenantId, table.paidAtMs),
    index('deposits_delayed')
      .on(table.sandboxPaysAtMs)
      .where(sql`${table.sandboxPaysAtMs} is not null`),
  ],
);

export const payoutAccounts = pgTable(
  'payout_accounts',
  {
    ...OF_MEMBER,
    bankName: text().notNull(),
    accountName: text().notNull(),
    accountNumber: text().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.id] }),
    uniqueIndex('payout_accounts_once').on(
      table.tenantId,
      table.memberId,
      table.bankName,
      table.accountNumber,
    ),
  ],
);

export const withdrawals = pgTable(
  'withdrawals',
  {
    ...OF_MEMBER,
    status: text().$type<WithdrawalStatus>().notNull(),
    amountMinor: minorUnits().notNull(),
    feeMinor: minorUnits().notNull(),
    arrivedMinor: minorUnits(),
    refundedMinor: minorUnits(),
    /** A copy, so that a change to the member's accounts cannot redirect it. */
    payTo: jsonb().$type<PayoutDetails>().notNull(),
    proofIds: uuid().array().notNull().default([]),
    reason: text(),
    /** Who has said that they are sending it, so that nobody else sends or rejects it meanwhile. */
    claimedBy: text(),
    paidAtMs: moment('paid_at'),
    deadlineMs: moment('deadline'),
    remainingMs: bigint({ mode: 'number' }),
    /** The language and address of the site that it was asked for on, for the message that it has been paid. */
    language: text().notNull(),
    origin: text().notNull(),
    messageDueAtMs: moment('message_due_at'),
    messageAttempts: integer().notNull().default(0),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.id] }),
    index('withdrawals_member').on(table.tenantId, table.memberId, table.position),
    index('withdrawals_status').on(table.status, table.tenantId),
    index('withdrawals_paid').on(table.tenantId, table.paidAtMs),
    index('withdrawals_deadline')
      .on(table.deadlineMs)
      .where(sql`${table.deadlineMs} is not null`),
    index('withdrawals_message')
      .on(table.messageDueAtMs)
      .where(sql`${table.messageDueAtMs} is not null`),
  ],
);

export type DepositRow = typeof deposits.$inferSelect;
export type WithdrawalRow = typeof withdrawals.$inferSelect;
