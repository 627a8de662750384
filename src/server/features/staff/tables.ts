import {
  boolean,
  foreignKey,
  integer,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { moment } from '@/server/platform/db/columns';
import type { StaffRole } from '@/shared/office/roles';

/** Apart from members: no member's password, token or name means anything here. */
export const staff = pgTable(
  'staff',
  {
    /** A brand's id, or a family's. */
    tenantId: text().notNull(),
    id: uuid().notNull().defaultRandom(),
    username: text().notNull(),
    role: text().$type<StaffRole>().notNull(),
    /** Null until the invitation has been taken up. */
    passwordHash: text(),
    /** Sealed. Null until the invitation has been opened. */
    authenticatorSecret: text(),
    /** The last 30-second step whose code was accepted, so that no code works twice. */
    authenticatorStep: integer().notNull().default(0),
    invitationHash: text(),
    invitationExpiresAtMs: moment('invitation_expires_at'),
    disabled: boolean().notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.id] }),
    uniqueIndex('staff_username').on(table.tenantId, table.username),
  ],
);

export const staffSessions = pgTable(
  'staff_sessions',
  {
    tenantId: text().notNull(),
    tokenHash: text().notNull(),
    staffId: uuid().notNull(),
    lastSeenAtMs: moment('last_seen_at').notNull(),
    expiresAtMs: moment('expires_at').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.tokenHash] }),
    foreignKey({
      name: 'staff_sessions_staff_fk',
      columns: [table.tenantId, table.staffId],
      foreignColumns: [staff.tenantId, staff.id],
    }),
  ],
);

export type Staff = typeof staff.$inferSelect;
