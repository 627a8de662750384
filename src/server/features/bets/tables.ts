import { sql } from 'drizzle-orm';
import { bigint, boolean, index, integer, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { moment, subMinorUnits } from '@/server/platform/db/columns';
import type { Bet } from '@/shared/features/bets/endpoints/bets';
import type { GameType } from '@/shared/game-types';

/** A launch, and the token that the vendor was given for it. */
export const gameSessions = pgTable(
  'game_sessions',
  {
    tenantId: text().notNull(),
    tokenHash: text().notNull(),
    memberId: uuid().notNull(),
    /** The token expires when this sign-in ends. */
    signInId: uuid().notNull(),
    gameCode: text().notNull(),
    /** The visitor's, if it was known. */
    country: text(),
    createdAtMs: moment('created_at').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.tokenHash] }),
    index('game_sessions_member').on(table.tenantId, table.memberId, table.createdAtMs),
    index('game_sessions_age').on(table.createdAtMs),
  ],
);

/** Every bet, win and rollback that was accepted, by the vendor's id. */
export const gameTransactions = pgTable(
  'game_transactions',
  {
    tenantId: text().notNull(),
    id: text().notNull(),
    kind: text().$type<'bet' | 'win' | 'rollback'>().notNull(),
    memberId: uuid().notNull(),
    referenceId: text(),
    amountSubMinor: subMinorUnits('amount_fine').notNull(),
    /** Tells a repeat from another transaction with the same id. */
    fingerprint: text().notNull(),
    /** A rollback has named it, before or after it arrived. */
    undone: boolean().notNull(),
    /** The round that it said was over. */
    closedRound: text(),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.id] }),
    index('game_transactions_reference')
      .on(table.tenantId, table.referenceId)
      .where(sql`${table.referenceId} is not null`),
    index('game_transactions_closed')
      .on(table.tenantId, table.closedRound, table.memberId)
      .where(sql`${table.closedRound} is not null`),
  ],
);

export const bets = pgTable(
  'bets',
  {
    tenantId: text().notNull(),
    id: text().notNull(),
    position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    memberId: uuid().notNull(),
    round: text().notNull(),
    gameCode: text().notNull(),
    /** As the catalogue had them then. */
    gameName: text().notNull(),
    vassalage: text().notNull(),
    gameType: text().$type<GameType>().notNull(),
    /** In the vendor's words, where it gave them. */
    draw: text(),
    pick: text(),
    /** It was paid from a vendor's own wallet, so the ledger has no entry for it. */
    atVendor: boolean().notNull(),
    status: text().$type<Bet['status']>().notNull(),
    stakeSubMinor: subMinorUnits('stake_fine').notNull(),
    winSubMinor: subMinorUnits('win_fine').notNull(),
    placedAtMs: moment('placed_at').notNull(),
    settledAtMs: moment('settled_at'),
    rolledBackAtMs: moment('rolled_back_at'),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.id] }),
    index('bets_member').on(table.tenantId, table.memberId, table.placedAtMs),
    index('bets_placed').on(table.tenantId, table.placedAtMs),
    index('bets_round').on(table.tenantId, table.round),
    index('bets_settled')
      .on(table.tenantId, table.settledAtMs)
      .where(sql`${table.status} = 'settled'`),
    index('bets_won')
      .on(table.tenantId, table.settledAtMs)
      .where(sql`${table.winSubMinor} > ${table.stakeSubMinor}`),
  ],
);

/** Money going into a vendor's wallet, or coming out. */
export const gameTransfers = pgTable(
  'game_transfers',
  {
    tenantId: text().notNull(),
    id: uuid().notNull().defaultRandom(),
    memberId: uuid().notNull(),
    vassalage: text().notNull(),
    /** The vendor's name, by which the aggregator knows the wallet. */
    product: text().notNull(),
    direction: text().$type<'in' | 'out'>().notNull(),
    amountSubMinor: subMinorUnits('amount_fine').notNull(),
    status: text().$type<'pending' | 'done' | 'refused'>().notNull(),
    /** While it is pending, when the vendor is next asked. */
    dueAtMs: moment('due_at'),
    /** Counted before each is sent. A row that does not say is taken to have had one, with no answer. */
    tries: integer().notNull().default(1),
    /** Nothing has moved only if every try was refused. */
    refusedTries: integer().notNull().default(0),
    /** While a try waits for its answer. It is by the database's clock, as it bounds a real wait on any node. */
    askingUntilMs: moment('asking_until'),
    lastAnswer: text(),
    createdAtMs: moment('created_at').notNull(),
    decidedAtMs: moment('decided_at'),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.id] }),
    index('game_transfers_member').on(table.tenantId, table.memberId),
    index('game_transfers_due')
      .on(table.dueAtMs)
      .where(sql`${table.dueAtMs} is not null`),
  ],
);

/** The members whose bets have to be fetched, since they play from vendors' own wallets. */
export const betFetches = pgTable(
  'bet_fetches',
  {
    tenantId: text().notNull(),
    memberId: uuid().notNull(),
    fetchedUntilMs: moment('fetched_until').notNull(),
    /** Their last launch, transfer or bet. */
    activeAtMs: moment('active_at').notNull(),
    dueAtMs: moment('due_at').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.memberId] }),
    index('bet_fetches_due').on(table.dueAtMs),
  ],
);

/** What the aggregator listed and could not be booked, for staff to look into. */
export const unbookedTransactions = pgTable(
  'unbooked_transactions',
  {
    tenantId: text().notNull(),
    id: text().notNull(),
    memberId: uuid().notNull(),
    gameCode: text().notNull(),
    amountSubMinor: subMinorUnits('amount_fine'),
    problem: text().notNull(),
    createdAtMs: moment('created_at').notNull(),
    /** The row stays, so that the next fetch does not bring it up again. */
    closedAtMs: moment('closed_at'),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.id] }),
    index('unbooked_transactions_open')
      .on(table.tenantId, table.memberId)
      .where(sql`${table.closedAtMs} is null`),
  ],
);

export type BetFetchRow = typeof betFetches.$inferSelect;
export type BetRow = typeof bets.$inferSelect;
export type TransferRow = typeof gameTransfers.$inferSelect;
