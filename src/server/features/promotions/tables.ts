import { sql } from 'drizzle-orm';
import {
  bigint,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { minorUnits, moment, OF_MEMBER, subMinorSum } from '@/server/platform/db/columns';
import type { OfferKind, POINT_REASONS } from '@/shared/features/promotions/kinds';

const zero = sql`0`;

const points = () => bigint({ mode: 'number' }).notNull();

/** A member's totals since registering. The row is also the lock on all of their rewards, taken before the wallet's. */
export const rewardAccounts = pgTable(
  'reward_accounts',
  {
    tenantId: text().notNull(),
    memberId: uuid().notNull(),
    validBetSubMinor: subMinorSum('valid_bet_fine').notNull().default(zero),
    depositSubMinor: subMinorSum('deposit_fine').notNull().default(zero),
    /** Earned and not yet claimed. A rollback can take it below zero. */
    rebateSubMinor: subMinorSum('rebate_fine').notNull().default(zero),
    points: points().default(0),
    /** Valid bets towards the next point. */
    pointsCarrySubMinor: subMinorSum('points_carry_fine').notNull().default(zero),
  },
  (table) => [primaryKey({ columns: [table.tenantId, table.memberId] })],
);

/** By the brand's day on which a bet was placed. Deposits have the game type "". */
export const rewardDays = pgTable(
  'reward_days',
  {
    tenantId: text().notNull(),
    memberId: uuid().notNull(),
    day: date().notNull(),
    gameType: text().notNull(),
    bets: integer().notNull(),
    validBetSubMinor: subMinorSum('valid_bet_fine').notNull(),
    depositSubMinor: subMinorSum('deposit_fine').notNull(),
  },
  (table) => [
    primaryKey({
      name: 'reward_days_key',
      columns: [table.tenantId, table.memberId, table.day, table.gameType],
    }),
    index('reward_days_age').on(table.day),
  ],
);

/** The terms as they were when the member joined. A later edit of the promotion does not change them. */
export interface AgreedTerms {
  wagering: number;
  validDays: number;
  percent?: number;
  minDeposit?: string;
  maxBonus?: string;
}

export const claims = pgTable(
  'reward_claims',
  {
    ...OF_MEMBER,
    offerId: text().notNull(),
    /** Which occurrence of the offer this is for: a day, a week or a ticket. Each can be claimed once. */
    occurrence: text('turn').notNull(),
    /** How far the member has come with the offer: days in a row, friends paid for, tickets drawn. */
    step: integer().notNull().default(0),
    kind: text().$type<OfferKind>().notNull(),
    /** In `language`, the member's at the time. */
    title: text().notNull(),
    language: text().notNull(),
    status: text()
      .$type<'joined' | 'process' | 'applying' | 'rejected' | 'issued' | 'claimed' | 'givenUp'>()
      .notNull(),
    amountMinor: minorUnits().notNull().default(zero),
    points: points().default(0),
    terms: jsonb().$type<AgreedTerms>(),
    requiredSubMinor: subMinorSum('required_fine').notNull().default(zero),
    wageredSubMinor: subMinorSum('wagered_fine').notNull().default(zero),
    /** Bets placed from then count towards the wagering. */
    startedAtMs: moment('started_at'),
    expiresAtMs: moment('expires_at'),
    comment: text(),
    imageIds: uuid().array().notNull().default([]),
    reason: text(),
    paidAtMs: moment('paid_at'),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.id] }),
    uniqueIndex('reward_claims_once').on(table.tenantId, table.memberId, table.offerId, table.occurrence),
    index('reward_claims_open')
      .on(table.tenantId, table.status, table.memberId)
      .where(sql`${table.status} in ('joined', 'process', 'applying')`),
    index('reward_claims_missions')
      .on(table.tenantId, table.paidAtMs)
      .where(sql`${table.kind} = 'mission'`),
  ],
);

/** How many have been taken of each limited thing, such as a day's red envelopes. */
export const stocks = pgTable(
  'reward_stocks',
  { tenantId: text().notNull(), key: text().notNull(), taken: integer().notNull() },
  (table) => [primaryKey({ columns: [table.tenantId, table.key] })],
);

export const pointEntries = pgTable(
  'point_entries',
  {
    tenantId: text().notNull(),
    memberId: uuid().notNull(),
    reason: text().$type<(typeof POINT_REASONS)[number]>().notNull(),
    /** A claim, a redemption, or for bets the day. */
    reference: text().notNull(),
    position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    points: points(),
    detail: text(),
    createdAtMs: moment('created_at').notNull(),
  },
  (table) => [
    primaryKey({
      name: 'point_entries_key',
      columns: [table.tenantId, table.memberId, table.reason, table.reference],
    }),
  ],
);

export type RewardAccount = typeof rewardAccounts.$inferSelect;
export type Claim = typeof claims.$inferSelect;
