import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  foreignKey,
  type ForeignKeyBuilder,
  index,
  integer,
  jsonb,
  type PgColumn,
  pgTable,
  primaryKey,
  smallint,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { moment } from '@/server/platform/db/columns';
import type { Avatar } from '@/shared/avatars';
import type { CustomFieldType, CustomValue } from '@/shared/features/accounts/custom-fields/custom-field';
import type { SIGN_IN_OUTCOMES } from '@/shared/features/accounts/endpoints/office';
import type { SocialService } from '@/shared/features/accounts/gates';
import type { Profile } from '@/shared/features/accounts/profile-fields';
import type { ContractKind } from '@/shared/features/agents/kinds';
import type { LocalisedText } from '@/shared/tenant/localised-text';

/** How an account came to be. An agent or staff make a `given` one. A demo account's password is published, so it works only in the sandbox. */
export type Origin = 'username' | 'mobile' | 'oneClick' | 'social' | 'given' | 'trial' | 'sandbox' | 'demo';

/** An answer to a custom field. It keeps what was asked, in the member's language and the staff's, since the field may change or go. */
export interface StoredAnswer {
  id: string;
  type: CustomFieldType;
  value: CustomValue;
  label: LocalisedText;
  /** The chosen option's label. */
  option?: LocalisedText;
  language: string;
  /** ISO 8601. */
  answeredAt: string;
}

export const LACKS_NAME_KEY = sql`name_key is null and (profile ->> 'fullname' is not null or profile ->> 'payeeName' is not null)`;

export const members = pgTable(
  'members',
  {
    tenantId: text().notNull(),
    id: uuid().notNull().defaultRandom(),
    type: smallint().notNull(),
    origin: text().$type<Origin>().notNull(),
    account: text().notNull(),
    /** The account's name as it is compared. */
    accountKey: text().notNull(),
    passwordHash: text(),
    passwordSetAtMs: moment('password_set_at'),
    paymentPasswordHash: text(),
    /** Goes up when credentials are replaced, which voids every session and ticket made with the old ones. */
    epoch: integer().notNull().default(0),
    /** A number that signs this account in: it is verified, or is the account's name. */
    phone: text(),
    phoneVerified: boolean().notNull().default(false),
    /** A number that was only typed in. It proves nothing, so it keeps nobody else from using it. */
    claimedPhone: text(),
    email: text(),
    emailVerified: boolean().notNull().default(false),
    /** Sealed. */
    authenticatorSecret: text(),
    /** Each can be used once in place of the authenticator's code. */
    recoveryCodeHashes: text().array().notNull().default([]),
    /** The last 30-second step whose code was accepted, so that no code works twice. */
    authenticatorStep: integer().notNull().default(0),
    avatar: text().$type<Avatar>().notNull(),
    profile: jsonb().$type<Profile>().notNull().default({}),
    /** The names in `profile`, as staff search them. */
    nameKey: text(),
    customAnswers: jsonb().$type<StoredAnswer[]>().notNull().default([]),
    invitationCode: text().notNull(),
    /** It never changes, which the next column and agents' roll-ups rely on. */
    uplineId: uuid(),
    /** Everyone above, from the top down. */
    uplines: uuid().array().notNull().default([]),
    /** A copy of what the contracts say, since every call's gate asks. */
    contractsHeld: text().array().$type<ContractKind[]>().notNull().default([]),
    referrerId: uuid(),
    /** Where the registration came from, with its codes as given, even those that named nobody. */
    source: jsonb().$type<Partial<Record<string, string>>>().notNull().default({}),
    termsAcceptedAtMs: moment('terms_accepted_at'),
    createdAtMs: moment('created_at').notNull(),
    firstLoginAtMs: moment('first_login_at'),
    suspendedAtMs: moment('suspended_at'),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.id] }),
    uniqueIndex('members_account').on(table.tenantId, table.accountKey),
    uniqueIndex('members_phone').on(table.tenantId, table.phone),
    uniqueIndex('members_invitation_code').on(table.tenantId, table.invitationCode),
    index('members_upline').on(table.tenantId, table.uplineId),
    index('members_uplines').using('gin', table.uplines),
    index('members_referrer').on(table.tenantId, table.referrerId),
    index('members_created').on(table.tenantId, table.createdAtMs),
    index('members_lacking_name_key').on(table.tenantId).where(LACKS_NAME_KEY),
    index('members_origin').on(table.origin, table.createdAtMs),
    foreignKey({
      name: 'members_upline_fk',
      columns: [table.tenantId, table.uplineId],
      foreignColumns: [table.tenantId, table.id],
    }),
    foreignKey({
      name: 'members_referrer_fk',
      columns: [table.tenantId, table.referrerId],
      foreignColumns: [table.tenantId, table.id],
    }),
  ],
);

/** The key includes the brand, so no row can belong to another brand's member. */
function ofMember(name: string, table: { tenantId: PgColumn; memberId: PgColumn }): ForeignKeyBuilder {
  const columns: [PgColumn, PgColumn] = [table.tenantId, table.memberId];
  return foreignKey({ name, columns, foreignColumns: [members.tenantId, members.id] }).onDelete('cascade');
}

export const sessions = pgTable(
  'sessions',
  {
    tenantId: text().notNull(),
    id: uuid().notNull().defaultRandom(),
    tokenHash: text().notNull(),
    memberId: uuid().notNull(),
    epoch: integer().notNull(),
    remembered: boolean().notNull(),
    firstLogin: boolean().notNull().default(false),
    forcedChange: text().$type<'weak' | 'expired' | 'given'>(),
    /** When the person proved who they are. A hand-off or one click proves nothing. */
    provedAtMs: moment('proved_at'),
    lastSeenAtMs: moment('last_seen_at').notNull(),
    expiresAtMs: moment('expires_at').notNull(),
    ip: text().notNull(),
    deviceHash: text().notNull(),
    userAgent: text().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.id] }),
    uniqueIndex('sessions_token').on(table.tenantId, table.tokenHash),
    index('sessions_member').on(table.tenantId, table.memberId),
    index('sessions_expiry').on(table.expiresAtMs),
    ofMember('sessions_member_fk', table),
  ],
);

export const signIns = pgTable(
  'sign_ins',
  {
    tenantId: text().notNull(),
    memberId: uuid().notNull(),
    position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    outcome: text().$type<(typeof SIGN_IN_OUTCOMES)[number]>().notNull(),
    ip: text().notNull(),
    device: text().notNull(),
    createdAtMs: moment('created_at').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.memberId, table.position] }),
    index('sign_ins_age').on(table.createdAtMs),
    ofMember('sign_ins_member_fk', table),
  ],
);

/**
 * The networks and devices that a member has signed in from. A `trusted` device has given the authenticator's code, and a
 * `oneClick` one may sign in with no password.
 */
export const knownDevicesAndNetworks = pgTable(
  'known_places',
  {
    tenantId: text().notNull(),
    memberId: uuid().notNull(),
    kind: text().$type<'network' | 'device' | 'trusted' | 'oneClick'>().notNull(),
    key: text().notNull(),
    ip: text().notNull().default(''),
    userAgent: text().notNull().default(''),
    expiresAtMs: moment('expires_at').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.memberId, table.kind, table.key] }),
    index('known_places_key').on(table.tenantId, table.key),
    index('known_places_expiry').on(table.expiresAtMs),
    ofMember('known_places_member_fk', table),
  ],
);

export const socialIdentities = pgTable(
  'social_identities',
  {
    tenantId: text().notNull(),
    service: text().$type<SocialService>().notNull(),
    subject: text().notNull(),
    memberId: uuid().notNull(),
  },
  (table) => [
    primaryKey({
      name: 'social_identities_subject',
      columns: [table.tenantId, table.service, table.subject],
    }),
    index('social_identities_member').on(table.tenantId, table.memberId),
    ofMember('social_identities_member_fk', table),
  ],
);

/** Everything that is short-lived and works once: codes, links, captchas and half-finished sign-ins. */
export const tickets = pgTable(
  'tickets',
  {
    tenantId: text().notNull(),
    /** A hash of the purpose and of the token, number or address. */
    key: text().notNull(),
    data: jsonb().notNull(),
    attempts: integer().notNull().default(0),
    expiresAtMs: moment('expires_at').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.key] }),
    index('tickets_expiry').on(table.expiresAtMs),
  ],
);

export const referralLinks = pgTable(
  'referral_links',
  {
    tenantId: text().notNull(),
    code: text().notNull(),
    memberId: uuid().notNull(),
    name: text().notNull(),
    visits: integer().notNull().default(0),
    createdAtMs: moment('created_at').notNull(),
    expiresAtMs: moment('expires_at'),
  },
  (table) => [
    primaryKey({ columns: [table.tenantId, table.code] }),
    index('referral_links_member').on(table.tenantId, table.memberId),
  ],
);

export type Member = typeof members.$inferSelect;
export type Session = typeof sessions.$inferSelect;
