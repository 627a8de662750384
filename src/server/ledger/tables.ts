import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  check,
  foreignKey,
  index,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { subMinorUnits, minorUnits, moment } from '@/server/platform/db/columns';
import type { HouseAccount, MemberAccount } from '@/shared/money/posting';
import type { EntryKind, Purpose } from '@/shared/money/purposes';

/** The currency and mode that a tenant's first deposit or posting fixed. */
export const ledgerSettings = pgTable('ledger_books', {
  tenantId: text().primaryKey(),
  currency: text().notNull(),
  live: boolean().notNull(),
});

/** The sums of a member's entries. The row is also the lock on that member's money. */
export const wallets = pgTable(
  'ledger_wallets',
  {
    tenantId: text().notNull(),
    memberId: uuid().notNull(),
    availableMinor: minorUnits().notNull(),
    heldMinor: minorUnits().notNull(),
    /** The fraction of a minor unit that games have left. It is never below zero. */
    remainderSubMinor: subMinorUnits('remainder_fine')
      .notNull()
      .default(sql`0`),
    postedAtMs: moment('posted_at').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.memberId] }),
    check('ledger_wallets_held', sql`${table.heldMinor} >= 0`),
  ],
);

export const transfers = pgTable(
  'ledger_transfers',
  {
    tenantId: text().notNull(),
    id: uuid().notNull().defaultRandom(),
    purpose: text().$type<Purpose>().notNull(),
    /** The deposit, withdrawal or request that it is for. Each has a purpose once. */
    reference: text().notNull(),
    note: text(),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.id] }),
    uniqueIndex('ledger_transfers_once').on(table.tenantId, table.purpose, table.reference),
  ],
);

export const entries = pgTable(
  'ledger_entries',
  {
    tenantId: text().notNull(),
    position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    transferId: uuid().notNull(),
    account: text().$type<MemberAccount | HouseAccount>().notNull(),
    /** Null for a house account, as is the balance. */
    memberId: uuid(),
    amountMinor: minorUnits().notNull(),
    balanceMinor: minorUnits(),
    kind: text().$type<EntryKind>().notNull(),
    counterpartyId: uuid(),
    postedAtMs: moment('posted_at').notNull(),
  },
  (table) => {
    const { tenantId, memberId, kind, postedAtMs, position } = table;
    const inHistory = sql`${table.account} = 'available'`;
    return [
      primaryKey({ columns: [tenantId, position] }),
      foreignKey({
        name: 'ledger_entries_transfer_fk',
        columns: [tenantId, table.transferId],
        foreignColumns: [transfers.tenantId, transfers.id],
      }),
      index('ledger_entries_history').on(tenantId, memberId, postedAtMs, position).where(inHistory),
      index('ledger_entries_history_by_kind')
        .on(tenantId, memberId, kind, postedAtMs, position)
        .where(inHistory),
    ];
  },
);

export type Wallet = typeof wallets.$inferSelect;
