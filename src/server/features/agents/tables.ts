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
import { moment, subMinorSum } from '@/server/platform/db/columns';
import type { ContractHistoryEvent, ContractStatus, Party } from '@/shared/features/agents/contract-statuses';
import type { ContractKind } from '@/shared/features/agents/kinds';
import type { Tier } from '@/shared/features/agents/tiers';
import type { Period } from '@/shared/periods';

const ofKind = {
  tenantId: text().notNull(),
  kind: text().$type<ContractKind>().notNull(),
  period: text().$type<Period>().notNull(),
};

const bounds = { startMs: moment('period_start').notNull(), endMs: moment('period_end').notNull() };

/** Its row is the lock on a brand's contracts, roll-ups and settlements. */
export const settlementProgress = pgTable('agent_books', {
  tenantId: text().primaryKey(),
  /** Periods up to here have been settled, so activity that arrives late counts from here. */
  closedUntilMs: moment('closed_until').notNull(),
});

export const contracts = pgTable(
  'contracts',
  {
    ...ofKind,
    id: uuid().notNull().defaultRandom(),
    position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    /** The agent who is paid. */
    memberId: uuid().notNull(),
    /** Null for a top agent's, which staff give. */
    uplineId: uuid(),
    tiers: jsonb().$type<Tier[]>().notNull(),
    status: text().$type<ContractStatus>().notNull(),
    version: integer().notNull().default(0),
    /** It pays for the periods that start from here, and before `endsAtMs`. Null until it is accepted. */
    startsAtMs: moment('starts_at'),
    endsAtMs: moment('ends_at'),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.id] }),
    index('contracts_member').on(table.tenantId, table.memberId),
    index('contracts_upline').on(table.tenantId, table.uplineId),
    uniqueIndex('contracts_one_held')
      .on(table.tenantId, table.kind, table.memberId)
      .where(sql`${table.status} in ('active', 'endRequested')`),
  ],
);

export const contractHistory = pgTable(
  'contract_history',
  {
    tenantId: text().notNull(),
    contractId: uuid().notNull(),
    version: integer().notNull(),
    news: text().$type<ContractHistoryEvent>().notNull(),
    by: text().$type<Party>().notNull(),
    createdAtMs: moment('created_at').notNull(),
  },
  (table) => [primaryKey({ columns: [table.tenantId, table.contractId, table.version] })],
);

/** The oldest period that is not settled, for each kind and period that has contracts. */
export const schedules = pgTable(
  'settlement_schedules',
  { ...ofKind, ...bounds, dueAtMs: moment('due_at').notNull() },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.kind, table.period] }),
    index('settlement_schedules_due').on(table.dueAtMs),
  ],
);

export const settlementRuns = pgTable(
  'settlement_runs',
  {
    ...ofKind,
    ...bounds,
    statements: integer().notNull(),
    paidSubMinor: subMinorSum('paid_fine').notNull(),
    createdAtMs: moment('created_at').notNull(),
  },
  (table) => [primaryKey({ columns: [table.tenantId, table.startMs, table.kind, table.period] })],
);

/** One for each contract and period in which its team played, even if it pays nothing. */
export const statements = pgTable(
  'statements',
  {
    tenantId: text().notNull(),
    contractId: uuid().notNull(),
    memberId: uuid().notNull(),
    kind: text().$type<ContractKind>().notNull(),
    ...bounds,
    validBetSubMinor: subMinorSum('valid_bet_fine').notNull(),
    netLossSubMinor: subMinorSum('net_loss_fine').notNull(),
    carryInSubMinor: subMinorSum('carry_in_fine').notNull(),
    baseSubMinor: subMinorSum('base_fine').notNull(),
    activeMembers: integer().notNull(),
    activeMinValidBetSubMinor: subMinorSum('active_min_valid_bet_fine').notNull(),
    /** Null if the team reached none. */
    tier: jsonb().$type<Tier>(),
    grossSubMinor: subMinorSum('gross_fine').notNull(),
    deductionsSubMinor: subMinorSum('deductions_fine').notNull(),
    debtInSubMinor: subMinorSum('debt_in_fine').notNull(),
    payoutSubMinor: subMinorSum('payout_fine').notNull(),
    carryOutSubMinor: subMinorSum('carry_out_fine').notNull(),
    debtOutSubMinor: subMinorSum('debt_out_fine').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.contractId, table.startMs] }),
    index('statements_member').on(table.tenantId, table.memberId, table.kind, table.endMs),
  ],
);

/** Each member's play by five minutes, of which every period is a whole number. Settlement reads it. */
export const playSlots = pgTable(
  'play_slots',
  {
    tenantId: text().notNull(),
    startMs: moment('slot_start').notNull(),
    memberId: uuid().notNull(),
    stakeSubMinor: subMinorSum('stake_fine').notNull(),
    netLossSubMinor: subMinorSum('net_loss_fine').notNull(),
  },
  (table) => [primaryKey({ columns: [table.tenantId, table.startMs, table.memberId] })],
);

const dayFigures = {
  tenantId: text().notNull(),
  memberId: uuid().notNull(),
  day: date().notNull(),
  bets: integer().notNull(),
  stakeSubMinor: subMinorSum('stake_fine').notNull(),
  winSubMinor: subMinorSum('win_fine').notNull(),
  rewardSubMinor: subMinorSum('reward_fine').notNull(),
  depositSubMinor: subMinorSum('deposit_fine').notNull(),
  withdrawalSubMinor: subMinorSum('withdrawal_fine').notNull(),
};

export const memberDays = pgTable('member_days', dayFigures, (table) => [
  primaryKey({ columns: [table.tenantId, table.memberId, table.day] }),
]);

/** The sums of everyone below a member, so that an overview reads one row a day however large the team. */
export const teamDays = pgTable('team_days', { ...dayFigures, players: integer().notNull() }, (table) => [
  primaryKey({ columns: [table.tenantId, table.memberId, table.day] }),
]);

export type ContractRow = typeof contracts.$inferSelect;
export type Schedule = typeof schedules.$inferSelect;
