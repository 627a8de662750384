import { sql } from 'drizzle-orm';
import { bigint, boolean, index, jsonb, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { moment, subMinorUnits } from '@/server/platform/db/columns';
import type { GameType } from '@/shared/game-types';

/** Who plays what, and from which wallet. A round keeps its own copy, since it can outlast the session. */
const PLAYER_COLUMNS = {
  tenantId: text().notNull(),
  player: text().notNull(),
  /** The operator's. Null in a demo. */
  token: text(),
  gameCode: text().notNull(),
  gameType: text().$type<GameType>().notNull(),
  product: text().notNull(),
  /** The money is in the vendor's own wallet, as with a transfer wallet or a demo. */
  holdsMoney: boolean().notNull(),
};

export const vendorSessions = pgTable(
  'vendor_sessions',
  {
    ...PLAYER_COLUMNS,
    sessionHash: text().notNull(),
    name: text().notNull(),
    imageUrl: text().notNull(),
    expiresAtMs: moment('expires_at').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.sessionHash] }),
    index('vendor_sessions_age').on(table.expiresAtMs),
  ],
);

export const vendorWallets = pgTable(
  'vendor_wallets',
  {
    tenantId: text().notNull(),
    player: text().notNull(),
    product: text().notNull(),
    balanceSubMinor: subMinorUnits('balance_fine').notNull(),
  },
  (table) => [primaryKey({ columns: [table.tenantId, table.player, table.product] })],
);

/** How each transfer went, for when it is asked about again. */
export const vendorTransfers = pgTable(
  'vendor_transfers',
  { tenantId: text().notNull(), id: text().notNull(), accepted: boolean().notNull() },
  (table) => [primaryKey({ columns: [table.tenantId, table.id] })],
);

export const vendorRounds = pgTable(
  'vendor_rounds',
  {
    ...PLAYER_COLUMNS,
    id: uuid().notNull(),
    position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    stakeSubMinor: subMinorUnits('stake_fine').notNull(),
    pick: text().notNull(),
    /** The draw that a ticket is for. */
    numero: text(),
    outcome: jsonb().$type<number[]>(),
    winSubMinor: subMinorUnits('win_fine'),
    /** betting → waiting → paying → done, or betting → cancelling → void. */
    state: text().$type<'betting' | 'waiting' | 'paying' | 'done' | 'cancelling' | 'void'>().notNull(),
    /** When the job is to take it further. Null once it is over. */
    dueAtMs: moment('due_at'),
    createdAtMs: moment('created_at').notNull(),
    doneAtMs: moment('done_at'),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.id] }),
    index('vendor_rounds_player').on(table.tenantId, table.player, table.position),
    index('vendor_rounds_due')
      .on(table.dueAtMs)
      .where(sql`${table.dueAtMs} is not null`),
  ],
);

export type VendorSession = typeof vendorSessions.$inferSelect;
export type Round = typeof vendorRounds.$inferSelect;
