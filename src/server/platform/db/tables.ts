import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  customType,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uuid,
} from 'drizzle-orm/pg-core';
import type { GameType } from '@/shared/game-types';
import type { AuditAction } from '@/shared/office/audit-actions';
import { bytes, moment, OF_MEMBER, subMinorSum } from './columns';

/** Every other table leads its primary key with `tenant_id`, which a conformance test checks. */
export const GLOBAL_TABLES = {
  applied_migrations: 'The schema is the same for every brand.',
  server_keys: 'All nodes share them.',
  aggregator_lists: 'One for each account at an aggregator, however many brands use it.',
  notices: 'Every node hears those of every brand.',
  brand_files:
    'Named by content, so brands share copies. A brand serves only those that tenant_assets lists for it.',
  authored_files: 'Named by content, so brands and revisions share copies. They are never served.',
};

export const serverKeys = pgTable('server_keys', {
  name: text().primaryKey(),
  secret: text().notNull(),
});

export const brandFiles = pgTable('brand_files', {
  key: text().primaryKey(),
  content: bytes().notNull(),
});

/** Settings, content and wording as they were written. They can be private, so they are apart from `brand_files`. */
export const authoredFiles = pgTable('authored_files', {
  key: text().primaryKey(),
  content: bytes().notNull(),
});

/** The pictures and fonts of all of a tenant's revisions, by their key in `brand_files`. */
export const tenantAssets = pgTable(
  'tenant_assets',
  {
    tenantId: text().notNull(),
    key: text().notNull(),
    /** Set on an upload that no revision has yet. */
    uploadedAtMs: moment('uploaded_at'),
  },
  (table) => [primaryKey({ columns: [table.tenantId, table.key] })],
);

export const tenantRevisions = pgTable(
  'tenant_revisions',
  {
    tenantId: text().notNull(),
    revision: text().notNull(),
    /** A `TenantSource`. It is text because jsonb would reorder its keys. */
    source: text().notNull(),
    firstServedAtMs: moment('first_served_at').notNull(),
    /** `FileKeys` as JSON. A revision that 0.1.0 stored has none until it is served again. */
    fileKeys: text(),
  },
  (table) => [primaryKey({ columns: [table.tenantId, table.revision] })],
);

/** Each tenant's last good revision. No row is deleted, since one node cannot tell whether another still has the folder. */
export const servedRevisions = pgTable('served_revisions', {
  tenantId: text().primaryKey(),
  revision: text().notNull(),
  /** By the database's clock, so that it orders the writes of all nodes. */
  recordedAtMs: moment('recorded_at')
    .notNull()
    .default(sql`clock_timestamp()`),
  /** A node that served this revision saw the folder removed, and no node has loaded it since. */
  removed: boolean().notNull().default(false),
});

/** Which brands are sisters. A row outlives its brand's folder, as that brand's exclusions do. */
export const brandLicensees = pgTable('brand_licensees', {
  tenantId: text().primaryKey(),
  /** Its name, without case, spaces or punctuation. */
  licensee: text().notNull(),
});

/** The rows of a brand's rehearsal, from when it went live. Only erasure reads them. */
export const playArchives = pgTable(
  'play_archives',
  {
    tenantId: text().notNull(),
    position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    archivedAtMs: moment('archived_at').notNull(),
    /** The table that it was in. */
    source: text().notNull(),
    content: jsonb().notNull(),
  },
  (table) => [primaryKey({ columns: [table.tenantId, table.position] })],
);

export const rateLimitCounters = pgTable(
  'tallies',
  {
    tenantId: text().notNull(),
    key: text().notNull(),
    count: integer().notNull(),
    resetsAtMs: moment('resets_at').notNull(),
  },
  (table) => [primaryKey({ columns: [table.tenantId, table.key] }), index().on(table.resetsAtMs)],
);

/** The brands whose back office has switched maintenance on. */
export const maintenanceSwitches = pgTable('maintenance_switches', { tenantId: text().primaryKey() });

const transactionId = customType<{ data: string }>({ dataType: () => 'xid8' });

/** A copy of what nodes have lately told each other, for those that cannot listen. */
export const notices = pgTable(
  'notices',
  {
    transactionId: transactionId()
      .notNull()
      .default(sql`pg_current_xact_id()`),
    position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    channel: text().notNull(),
    message: text().notNull(),
    sentAtMs: moment('sent_at')
      .notNull()
      .default(sql`clock_timestamp()`),
  },
  (table) => [primaryKey({ columns: [table.transactionId, table.position] })],
);

/** Each Idempotency-Key, with how its first request went. */
export const requestKeys = pgTable(
  'request_keys',
  {
    tenantId: text().notNull(),
    /** A member, or a member of staff. */
    actorId: uuid().notNull(),
    operation: text().notNull(),
    key: text().notNull(),
    payloadHash: text().notNull(),
    outcome: text().notNull(),
    createdAtMs: moment('created_at').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.actorId, table.operation, table.key] }),
    index().on(table.createdAtMs),
  ],
);

/** Pictures that members have sent to staff. */
export const proofs = pgTable(
  'proofs',
  { ...OF_MEMBER, mediaType: text().notNull(), content: bytes().notNull() },
  (table) => [primaryKey({ columns: [table.tenantId, table.id] })],
);

/** The database refuses to change or delete a row. */
export const auditEvents = pgTable(
  'audit_events',
  {
    tenantId: text().notNull(),
    position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    staff: text().notNull(),
    action: text().$type<AuditAction>().notNull(),
    memberId: uuid(),
    details: jsonb().$type<Record<string, unknown>>().notNull(),
    ip: text().notNull(),
    createdAtMs: moment('created_at').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.position] }),
    index('audit_events_member').on(table.tenantId, table.memberId, table.position),
    index('audit_events_staff').on(table.tenantId, table.staff, table.position),
    index('audit_events_action').on(table.tenantId, table.action, table.position),
    index('audit_events_created').on(table.tenantId, table.createdAtMs),
  ],
);

/** What members have done that features' hooks have yet to hear of. `bets` and `stakeSubMinor` are of settled bets. */
export const activity = pgTable(
  'activity',
  {
    tenantId: text().notNull(),
    position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    memberId: uuid().notNull(),
    atMs: moment('at').notNull(),
    bets: integer().notNull(),
    stakeSubMinor: subMinorSum('stake_fine').notNull(),
    winSubMinor: subMinorSum('win_fine').notNull(),
    depositSubMinor: subMinorSum('deposit_fine').notNull(),
    withdrawalSubMinor: subMinorSum('withdrawal_fine').notNull(),
    rewardSubMinor: subMinorSum('reward_fine').notNull(),
    /** These two are a bet's. */
    gameType: text().$type<GameType>(),
    placedAtMs: moment('placed_at'),
  },
  (table) => [primaryKey({ columns: [table.tenantId, table.position] })],
);
