import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { subMinorSum, moment, OF_MEMBER } from '@/server/platform/db/columns';
import type {
  ExclusionKind,
  IdentityStatus,
  LimitKind,
  LimitPeriod,
} from '@/shared/features/protection/kinds';

export type RegisterAnswer = 'clear' | 'listed' | 'unanswered';

const MEMBER_COLUMNS = { tenantId: text().notNull(), memberId: uuid().notNull() };

/** One for each full account. The row is also the lock on that member's limits. */
export const protectionRecords = pgTable(
  'safeguards',
  {
    ...MEMBER_COLUMNS,
    /** Whether the brand was live when the account was made. */
    live: boolean().notNull(),
    identityHashes: text().array().notNull().default([]),
    /** Those of them that the member has verified, by a code or a link. */
    verifiedHashes: text().array().notNull().default([]),
    /** The same for all of a brand's accounts that a chain of shared hashes connects. */
    personId: uuid().notNull().defaultRandom(),
    /** The account has been erased or archived. Its hashes stay only while the person's protection needs them. */
    isRemoved: boolean('gone').notNull().default(false),
    promptAnswered: boolean().notNull().default(false),
    realityMinutes: integer(),
    /** Null until the member chooses, and then it is as the jurisdiction says. */
    marketing: boolean(),
    identity: text().$type<IdentityStatus>().notNull().default('none'),
    identityReason: text(),
    identitySentAtMs: moment('identity_sent_at'),
    documentIds: uuid().array().notNull().default([]),
    withdrawOnlySubMinor: subMinorSum('withdraw_only_fine')
      .notNull()
      .default(sql`0`),
    registerAnswer: text().$type<RegisterAnswer>().notNull().default('unanswered'),
    registerAskedAtMs: moment('register_asked_at'),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.memberId] }),
    index('safeguards_marks').using('gin', table.identityHashes),
    index('safeguards_gone')
      .on(table.tenantId)
      .where(sql`${table.isRemoved} and ${table.identityHashes} <> '{}'`),
    index('safeguards_person').on(table.tenantId, table.personId),
    index('safeguards_documents')
      .on(table.tenantId, table.identitySentAtMs)
      .where(sql`${table.identity} = 'pending'`),
  ],
);

export const playerLimits = pgTable(
  'player_limits',
  {
    ...MEMBER_COLUMNS,
    kind: text().$type<LimitKind>().notNull(),
    period: text().$type<LimitPeriod>().notNull(),
    /** In sub-minor units, or for a time limit in minutes. */
    maximum: subMinorSum('most').notNull(),
    /** Set while an increase waits for its confirmation. With no `requestedMaximum`, what waits is a removal. */
    confirmableAtMs: moment('confirmable_at'),
    requestedMaximum: subMinorSum('wanted'),
  },
  (table) => [primaryKey({ columns: [table.tenantId, table.memberId, table.kind, table.period] })],
);

/** The withdraw-only part of a withdrawal, which becomes withdraw-only again if the withdrawal is rejected or refunded. */
export const withdrawOnlyShares = pgTable(
  'withdraw_only_shares',
  { ...MEMBER_COLUMNS, reference: text().notNull(), amountSubMinor: subMinorSum('amount_fine').notNull() },
  (table) => [primaryKey({ columns: [table.tenantId, table.reference] })],
);

/** Stretches of play without a long pause. */
export const playSessions = pgTable(
  'sittings',
  {
    ...MEMBER_COLUMNS,
    startedAtMs: moment('started_at').notNull(),
    lastAtMs: moment('last_at').notNull(),
    /** The reality check counts from here. */
    checkedAtMs: moment('checked_at').notNull(),
  },
  (table) => [primaryKey({ columns: [table.tenantId, table.memberId, table.startedAtMs] })],
);

/** Never deleted: one outlives its account's erasure, and its brand's rehearsal. */
export const exclusions = pgTable(
  'exclusions',
  {
    ...OF_MEMBER,
    kind: text().$type<ExclusionKind>().notNull(),
    identityHashes: text().array().notNull(),
    endsAtMs: moment('ends_at'),
    liftedAtMs: moment('lifted_at'),
    /** Given by staff. The member is not shown it. */
    reason: text(),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.id] }),
    index('exclusions_member').on(table.tenantId, table.memberId),
    index('exclusions_marks').using('gin', table.identityHashes).with({ fastupdate: false }),
    index('exclusions_age').on(table.createdAtMs),
  ],
);

export type ProtectionRecord = typeof protectionRecords.$inferSelect;
export type LimitRow = typeof playerLimits.$inferSelect;
